"""What a guest sees when she is not at a game."""

from typing import NamedTuple

from htpy import Node, div, h2, p, section, strong, ul

from game.core.text import distinct_names
from game.play.scheduler import Action
from game.remote.guest import Guest
from game.remote.invitation import PROTOCOL, check_number
from game.remote.messages import FINAL, Seating, Status
from game.ui.app import App, AppScreen
from game.ui.remote import words
from game.ui.remote.seat_list import setup_of, sitter
from game.ui.screens import launch
from game.ui.screens.confirm import Confirm
from game.ui.screens.own_phones import answer_view
from game.ui.toolkit.messages import tap
from game.ui.toolkit.platform import Device
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, dialog_title, icon_button, page, top_bar


def trouble(guest: Guest) -> tuple[str, str] | None:
    if guest.relays.unreachable:
        return words.NO_RELAY
    return words.NO_HOST if guest.host_is_away and guest.relays.up else None


class WaitingExits(NamedTuple):
    leave: Action
    ask_again: Action  # as a new guest
    try_again: Action


class Waiting(AppScreen):
    def __init__(self, app: App, guest: Guest, exits: WaitingExits) -> None:
        super().__init__(app)
        self.guest = guest
        self.leave, self.ask_again, self.try_again = exits
        seated = guest.visit.status is Status.SEATED and guest.host_protocol == PROTOCOL
        in_lobby = seated and guest.state and not guest.state.update
        self.setup = setup_of(app, guest.state.seating.game) if in_lobby and guest.state else None
        self.next_modules = self.setup.next_modules if self.setup else ()
        self._warm = not self.next_modules
        self._said: object = None

    @property
    def skin(self) -> str:
        return self.setup.skin if self.setup else "home"

    @property
    def _answer(self) -> tuple[str, str]:
        status = self.guest.visit.status
        return (None if status in FINAL else trouble(self.guest)) or words.STATUSES[status]

    def before_paint(self) -> None:
        if not self.setup and self._answer != self._said:
            self._said = self._answer
            self.ui.say(f"{self._answer[0]}.")

    def show_rules(self) -> None:
        assert self.setup
        self.setup.show_rules()

    def update(self) -> None:
        launch.restart(self.app)

    def view(self) -> Node:
        guest, status = self.guest, self.guest.visit.status
        if guest.host_protocol != PROTOCOL:
            return _other_release(guest.host_protocol, self.ui.platform.device())
        if self.setup and guest.state:
            return self._lobby(guest.state.seating)
        knocking = self._answer == words.STATUSES[Status.KNOCKING]
        return answer_view(
            *self._answer,
            knocking and strong(".check-number")[check_number(guest.key.hex())],
            status in (Status.REMOVED, Status.MOVED)
            and action("Ask for a seat", "person", tap("ask_again")),
            status is Status.SEATED and action("Try again", "refresh", tap("try_again")),
            action("Home", "home", tap("back"))
            if status in FINAL or status is Status.SEATED
            else action("Give up, and play on one phone", "close", tap("leave")),
        )

    def _lobby(self, seating: Seating) -> Node:
        setup, problem = self.setup, trouble(self.guest)
        assert setup
        names = distinct_names(it.name for it in seating.sitters)
        notes = [
            "You" if number == seating.place else "A bot" if it.bot else ""
            for number, it in enumerate(seating.sitters)
        ]
        heading, text = problem or ("You have a seat", "The host will start the game.")
        title = setup.screens.tile(self.ui.settings).title
        return [
            top_bar(title, icon_button("help", "Rules", tap("show_rules"))),
            page(
                section(class_=["panel", {"warning": bool(problem)}], role="status")[
                    h2[heading], p[text]
                ],
                section(".panel")[
                    h2["At the table"],
                    ul(".seats")[
                        (sitter(n, setup.portrait(n), it, notes[n]) for n, it in enumerate(names))
                    ],
                ],
                action("Leave the table", "close", tap("leave")),
            ),
        ]


class OtherRelease(AppScreen):
    def __init__(self, app: App, protocol: int, bookmark: str) -> None:
        super().__init__(app)
        self.protocol, self.bookmark = protocol, bookmark

    def update(self) -> None:
        launch.restart(self.app)

    def view(self) -> Node:
        return _other_release(self.protocol, self.ui.platform.device())


def _other_release(protocol: int, device: Device) -> Node:
    if protocol < PROTOCOL:
        return answer_view(*words.HOST_IS_OLDER)
    ready = device.update_ready or not device.offline  # with nothing cached, a reload is enough
    return answer_view(
        *words.HOST_IS_NEWER,
        not ready and p(role="status")[words.UPDATE_IS_COMING],
        action("Update", "refresh", tap("update", when=ready), main=True),
    )


class Connection(Screen):
    dialog = True

    def __init__(self, ui: Ui, guest: Guest, leave: Action) -> None:
        super().__init__(ui)
        self.guest, self._leave = guest, leave

    def leave(self) -> None:
        text = "Only the host can seat you again, or give your seat to someone else."
        self.back()
        self.ui.open(Confirm(self.ui, "Leave for good?", text, "Leave", self._leave))

    def view(self) -> Node:
        problem = trouble(self.guest)
        heading, text = problem or words.ALL_WELL
        waiting = self.guest.visit.unanswered
        return [
            dialog_title(heading),
            p[text],
            bool(waiting) and p["What you have played is saved, and goes as soon as it can."],
            bool(self.guest.missing and not problem)
            and p["The host can move the seat of a phone that is away."],
            div(".menu")[action("Leave the table", "close", tap("leave"))],
        ]
