"""A friend's score to beat on the same dice, or a friend's reply to the player's own."""

from contextlib import suppress
from dataclasses import replace

from htpy import Node, h2, p, section

from game.catalog import replay
from game.core.errors import RecordError, require
from game.core.record import Record
from game.core.text import plain
from game.gutbuster import rules, seeded
from game.gutbuster.solo import Rival, solo_of, with_solo
from game.saves import link
from game.saves.people import Person, Source, tidy_name
from game.ui.app import App
from game.ui.game_records import Duel
from game.ui.gutbuster.attempts import Attempts
from game.ui.gutbuster.duels import note_reply, sender_id
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.solo.entry import Entry, Terms, seated
from game.ui.gutbuster.table.track import runner_avatars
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
        blank = Record(sent.game, sent.options, sent.players)
        super().__init__(app, with_solo(blank, seed=solo.seed))
        self.rival = self._checked(solo.rival)
        self.answered = solo.answers and self._checked(solo.answers)  # if this link is a reply
        self._games_here: dict[str, Rival] = {}  # each person's counted attempt, by person
        # A link that names someone who plays here is hers, whoever owns the phone.
        named = (app.people.get(it.person) for it in (self.answered, self.rival) if it)
        self.chosen = next((it for it in named if it and it.source is Source.HERE), self.chosen)

    def _checked(self, rival: Rival) -> Rival:
        """The rival with the score that the choices really make. Raises RecordError if none."""
        return rival._replace(score=seeded.played(self.game, rival).state.eater.score)

    def found(self, attempts: Attempts) -> None:
        self._games_here = {}
        for (seed, person), first in attempts.firsts.items():
            with suppress(RecordError):  # Records offers to rescue it
                counts = seed == self.seed and attempts.standing(first).counts
                if counts and (saved := self.app.saves.open(first.id)):
                    self._games_here[person] = self._checked(seeded.as_rival(saved.match))
        super().found(attempts)

    def _is_players(self, game: Rival | None) -> bool:
        """Whether the player played that game. A link from release 1.1.0 has no id to go by."""
        if game and game.person:
            return self.app.people.get(game.person) == self.person
        own = self._games_here.get(self.person.id)
        return bool(game and own and (own.name, own.choices) == (game.name, game.choices))

    @property
    def _own_game(self) -> Rival | None:
        """The game to set against the friend's: the one that was sent, even if it has gone."""
        if self._is_players(self.rival):
            return None
        is_reply = self._is_players(self.answered)
        return self.answered if is_reply else self._games_here.get(self.person.id)

    def terms(self) -> Terms:
        terms, has_played = super().terms(), self._is_players(self.rival) or bool(self._own_game)
        return terms._replace(practice=terms.practice or has_played)

    def record_to_begin(self) -> Record:
        """The game against the sender, who joins the list of people. Nobody is her own rival."""
        rival = self.rival
        if self._is_players(rival):
            return self.game
        if rival.person:
            name = tidy_name(rival.name) or "Your friend"
            avatar = runner_avatars(self.person.avatar)[0]
            self.app.people.take_in([[Person(rival.person, name, avatar, source=Source.LINK)]])
        return with_solo(self.game, rival=rival)

    def compare(self) -> None:
        """Show the two games as one result. Only their scores are kept, for Records."""
        from game.ui.gutbuster.result.screen import DiceResult

        own, rival = self._own_game, self.rival
        assert own
        record = with_solo(self.record_to_begin(), reply=True, practice=own.practice)
        record = replace(record, moves=seeded.played(self.game, own).record.moves)
        if not (own.practice or rival.practice):
            friend = sender_id(rival, self.app.people)
            duel = Duel(self.person.id, own.score or 0, friend, rival.score or 0)
            note_reply(self.ui.settings, self.seed, duel)
        match = replay(seated(record, self.person).with_coached([0] * own.coached))
        self.ui.open(DiceResult(self.app, match))

    def result_button(self) -> Node:
        if self._own_game:
            return action("Compare", "chart", tap("compare"), main=True)
        return super().result_button()

    def introduction(self) -> Node:
        rival, own, score = self.rival, self._own_game, self.rival.score or 0
        who = isolated(plain(rival.name) or "Your friend")
        headline = f"Can you beat {counted(score, 'bite')}?"
        if self._is_players(rival):
            headline = "Your own challenge"
        elif own:
            headline = f"{score} bites to your {own.score}"
        aid = " The coach helped." * rival.coached + " It was practice." * rival.practice
        return section(".triumph.invitation")[
            picture("logo-dice"),
            h2[headline],
            p[f"{who} ate {score} in ten rounds, and you get the same dice.{aid}"],
            p[describe({**self.game.options, "ambassador": False})],
        ]
