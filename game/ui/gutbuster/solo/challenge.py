"""A friend's score to beat, on the same dice."""

from contextlib import suppress
from dataclasses import replace

from game.core.errors import RecordError, require
from game.core.record import Record
from game.core.text import plain
from game.gutbuster import rules, seeded
from game.gutbuster.solo import solo_of, with_solo
from game.saves import link
from game.ui.app import App
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.solo.comparison import Comparison
from game.ui.gutbuster.solo.entry import Entry
from game.ui.toolkit.phrases import counted, isolated


class Challenge(Entry):
    title = "A challenge"
    result_label = "Compare"

    def __init__(self, app: App, packed: str) -> None:
        sent = link.read(packed)
        require(sent.game == "gut-buster" and not seeded.is_daily(sent), "it holds no challenge")
        rules.start(sent.options, len(sent.players))
        theirs = seeded.rival_game(sent)
        require(theirs is not None, "it holds no challenge")
        assert theirs
        self.theirs = theirs
        self.total = theirs.state.eaters[0].score
        seed, _, _, self.rival = solo_of(sent)
        game = Record(sent.game, sent.options, sent.players)
        super().__init__(app, with_solo(game, seed=seed, rival=self.rival))

    def usual_name(self) -> str:
        """The name of whoever first played these dice here, since a reply is for that person."""
        senders = (self.app.people.get(it.seating.holders[0].person) for it in self.attempts or ())
        return next((it.name for it in senders if it), super().usual_name())

    def open_first(self) -> None:
        """Open the first attempt: its result if it was against this game, or else both games."""
        own = None
        with suppress(RecordError):
            saved = self.first_attempt and self.app.saves.open(self.first_attempt.id)
            own = self.app.saves.relabelled(saved.match) if saved else None
        if not (own and own.over) or own.seating.changed or solo_of(own.record).rival == self.rival:
            super().open_first()
            return
        challenged = replace(own, record=with_solo(own.record, rival=self.rival))
        self.ui.open(Comparison(self.ui, challenged, self.theirs))

    def introduction(self) -> tuple[str, str]:
        rival = self.rival
        assert rival
        who = isolated(plain(rival.name)) or "Your friend"
        aid = " The coach helped." * rival.coached + " It was practice." * rival.practice
        lines = (
            f"{who} ate {self.total} in ten rounds of Gut Buster!{aid} You get the same dice, and "
            f"the choices are yours. Options: {describe(self.game.options)}."
        )
        if (first := self.first_attempt) and first.over:
            return f"{self.total} bites to your {first.mark}", lines
        return f"Can you beat {counted(self.total, 'bite')}?", lines
