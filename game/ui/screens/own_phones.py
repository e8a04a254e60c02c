"""The screens that come before a party of several phones, while its network code is fetched."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Protocol

from htpy import Node, h2, p, section

from game.catalog import GAMES
from game.play.scheduler import Action
from game.saves.people import Person, tidy_name
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.screens.who import AsksWho
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import TYPED_NAME_LENGTH, action, page, picture, top_bar

if TYPE_CHECKING:
    from game.remote.network import Network

OWN_PHONES_NEED = "Own phones need the internet, and pass encrypted moves through a relay."
NOT_FETCHED = "Own phones could not be loaded", "Check your connection, and take any update."
NO_RELAYS = "This site has no relay", "Without one, games are played on one phone."


class Fetching(AppScreen):
    keeps_awake = True

    def __init__(
        self, app: App, then: Callable[["Network"], None], one_phone: Action | None = None
    ) -> None:
        """`one_phone` is a way to go on if the network cannot be fetched."""
        super().__init__(app)
        self._then, self._one_phone = then, one_phone
        self.try_again()

    def try_again(self) -> None:
        self.failed = False
        self.ui.platform.load_network(lambda it: self.ui.run(partial(self._fetched, it)))

    def _fetched(self, network: "Network | None") -> None:
        self.failed = network is None
        if network and self in self.ui.screens:
            self.arrive(network)

    def arrive(self, network: "Network") -> None:
        self.back()
        self._then(network)

    def play_on_one_phone(self) -> None:
        assert self._one_phone
        self.back()
        self._one_phone()

    def view(self) -> Node:
        if not self.failed:
            return answer_view("Getting ready…", "This takes a moment.")
        return answer_view(
            *NOT_FETCHED,
            action("Try again", "refresh", tap("try_again"), main=True),
            self._one_phone and action("Play on one phone", None, tap("play_on_one_phone")),
        )


def invitation_tail(kind: str, name: str) -> str:
    """What follows an invitation's code: the kind of game, and who is inviting."""
    return f".{kind}.{urlsafe_b64encode(name[:TYPED_NAME_LENGTH].encode()).decode().rstrip('=')}"


def invitation_line(ui: Ui, code: str) -> str:
    """Says who is inviting the reader to what, as far as the link tells."""
    kinds = "|".join(screens_of(game).tile(ui.settings).kind for game in GAMES)
    if not (found := re.match(rf"[^.]*\.[^.]*\.({kinds})\.?([A-Za-z0-9_-]{{0,200}})", code)):
        return "You are invited to a game"
    with suppress(ValueError):
        if name := tidy_name(urlsafe_b64decode(found[2] + "==").decode()):
            return f"{isolated(name)} invites you to play {found[1]}"
    return f"You are invited to play {found[1]}"


class Door(Protocol):
    def may_ask_to_join(self, code: str) -> bool:
        """Whether the invitation is to a party that is new here. If not, it opens a screen."""

    def join(self, code: str, person: Person) -> None: ...


class Join(Fetching, AsksWho):
    """An invitation. It is also drawn at build time, so a name can be typed while the app loads."""

    shows_sign = False

    def __init__(self, app: App, code: str, door_of: Callable[["Network"], Door]) -> None:
        self.code, self.bookmark, self._door_of = code, f"join {code}", door_of
        self.door: Door | None = None
        self.tapped = False  # whether Sit down was tapped before the network had loaded
        super().__init__(app, self.arrive)

    def arrive(self, network: "Network") -> None:
        self.door = self._door_of(network)
        if self.door.may_ask_to_join(self.code) and self.tapped:
            self.join()

    def join(self) -> None:
        self.tapped = self.door is None
        if self.door:
            self.door.join(self.code, self.take_person())

    def view(self) -> Node:
        if self.failed:
            return super().view()
        return answer_view(
            invitation_line(self.ui, self.code),
            OWN_PHONES_NEED,
            self.name_view("Your name", "join"),
            action(
                "Sit down", "play", tap("join"), {"aria-busy": self.tapped and "true"}, main=True
            ),
            self.people_view(),
        )


class Explanation(Screen):
    """A page that only says how things stand. Its buttons bring their own actions."""

    def __init__(self, ui: Ui, content: Callable[[], Node], bookmark: str | None) -> None:
        super().__init__(ui)
        self.content, self.bookmark = content, bookmark

    def view(self) -> Node:
        return self.content()


def explain(ui: Ui, content: Callable[[], Node], bookmark: str | None = None) -> None:
    """Close every screen, and open an `Explanation`."""
    ui.close_all()
    ui.open(Explanation(ui, content, bookmark))


def home_button() -> Node:
    return action("Home", "home", tap("back"))


def answer_view(heading: str, text: str, *rest: Node) -> Node:
    return [
        top_bar("Own phones"),
        page(section(".panel.answer")[picture("envelope"), h2[heading], p[text], rest]),
    ]
