"""What the daily challenge and a friend's have in common: give a name, and play those dice."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from htpy import Node, h2, label, p, section

from game.core.bots import Work
from game.core.record import Player, Record
from game.core.seating import id_from_name
from game.gutbuster.solo import solo_of, with_solo
from game.party.local_party import LocalParty
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.people import tidy_name
from game.saves.settings import Setting
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.gutbuster.names import EATERS
from game.ui.gutbuster.preload import import_table
from game.ui.screens import launch
from game.ui.screens.who import AsksWho
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.screen import Preloading
from game.ui.toolkit.widgets import action, dock, icon_button, page, picture, top_bar

# The first attempts made here, each as a seed, a space, and a person's id or name. Without this
# list, deleting a poor first attempt would earn another.
TRIED = Setting[list[Any]]("seeds_tried", [], lambda value: type(value) is list)
TRIES_REMEMBERED = 30


class Entry(AsksWho, Preloading):
    skin = "fair"
    title: str
    result_label = "Your result"

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.game = record
        self.attempts: list[Listing] | None = None  # on this seed, oldest first

    @abstractmethod
    def introduction(self) -> tuple[str, str]:
        """A headline, and a few lines."""

    @property
    def seed(self) -> str:
        return solo_of(self.game).seed

    def usual_name(self) -> str:
        return super().usual_name() or self.app.offered_name(EATERS)

    def resume(self) -> None:
        self.attempts = None

    def preload(self) -> Work[None]:
        return import_table()

    def job(self) -> Job[Any] | None:
        if self.attempts is None:
            return Job("attempts", self._find_attempts, lambda it: setattr(self, "attempts", it))
        return super().job()

    def _find_attempts(self) -> Work[list[Listing]]:
        listings, _ = yield from self.app.saves.survey()
        return [it for it in reversed(listings) if solo_of(it.record).seed == self.seed]

    @property
    def first_attempt(self) -> Listing | None:
        person = self.person
        own = (it for it in self.attempts or () if person and it.seating.seat_of(person.id) == 0)
        return next(own, None)

    @property
    def _is_practice(self) -> bool:
        people, person = self.app.people, self.person
        tries = (str(it) for it in self.ui.settings[TRIED])
        who = [it.removeprefix(f"{self.seed} ") for it in tries if it.startswith(f"{self.seed} ")]
        tried = person and any(
            person == (people.get(it) or people.get(id_from_name(it))) for it in who
        )
        return bool(self.first_attempt or tried)

    def start(self) -> None:
        def begin(party: LocalParty) -> None:
            practice, person = self._is_practice, self.app.people.find_or_add(self.take_name())
            tried = dict.fromkeys([*map(str, self.ui.settings[TRIED]), f"{self.seed} {person.id}"])
            self.ui.settings[TRIED] = list(tried)[-TRIES_REMEMBERED:]
            players = (Player(person.name, person=person.id),)
            record = replace(self.game, players=players, avatars=(person.avatar,))
            party.begin(with_solo(record, practice=practice))
            self.app.navigation.show_party()

        def once_free(party: LocalParty) -> None:
            launch.once_free(self.app, self.game.game, lambda: begin(party))

        launch.on_this_phone(self.app, once_free)

    def show_rules(self) -> None:
        self.ui.open(screens_of(self.game.game).rules(self.ui))

    def open_first(self) -> None:
        assert self.first_attempt
        launch.open_saved(self.app, self.first_attempt.id)

    def view(self) -> Node:
        headline, lines = self.introduction()
        standing, buttons = self._standing()
        return [
            top_bar(self.title, icon_button("help", "Rules", tap("show_rules"))),
            page(
                section(".triumph.invitation")[picture("logo-dice"), h2[headline], p[lines]],
                section(".panel")[
                    label(for_="own-name")["Your name"],
                    self.name_view("Your name", ""),
                    p(role="status")[standing],
                    self.attempts is not None and self.people_view(),
                ],
            ),
            dock(buttons),
        ]

    def _standing(self) -> tuple[str, Node]:
        """What a game now would count for, and the buttons that go with that."""
        first, start = self.first_attempt, tap("start", when=tidy_name(self.name))
        if self.attempts is None:  # no buttons yet, so that none changes under a finger
            return "Looking for an earlier attempt…", None
        if first and not first.over:
            carry_on = action("Carry on", "play", tap("open_first"), main=True)
            return "Your first attempt is under way.", carry_on
        if not self._is_practice:
            standing = "Your first attempt is the one that counts. There is no coach."
            return standing, action("Start", "play", start, main=True)
        score = f", {counted(first.mark or 0, 'bite')}," if first else ""
        opens = first is not None and not first.digest
        return f"Your first attempt{score} is the one that counts. Another is practice.", [
            opens and action(self.result_label, "chart", tap("open_first")),
            action("Practise", "refresh", start, main=True),
        ]
