"""Where the host shows the invitation, and the seats fill."""

from collections.abc import Callable

from htpy import Node, div, h2, input, li, option, p, section, select, ul

from game.core.record import LEVELS
from game.core.text import distinct_names
from game.core.tuples import with_item
from game.play.scheduler import Action
from game.remote.host import Host
from game.remote.hosted import Place, Places, without
from game.remote.messages import NAME_LENGTH
from game.remote.network import Network
from game.ui.app import App
from game.ui.remote import words
from game.ui.remote.invite import Inviting
from game.ui.remote.seat_list import sitter
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.messages import REPEATABLE, entry, key, tap
from game.ui.toolkit.phrases import counted, isolated
from game.ui.toolkit.widgets import action, dock, icon_button, page, picture, top_bar


class Lobby(Inviting):
    keys = (("S", "Start the game"),)

    def __init__(
        self,
        app: App,
        network: Network,
        host: Host,
        objection: Callable[[int], str | None],
        start: Callable[[Action], None],
    ) -> None:
        super().__init__(app, network, host)
        self._objection, self._start = objection, start
        self._greeted = {place.guest for place in self.places}
        self.next_modules = self.setup.next_modules
        self._warm = False

    @property
    def places(self) -> Places:
        return self.host.table.places

    @property
    def _fewest(self) -> int:
        return max(min(self.setup.seat_counts), len(self.places))

    def before_paint(self) -> None:
        self._name_the_bots()
        for place in self.places:
            if place.guest and place.guest not in self._greeted:
                self._greeted.add(place.guest)
                self.ui.say(f"{isolated(place.name or 'Someone')} has sat down.")

    def _name_the_bots(self) -> None:
        """A bot's name goes with its place, which changes as people come and go."""
        for number, place in enumerate(self.places):
            if place.bot:
                name = self.setup.character(number, place.bot).name
                self._change(number, place._replace(name=name))

    def add(self, kind: str) -> None:
        self.host.arrange((*self.places, Place("", kind if kind in LEVELS else None)))
        self._name_the_bots()

    def remove(self, number: int) -> None:
        self.host.arrange(without(self.places, number))

    def rename(self, name: str, number: int) -> None:
        self._change(number, self.places[number]._replace(name=name[:NAME_LENGTH]))

    def set_level(self, level: str, number: int) -> None:
        self._change(number, self.places[number]._replace(bot=level))

    def _change(self, number: int, place: Place) -> None:
        self.host.arrange(with_item(self.places, number, place))

    def be_the_screen(self) -> None:
        self.host.arrange(tuple(place for place in self.places if not place.is_here))

    def start(self) -> None:
        self._start(self._fill_up)

    def _fill_up(self) -> None:
        while len(self.places) < self._fewest:
            self.add("normal")

    def back(self) -> None:
        if any(place.guest for place in self.places):
            text = "Those who have sat down will be told so."
            self.ui.open(Confirm(self.ui, "End this table?", text, "End it", super().back))
        else:
            super().back()

    def view(self) -> Node:
        places, bots = self.places, self._fewest - len(self.places)
        names = distinct_names(place.name for place in places)
        room, objection = len(places) < self.host.table.most_places, self._objection(self._fewest)
        here = sum(place.is_here for place in places)
        ready = not objection and any(not place.bot for place in places)
        label = f"Start with {counted(bots, 'bot')}" if bots and ready else "Start"
        return [
            top_bar("Own phones"),
            page(
                div(".lobby")[
                    _no_relay()
                    if self.host.relays.unreachable
                    else self.invitation("Point a phone’s camera at this to sit down."),
                    section(".panel")[
                        h2[f"At the table: {len(places)} of {self.host.table.most_places}"],
                        ul(".seats")[(self._place(n, it, names[n]) for n, it in enumerate(places))],
                        p(".aside")[_this_device(here)],
                        objection and p[f"Not yet: {objection}."],
                        div(".row")[
                            action("Add a bot", "bot", tap("add", "normal", when=room), REPEATABLE),
                            action("Add someone here", "person", tap("add", "human", when=room)),
                            bool(here) and action("Host with no seat", "eye", tap("be_the_screen")),
                        ],
                    ],
                ]
            ),
            dock(action(label, "play", tap("start", when=ready), key("s"), main=True)),
        ]

    def _place(self, number: int, place: Place, name: str) -> Node:
        portrait = self.setup.portrait(number)
        remove = icon_button("close", f"Remove {isolated(name)}", tap("remove", number))
        if place.guest:
            note = "Own phone, away" if self.host.is_away(place) else "Own phone"
            return sitter(number, portrait, name, note, remove)
        if place.bot:
            return sitter(number, portrait, name, "", _levels(number, name, place.bot), remove)
        field = input(
            entry("rename", number),
            value=place.name,
            maxlength=NAME_LENGTH // 2,
            placeholder=name,
            aria_label=f"Name of player {number + 1}, on this phone",
            dir="auto",
            autocomplete="off",
            spellcheck="false",
        )
        row = li(".seat", id=f"seat-{number}")
        return row[picture(portrait), div(".name-field")[field], remove]


def _levels(number: int, name: str, chosen: str) -> Node:
    return select(".field", entry("set_level", number), aria_label=f"Level of {isolated(name)}")[
        (option(value=it, selected=it == chosen)[f"{it.title()} bot"] for it in LEVELS)
    ]


def _this_device(people: int) -> str:
    if people == 0:
        return "This device is the shared screen. It shows no secrets."
    return "You play on this phone." if people == 1 else f"{people} people share this phone."


def _no_relay() -> Node:
    heading, text = words.NO_RELAY
    return section(".panel.warning", role="alert")[
        h2[heading], p[text], action("Play on one phone", "person", tap("back"), main=True)
    ]
