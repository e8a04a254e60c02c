"""What a guest sees while the guest is not in the party: before, after, and in another tab."""

from functools import partial

from htpy import Node, p, strong

from game.play.scheduler import Action
from game.remote.invitation import PROTOCOL
from game.remote.joined_party import JoinedParty
from game.remote.messages import Status
from game.ui.app import App, AppScreen
from game.ui.remote import words
from game.ui.screens import launch
from game.ui.screens.own_phones import answer_view, home_button
from game.ui.toolkit.messages import FOCUS, does, tap
from game.ui.toolkit.widgets import action


class Waiting(AppScreen):
    shows_sign = False

    def __init__(
        self, app: App, party: JoinedParty, ask_again: Action, try_again: Action, leave: Action
    ) -> None:
        super().__init__(app)
        self.party, self.ask_again, self.try_again, self.leave = party, ask_again, try_again, leave
        self._said: object = None

    @property
    def _answer(self) -> tuple[str, str]:
        trouble = None if self.party.has_ended else self.party.trouble
        status = self.party.guest.visit.status
        return words.TROUBLES[trouble][1:] if trouble else words.STATUSES[status]

    def before_paint(self) -> None:
        if self._answer != self._said:
            self._said = self._answer
            self.ui.say(f"{self._answer[0]}.")

    def view(self) -> Node:
        guest, status = self.party.guest, self.party.guest.visit.status
        if guest.host_protocol != PROTOCOL:
            return other_release_view(self.app, guest.host_protocol)
        knocking = self._answer == words.STATUSES[Status.KNOCKING]
        return answer_view(
            *self._answer,
            knocking and strong(".check-number")[guest.bulletin.check[:4]],
            status in (Status.REMOVED, Status.MOVED)
            and action("Ask to be let in", "person", tap("ask_again")),
            status is Status.SEATED and action("Try again", "refresh", tap("try_again")),
            home_button()
            if self.party.has_ended or status is Status.SEATED
            else action("Give up, and play on one phone", "close", tap("leave")),
        )


def elsewhere_view(take_back: Action) -> Node:
    return answer_view(
        "This party is open in another tab",
        "Only one tab can have it at a time. Nothing is lost.",
        action("Play here instead", "play", does(take_back, "play_here"), FOCUS, main=True),
    )


def other_release_view(app: App, protocol: int) -> Node:
    if protocol < PROTOCOL:
        return answer_view(*words.HOST_IS_OLDER)
    device = app.ui.platform.device()
    ready = device.update_ready or not device.offline  # with nothing cached, a reload is enough
    update = does(partial(launch.restart, app), "update", when=ready)
    return answer_view(
        *words.HOST_IS_NEWER,
        not ready and p(role="status")[words.UPDATE_IS_COMING],
        action("Update", "refresh", update, main=True),
    )
