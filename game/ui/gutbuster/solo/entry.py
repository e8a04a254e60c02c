"""What the daily challenge and a friend's have in common: give a name, and play those dice."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any, NamedTuple

from htpy import Node, label, p, section

from game.core.bots import Work
from game.core.record import Player, Record
from game.gutbuster.seeded import is_seeded
from game.gutbuster.solo import solo_of, with_solo
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.people import Person, tidy_name
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.gutbuster import progress
from game.ui.gutbuster.attempts import Attempts, Standing, dice_listings, player_of
from game.ui.gutbuster.preload import import_table
from game.ui.gutbuster.records.bests import count_bests
from game.ui.screens import launch
from game.ui.screens.who import AsksWho
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.screen import Preloading
from game.ui.toolkit.widgets import action, dock, icon_button, page, top_bar

OUT_OF_DATE = "This page was out of date, so nothing was started. Here is how things stand now."


class Terms(NamedTuple):
    """The game that Start would begin."""

    seed: str
    practice: bool
    late: bool


class Entry(AsksWho, Preloading):
    skin = "fair"
    title: str

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.game = record
        self.attempts: Attempts | None = None
        self._unfinished: list[Listing] = []  # those with a seed, oldest first
        self._search: object = None  # a token for the search of the saves that is due, if one is
        self._shown: Terms | None = None

    @abstractmethod
    def introduction(self) -> Node:
        """What stands above the name. Its height must not depend on any job."""

    @abstractmethod
    def record_for(self, person: Person) -> Record:
        """The game that this person is about to begin, without its player."""

    @property
    def seed(self) -> str:
        return solo_of(self.game).seed

    def usual_name(self) -> str:
        return super().usual_name() or self.invented_name()

    # Earlier attempts.

    def resume(self) -> None:
        self._search = object()

    def preload(self) -> Work[None]:
        return import_table()

    def job(self) -> Job[Any] | None:
        if self._search:
            return Job(self._search, self._find_attempts, self.found)
        return self.later_job() or super().job()

    def _find_attempts(self) -> Work[Attempts]:
        listings = yield from dice_listings(self.app.saves)
        attempts = (yield from count_bests(self.app.saves, listings)).attempts
        self._unfinished = [it for it in reversed(listings) if not it.over and is_seeded(it.record)]
        return attempts

    def found(self, attempts: Attempts) -> None:
        self.attempts, self._search = attempts, None

    def later_job(self) -> Job[Any] | None:
        """Work that follows the search for earlier attempts."""
        return None

    def games_on(self, seed: str) -> list[Listing]:
        """The chosen person's saved games on those dice."""
        if not ((person := self.person) and self.attempts):
            return []
        unfinished = (it for it in self._unfinished if solo_of(it.record).seed == seed)
        games = (*self.attempts.by_seed.get(seed, ()), *unfinished)
        return [it for it in games if player_of(it) == person.id]

    def first_on(self, seed: str) -> Listing | None:
        """The chosen person's first attempt on those dice, even if it is still under way."""
        person, games = self.person, self.games_on(seed)
        finished = self.attempts.first(seed, person.id) if self.attempts and person else None
        begun = (it for it in games if not (it.over or solo_of(it.record).practice))
        return finished or next(begun, None)

    @property
    def first_attempt(self) -> Listing | None:
        return self.first_on(self.seed)

    def terms(self) -> Terms:
        person, people = self.person, self.app.people
        tried = person and progress.tries_on(self.ui.settings, people, self.seed, person)
        return Terms(self.seed, bool(tried or self.games_on(self.seed)), late=False)

    def before_paint(self) -> None:
        self._shown = self.terms()

    @property
    def tap_context(self) -> object:
        return self, self._shown

    # Messages.

    def start(self) -> None:
        """Begin the game that is on show, unless the date or another tab has changed its terms."""
        shown = self._shown

        def still_true() -> bool:
            if not (same := self.terms() == shown):
                self.ui.notify(OUT_OF_DATE)
                self.resume()
            return same

        def once_free() -> None:
            launch.ask_before_putting_aside(
                self.app, self.game.game, lambda: self._begin() if still_true() else None
            )

        if still_true():
            launch.on_this_phone(self.app, once_free)

    def _begin(self) -> None:
        party, practice, person = self.app.own_party, self.terms().practice, self.take_person()
        party.begin(with_solo(seated(self.record_for(person), person), practice=practice))
        if not practice and party.match:
            first = progress.Try(self.seed, person.id, party.match.record.id)
            progress.note_try(self.ui.settings, first)
        self.app.navigation.show_party()

    def show_rules(self) -> None:
        self.ui.open(screens_of(self.game.game).rules(self.ui))

    def open_first(self) -> None:
        assert self.first_attempt
        launch.open_saved(self.app, self.first_attempt.id)

    # The view.

    def view(self) -> Node:
        line, buttons = self._offer()
        return [
            top_bar(self.title, icon_button("help", "Rules", tap("show_rules"))),
            page(
                self.introduction(),
                section(".panel")[
                    label(for_="own-name")["Your name"],
                    self.name_view("Your name", ""),
                    p(role="status")[line],
                    self.attempts is not None and self.people_view(),
                ],
            ),
            dock(buttons),
        ]

    def result_button(self) -> Node:
        first = self.first_attempt
        return first and not first.digest and action("The result", "chart", tap("open_first"))

    def first_line(self) -> str:
        """What to say to someone who has not met these dice."""
        return "Your first attempt is the one that counts. There is no coach."

    def _offer(self) -> tuple[str, Node]:
        """What a game now would count for, and the buttons that go with that."""
        first, start = self.first_attempt, tap("start", when=tidy_name(self.name))
        if self.attempts is None:  # no buttons yet, so that none changes under a finger
            return "Looking for an earlier attempt…", None
        if first and not first.over:
            carry_on = action("Carry on", "play", tap("open_first"), main=True)
            return "Your first attempt is under way.", carry_on
        if not self.terms().practice:
            return self.first_line(), action("Start", "play", start, main=True)
        if first is None:
            line = "You have played these dice before."
        elif (standing := self.attempts.standing(first)) is Standing.BOT:
            line = "A bot played in your first attempt, so it does not count."
        else:
            score = counted(first.mark or 0, "bite")
            later = " It was played later." * (standing is Standing.LATER)
            line = f"Your first attempt, {score}, is the one that counts.{later}"
        practise = action("Practise", "refresh", start, main=True)
        return f"{line} Another is practice.", [self.result_button(), practise]


def seated(record: Record, person: Person) -> Record:
    """A solo game with this person as its player."""
    players = (Player(person.name, person=person.id),)
    return replace(record, players=players, avatars=(person.avatar,))
