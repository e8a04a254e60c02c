"""Where the host sees every phone during a game, and moves a seat whose phone has gone."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from htpy import Node, div, h2, p, section, ul

from game.core.match import Match
from game.play.scheduler import Action
from game.remote.host import Host
from game.remote.invitation import check_number
from game.remote.messages import Status
from game.remote.network import Network
from game.ui.app import App
from game.ui.remote import words
from game.ui.remote.invite import Inviting
from game.ui.remote.seat_list import sitter
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import in_sentences, isolated
from game.ui.toolkit.widgets import action, page, top_bar

CUT_OFF = "The phone that has it now can do and learn no more."


class SeatActions(NamedTuple):
    move: Callable[[int, str | None], None]  # a place, to the phone with that key or to this one
    gather: Action


class SeatsPage(Inviting):
    shows_sign = False

    def __init__(
        self,
        app: App,
        network: Network,
        host: Host,
        match: Callable[[], Match[Any, Any]],
        actions: SeatActions,
    ) -> None:
        super().__init__(app, network, host)
        self._match, self._actions = match, actions
        self._avatars, self._names = match().record.avatars, in_sentences(match().record.names)

    def give(self, seat: int, knock: str) -> None:
        key = knock.removeprefix("k")
        text = f"First check that the new phone shows {check_number(key)}. {CUT_OFF}"
        move = partial(self._actions.move, self._avatars[seat], key)
        self._ask(f"Give it {self._names[seat]}’s seat?", text, "Give the seat", move)

    def refuse(self, knock: str) -> None:
        self.host.dismiss(knock.removeprefix("k"), Status.REMOVED)

    def take(self, seat: int) -> None:
        move = partial(self._actions.move, self._avatars[seat], None)
        self._ask(f"Bring {self._names[seat]}’s seat here?", CUT_OFF, "Bring it here", move)

    def hand_to_bot(self, seat: int) -> None:
        def hand_over() -> None:
            self.back()
            if not (self._match().over or self._match().bots[seat]):
                self.host.hand_to_bot(self._avatars[seat], "normal")

        text = f"This is for good. {CUT_OFF}"
        self._ask(f"Let a bot play for {self._names[seat]}?", text, "Hand it over", hand_over)

    def gather(self) -> None:
        text = "The table ends, and the game goes on here, passed round, with no connection needed."
        self._ask("Play on this phone alone?", text, "Gather the seats", self._actions.gather)

    def _ask(self, question: str, text: str, yes: str, then: Action) -> None:
        self.ui.open(Confirm(self.ui, question, text, yes, then))

    def view(self) -> Node:
        heading, text = words.NO_RELAY
        return [
            top_bar("Phones"),
            page(
                self.host.relays.unreachable and section(".panel.warning")[h2[heading], p[text]],
                [self._knock(*it) for it in self.host.knocking],
                section(".panel")[
                    h2["Seats"],
                    ul(".seats")[map(self._seat, range(len(self._avatars)))],
                    action("Gather every seat on this phone", "person", tap("gather")),
                ],
                self.invitation("A new phone scans this, and you choose its seat."),
            ),
        ]

    def _knock(self, key: str, name: str) -> Node:
        people = [seat for seat, bot in enumerate(self._match().bots) if not bot]
        knock = f"k{key}"  # never all digits, which a message would take for a number
        return section(".panel.warning")[
            h2[f"{isolated(name or 'Someone')} asks for a seat"],
            p[f"That phone shows the number {check_number(key)}."],
            div(".row")[
                (action(f"{self._names[n]}’s seat", None, tap("give", n, knock)) for n in people),
                action("Refuse", "close", tap("refuse", knock)),
            ],
        ]

    def _seat(self, seat: int) -> Node:
        match, avatar = self._match(), self._avatars[seat]
        place, name = self.host.table.places[avatar], match.record.names[seat]
        row = partial(sitter, seat, self.setup.portrait(avatar), name)
        if match.bots[seat] or not place.guest:
            return row("A bot" if match.bots[seat] else "This phone")
        can_hand_over = not (match.over or match.record.unwatched)
        return row(
            "Own phone, away" if self.host.is_away(place) else "Own phone",
            div(".row", role="group", aria_label=f"{self._names[seat]}’s seat")[
                action("Bring here", "person", tap("take", seat)),
                action("To a bot", "bot", tap("hand_to_bot", seat, when=can_hand_over)),
            ],
        )
