"""Who is in a hosted party on another phone, who asks to be, and who has the controls."""

from collections.abc import Callable, Collection
from typing import Any

from game.core import limits
from game.core.record import AVATARS
from game.party.line_up import Member, Whereabouts
from game.remote.callers import Caller, Callers
from game.remote.host import GONE_MS
from game.remote.hosted import GuestMember, Hosted, tidy
from game.remote.messages import Knock, Status
from game.saves.stored import Owned


class GuestList:
    def __init__(self, stored: Owned[Hosted], callers: Callers, new_id: Callable[[], str]) -> None:
        self._stored, self._callers, self._new_id = stored, callers, new_id

    @property
    def _hosted(self) -> Hosted:
        return self._stored.value

    @property
    def members(self) -> tuple[Member, ...]:
        return tuple(self._member(guest) for guest in self._hosted.guests if not guest.left)

    @property
    def leavers(self) -> tuple[Member, ...]:
        return tuple(self._member(guest) for guest in self._hosted.guests if guest.left)

    def _member(self, guest: GuestMember) -> Member:
        return Member(guest.id, guest.name, guest.avatar, where=self._whereabouts(guest))

    def _whereabouts(self, guest: GuestMember) -> Whereabouts:
        if guest.left:
            return Whereabouts.LEFT
        return Whereabouts.OWN_PHONE if self._callers.is_present(guest.key) else Whereabouts.AWAY

    @property
    def at_the_door(self) -> list[Caller]:
        """The phones that are asking to join, in the order in which they came."""
        known = {*dict(self._hosted.dismissed), *(guest.key for guest in self._hosted.guests)}
        return [
            caller
            for key, caller in self._callers.items()
            if key not in known and caller.hello and not caller.hello.leaving
            if self._callers.is_present(key)
        ]

    @property
    def knocks(self) -> tuple[Knock, ...]:
        return tuple(
            Knock(it.key, tidy(it.hello.name), it.check) for it in self.at_the_door if it.hello
        )

    @property
    def door_is_locked(self) -> bool:
        """Whether everyone must be let in, since a removed guest could come under a new key."""
        return Status.REMOVED in dict(self._hosted.dismissed).values()

    def add(
        self, caller: Caller, is_taken: Callable[[str], bool], earlier_games: tuple[str, ...]
    ) -> None:
        """Make a phone a member, under the id that it gives unless that `is_taken`.

        It is not sent the `earlier_games`.
        """
        hello = caller.hello
        assert hello
        if (earlier := self._hosted.guest(hello.person)) and earlier.left:
            self._stored.keep(self._hosted.without(earlier.id))
        usable = 0 < len(hello.person) <= limits.ID_LENGTH and not hello.person.startswith("bot:")
        member_id = hello.person if usable and not is_taken(hello.person) else self._new_id()
        guest = GuestMember(caller.key, member_id, tidy(hello.name), hello.avatar % len(AVATARS))
        self._stored.keep(self._hosted.with_guest(guest._replace(kept=earlier_games)))

    def move(self, member: Member, key: str) -> None:
        """Bind a member to another phone. The one that had it can do and learn no more."""
        hosted = self._hosted
        if old := hosted.guest(member.id):
            hosted = hosted.dismissing(old.key, Status.MOVED)
        self._stored.keep(
            hosted.with_guest(GuestMember(key, member.id, member.name, member.avatar))
        )

    def drop(self, guest: GuestMember, status: Status) -> None:
        self._stored.keep(self._hosted.without(guest.id).dismissing(guest.key, status))

    def refuse(self, key: str) -> None:
        self._stored.keep(self._hosted.dismissing(key, Status.REMOVED))

    def change(self, member_id: str, **fields: Any) -> None:
        if guest := self._hosted.guest(member_id):
            self._stored.keep(self._hosted.with_guest(guest._replace(**fields)))

    def forget_leavers(self, keeping: Collection[str] = ()) -> None:
        for guest in self._hosted.guests:
            if guest.left and guest.id not in keeping:
                self.drop(guest, dict(self._hosted.dismissed).get(guest.key, Status.ENDED))

    def set_shared_screen(self, shared_screen: bool) -> None:
        """A host that has a member again takes the controls back."""
        if shared_screen != self._hosted.shared_screen:
            controller = self._hosted.controller if shared_screen else ""
            self._stored.keep(
                self._hosted._replace(shared_screen=shared_screen, controller=controller)
            )

    def settle_controls(self) -> None:
        """Pass the controls on if their holder has left or is long gone.

        They go back to the host, or at a shared screen to the first guest who is in touch.
        """
        hosted = self._hosted
        staying = [it.id for it in hosted.guests if not it.left]
        in_touch = [
            it.id
            for it in hosted.guests
            if not it.left and self._callers.is_present(it.key, GONE_MS)
        ]
        if hosted.controller in in_touch or (hosted.controller in staying and not in_touch):
            return
        heir = in_touch[0] if in_touch and hosted.shared_screen else ""
        self._stored.keep(hosted._replace(controller=heir))
