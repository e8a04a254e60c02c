"""A friend's score to beat on the same dice, or a friend's reply to the player's own."""

from contextlib import suppress
from dataclasses import replace

from htpy import Node, h2, p, section

from game.core.errors import RecordError, require
from game.core.record import Record, canonical
from game.core.text import plain
from game.gutbuster import rules, seeded
from game.gutbuster.solo import Rival, rival_avatar, solo_of, with_solo
from game.saves import link
from game.saves.listing import Listing
from game.saves.people import Person, Source, tidy_name
from game.saves.storage import fingerprint
from game.ui.app import App
from game.ui.gutbuster.attempts import Attempts, player_of
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.solo.entry import Entry, Terms, seated
from game.ui.screens import launch
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import action, picture


class Challenge(Entry):
    title = "A challenge"

    def __init__(self, app: App, packed: str) -> None:
        sent = link.read(packed)
        solo = solo_of(sent)
        require(sent.game == "gut-buster" and not seeded.is_daily(sent), "it holds no challenge")
        rules.start(sent.options, len(sent.players))
        require(seeded.is_seeded(sent) and solo.rival, "it holds no challenge")
        assert solo.rival
        super().__init__(
            app, with_solo(Record(sent.game, sent.options, sent.players), seed=solo.seed)
        )
        self.rival = self._checked(solo.rival)
        self.answered = solo.answers and self._checked(solo.answers)  # if this link is a reply
        self._games_here: dict[str, Rival] = {}  # each person's counted attempt, by person

    def _checked(self, rival: Rival) -> Rival:
        """The rival with the score that the choices really make. Raises RecordError if none."""
        return rival._replace(score=seeded.played(self.game, rival).state.eaters[0].score)

    # Whose link it is.

    def found(self, attempts: Attempts) -> None:
        super().found(attempts)
        self._games_here = {}
        for listing in attempts.by_seed.get(self.seed, ()):
            with suppress(RecordError):  # Records offers to rescue it
                if attempts.standing(listing).counts and (saved := self.app.saves.open(listing.id)):
                    self._games_here[player_of(listing)] = seeded.as_rival(saved.match)

    def _played(self, rival: Rival | None, person: Person | None) -> bool:
        """Whether this person played that game. A link from release 1.1.0 has no id to go by."""
        if not (rival and person):
            return False
        if rival.person:
            return self.app.people.get(rival.person) == person
        own = self._games_here.get(person.id)
        return own is not None and (own.name, own.choices) == (rival.name, rival.choices)

    @property
    def _is_own(self) -> bool:
        return self._played(self.rival, self.person)

    def usual_name(self) -> str:
        """The name of whoever here this link answers, or else of whoever has met its dice."""
        people = self.app.people
        met = [it for it in map(people.get, self._games_here) if it]
        met.sort(key=lambda it: self._played(self.rival, it))
        answered = people.get(self.answered.person) if self.answered else None
        return next((it.name for it in (answered, *met) if it), super().usual_name())

    @property
    def _own_game(self) -> Rival | None:
        """The game to set against the friend's: the one that was sent, even if it has gone."""
        person = self.person
        if person is None or self._is_own:
            return None
        if self._played(self.answered, person):
            return self.answered
        own = self._games_here.get(person.id)
        return own and self._checked(own)

    def terms(self) -> Terms:
        terms = super().terms()
        return terms._replace(practice=terms.practice or self._is_own or bool(self._own_game))

    # Playing, and comparing.

    def record_for(self, person: Person) -> Record:
        """The game against the sender, who joins the list of people. Nobody is their own rival."""
        if self._played(self.rival, person):
            return self.game
        rival, record = self.rival, seated(self.game, person)
        if rival.person:
            name = tidy_name(rival.name) or "Your friend"
            friend = Person(rival.person, name, rival_avatar(record), source=Source.LINK)
            self.app.people.take_in([[friend]])
        return with_solo(self.game, rival=rival)

    def compare(self) -> None:
        """Open the result of the two games, and save it first if this device has not yet."""
        person, own, saves = self.person, self._own_game, self.app.saves
        assert person
        assert own
        if known := next((it for it in self.games_on(self.seed) if self._compares(it, own)), None):
            launch.open_saved(self.app, known.id)
            return
        game_id = fingerprint(canonical([self.seed, own.choices, own.practice, self.rival]))
        if saves.listing(game_id) is None:
            game_id = saves.free_id(game_id)
            record = with_solo(self.record_for(person), reply=True, practice=own.practice)
            match = seeded.played(self.game, own)
            record = replace(record, id=game_id, date=self.ui.platform.now())
            record = replace(seated(record, person), moves=match.record.moves)
            saves.add(match.replay(match.rules, record.with_coached([0] * own.coached)))
        launch.open_saved(self.app, game_id)

    def _compares(self, listing: Listing, own: Rival) -> bool:
        """Whether this saved game already sets these two games against each other."""
        solo = solo_of(listing.record)
        if listing.digest or not (listing.over and solo.rival) or listing.seating.changed:
            return False
        same_friend = (solo.rival.person or solo.rival.name) == (
            self.rival.person or self.rival.name
        )
        stored = solo.rival.choices, listing.mark, solo.practice
        return same_friend and stored == (self.rival.choices, own.score, own.practice)

    # The view.

    def result_button(self) -> Node:
        if self._own_game:
            return action("Compare", "chart", tap("compare"), main=True)
        return super().result_button()

    def introduction(self) -> Node:
        rival, own, score = self.rival, self._own_game, self.rival.score or 0
        who = isolated(plain(rival.name) or "Your friend")
        headline = f"Can you beat {counted(score, 'bite')}?"
        if self._is_own:
            headline = "Your own challenge"
        elif own:
            headline = f"{score} bites to your {own.score}"
        aid = " The coach helped." * rival.coached + " It was practice." * rival.practice
        answered = self.answered
        against = (
            f", against {isolated(plain(answered.name))}’s {answered.score}" if answered else ""
        )
        lines = (
            f"{who} ate {score} in ten rounds of Gut Buster{against}.{aid} Everyone gets the same "
            f"dice, and makes their own choices. Options: {describe(self.game.options)}."
        )
        return section(".triumph.invitation")[picture("logo-dice"), h2[headline], p[lines]]
