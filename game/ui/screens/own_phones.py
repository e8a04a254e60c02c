"""The screens that come before a party of several phones, while its network code is fetched."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from htpy import Node, h2, label, p, section

from game.play.scheduler import Action
from game.ui.app import App, AppScreen
from game.ui.screens.setup import OWN_PHONES_NEED
from game.ui.screens.who import AsksWho
from game.ui.toolkit.messages import tap
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, page, picture, top_bar

if TYPE_CHECKING:
    from game.remote.network import Network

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


class JoinSteps(NamedTuple):
    check: Callable[["Network"], bool]  # False if it has opened another screen instead
    join: Callable[["Network", str], None]  # under a name


class Join(Fetching, AsksWho):
    """An invitation. It is also drawn at build time, so a name can be typed while the app loads."""

    shows_sign = False

    def __init__(self, app: App, code: str, steps: JoinSteps) -> None:
        self._steps, self.bookmark = steps, f"join {code}"
        self.network: Network | None = None
        self.tapped = False  # whether Sit down was tapped before the network had loaded
        super().__init__(app, self.arrive)

    def arrive(self, network: "Network") -> None:
        self.network = network
        if self._steps.check(network) and self.tapped:
            self.join()

    def join(self) -> None:
        self.tapped = self.network is None
        if self.network:
            self._steps.join(self.network, self.take_name())

    def view(self) -> Node:
        if self.failed:
            return super().view()
        return answer_view(
            "You are invited to a game",
            OWN_PHONES_NEED,
            label(for_="own-name")["Your name"],
            self.name_view("Your name", "join"),
            action(
                "Sit down", "play", tap("join"), {"aria-busy": self.tapped and "true"}, main=True
            ),
            self.people_view(),
        )


class Answer(Screen):
    def __init__(self, ui: Ui, heading: str, text: str) -> None:
        super().__init__(ui)
        self.words = heading, text

    def view(self) -> Node:
        return answer_view(*self.words, action("Home", "home", tap("back")))


def answer_view(heading: str, text: str, *rest: Node) -> Node:
    return [
        top_bar("Own phones"),
        page(section(".panel.answer")[picture("envelope"), h2[heading], p[text], rest]),
    ]
