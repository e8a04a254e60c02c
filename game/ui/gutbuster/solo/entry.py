"""The way into a race, which the daily and a friend's challenge share."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from htpy import Node, button, p

from game.core.bots import Work
from game.core.record import Player, Record
from game.gutbuster.seeded import is_seeded
from game.gutbuster.solo import solo_of, with_solo
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.people import Person, Source, tidy_name
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.gutbuster import progress
from game.ui.gutbuster.attempts import Attempts, Standing, player_of
from game.ui.gutbuster.bests import dice_games
from game.ui.gutbuster.names import EATERS
from game.ui.screens import launch
from game.ui.screens.who import AsksWho
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.screen import Preloading
from game.ui.toolkit.widgets import (
    action,
    dialog_title,
    dock,
    icon,
    icon_button,
    page,
    picture,
    top_bar,
)

OUT_OF_DATE = "This page was out of date, so nothing was started. Here is how things stand now."


class Terms(NamedTuple):
    """The game that Start would begin."""

    seed: str
    practice: bool
    late: bool


class Entry(AppScreen, Preloading):
    """The player is the phone's owner, unless another is chosen on this very page."""

    skin = "fair"
    title: str

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.game = record
        self.chosen = app.people.owner or app.people.typed(app.offered_name(EATERS))
        self.attempts = Attempts()
        self._unfinished: dict[tuple[str, str], Listing] = {}  # by seed and person
        self._search: object = None  # a token for the search of the saves that is due, if one is
        self._shown: Terms | None = None  # None until the first search has ended

    @abstractmethod
    def introduction(self) -> Node:
        """What stands above the player's name. Its height must not depend on any job."""

    @abstractmethod
    def record_to_begin(self) -> Record:
        """The game that the player is about to begin, without its player."""

    @property
    def seed(self) -> str:
        return solo_of(self.game).seed

    @property
    def person(self) -> Person:
        return self.app.people.get(self.chosen.id) or self.chosen

    # Earlier attempts.

    def resume(self) -> None:
        self._search = object()

    def preload(self) -> Work[None]:
        return screens_of(self.game.game).setup(self.app).preload()

    def job(self) -> Job[Any] | None:
        return Job(self._search, self._find, self.found) if self._search else super().job()

    def _find(self) -> Work[Attempts]:
        listings, bests = yield from dice_games(self.app.saves)
        begun = (it for it in listings if not it.over and is_seeded(it.record))
        self._unfinished = {(solo_of(it.record).seed, player_of(it)): it for it in begun}
        return bests.attempts

    def found(self, attempts: Attempts) -> None:
        self.attempts, self._search = attempts, None
        self._shown = self.terms()

    @property
    def first_attempt(self) -> Listing | None:
        """The player's first attempt on these dice, even if it is still under way."""
        key = self.seed, self.person.id
        first = self.attempts.firsts.get(key) or self._unfinished.get(key)
        return None if first and solo_of(first.record).practice else first

    def terms(self) -> Terms:
        noted = progress.tries_on(self.ui.settings, self.app.people, self.seed, self.person)
        key = self.seed, self.person.id
        is_saved = key in self.attempts.tried or key in self._unfinished
        return Terms(self.seed, bool(noted) or is_saved, late=False)

    def before_paint(self) -> None:
        self._shown = self._shown and self.terms()

    @property
    def tap_context(self) -> object:
        return self, self._shown

    # Messages.

    def change_player(self) -> None:
        self.ui.open(WhoPlays(self.app, lambda person: setattr(self, "chosen", person)))

    def start(self) -> None:
        """Begin the game that is on show, unless the date or another tab has changed its terms."""
        shown, app = self._shown, self.app

        def begin() -> None:
            if self.terms() == shown:
                self._begin()
            else:
                self.ui.notify(OUT_OF_DATE)
                self.resume()

        if self.terms() == shown:
            launch.on_this_phone(
                app, lambda: launch.ask_before_putting_aside(app, self.game.game, begin)
            )
        else:
            begin()

    def _begin(self) -> None:
        party, practice, person = self.app.own_party, self.terms().practice, self.person
        self.app.people.note_playing([person._replace(source=Source.HERE)])
        party.begin(with_solo(seated(self.record_to_begin(), person), practice=practice))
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
        # No buttons until the search has ended, so that none changes under a finger.
        line, buttons = self._offer() if self._shown else ("", None)
        return [
            top_bar(self.title, icon_button("help", "Rules", tap("show_rules"))),
            page(
                self.introduction(),
                button(".link.playing-as", tap("change_player"))[
                    picture(f"eater-{self.person.avatar}"),
                    f"Playing as {isolated(self.person.name)}",
                    icon("pen"),
                ],
                p(".centred", role="status")[line],
            ),
            dock(buttons),
        ]

    def result_button(self) -> Node:
        first = self.first_attempt
        return (
            first
            and not first.digest
            and action("The result", "chart", tap("open_first"), main=True)
        )

    def first_line(self) -> str:
        """What to say to someone who has not met these dice."""
        return "Only your first attempt counts."

    def _offer(self) -> tuple[str, Node]:
        """What a game now would count for, and the buttons that go with that."""
        first = self.first_attempt
        if first and not first.over:
            carry_on = action("Carry on", "play", tap("open_first"), main=True)
            return "Your first attempt is under way.", carry_on
        if not self.terms().practice:
            return self.first_line(), action("Start", "play", tap("start"), main=True)
        if first is None:
            line = "You have played these dice before."
        elif self.attempts.standing(first) is Standing.BOT:
            line = "A bot played in your first attempt, so it does not count."
        else:
            line = f"Your first attempt counts, with {counted(first.mark or 0, 'bite')}."
        return line, [action("Practise", "refresh", tap("start")), self.result_button()]


class WhoPlays(AsksWho):
    """Asks who is to run this race, in place of the phone's owner."""

    dialog = True

    def __init__(self, app: App, then: Callable[[Person], None]) -> None:
        super().__init__(app)
        self._then = then

    def usual_name(self) -> str:
        return ""

    def choose_person(self, row: int) -> None:
        super().choose_person(row)
        self.play_as()

    def play_as(self) -> None:
        self._then(self.take_person())
        self.back()

    def view(self) -> Node:
        return [
            dialog_title("Who is playing?"),
            self.people_view(),
            self.name_view("A new name", "play_as"),
            action("Done", "check", tap("play_as", when=tidy_name(self.name)), main=True),
        ]


def seated(record: Record, person: Person) -> Record:
    """A solo game with this person as its player."""
    players = (Player(person.name, person=person.id),)
    return replace(record, players=players, avatars=(person.avatar,))
