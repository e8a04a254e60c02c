"""The coach, who comments on a human's choices. The solver is imported only once she is on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, div, p, small, strong

from game.gutbuster import odds
from game.gutbuster.moves import Move, Roll
from game.gutbuster.tables import tables_for
from game.ui.screen import Job
from game.ui.widgets import picture

if TYPE_CHECKING:
    from game.gutbuster.coach import Appraisal
    from game.ui.gutbuster.table import DiceTable


class Coach:
    def __init__(self, table: DiceTable) -> None:
        self.table = table
        self.has_spoken = False
        self._advice = ""
        self._certainty = ""
        self._values: dict[Move, str] = {}

    @property
    def _wanted(self) -> bool:
        table = self.table
        deciding = table.showing.mood in ("waiting", "ate", "wavering")
        return table.app.settings.coach and deciding and not table.match.bots[table.showing.seat]

    def consult(self) -> None:
        """Call this whenever the board changes."""
        self._advice, self._certainty, self._values = "", "", {}
        if self._wanted:
            from game.gutbuster.coach import appraise

            state = self.table.match.state
            self.table.job = Job(appraise(state), self._speak, tables_for(state), self._apologise)

    def _speak(self, appraisal: Appraisal) -> None:
        from game.ui.gutbuster import advice, figures

        self.has_spoken, self._certainty = True, figures.certainty(appraisal.exact)
        verb = "win " if appraisal.unit == "chance" else ""
        self._values = {
            move: verb + figures.amount(value, appraisal.unit)
            for move, value in appraisal.values.items()
        }
        best = figures.move_name(appraisal.best, opening=self.table.showing.mood == "waiting")
        self._advice = f"{best[0].upper()}{best[1:]}. {advice.reason_line(appraisal.reason)}"
        self.table.app.say(f"Coach: {self._advice}")

    def _apologise(self) -> None:
        self._advice = "No advice. The coach’s tables could not be fetched."

    def notes(self, move: Move) -> Node:
        """The figures to print on a move's button."""
        if not self._wanted:
            return None
        risk = isinstance(move, Roll) and small[f"bust {odds.bust_risk(move.count):.0%}"]
        return [risk, move in self._values and small[self._values[move]]]

    def view(self) -> Node:
        if not self.table.app.settings.coach or self.table.showing.mood == "over":
            return None
        best, _, reason = self._advice.partition(". ")
        return div(".coach")[
            picture("whistle"),
            p[[strong[f"{best}."], f" {reason} "] if best else "The coach is watching."],
            self._certainty and small(".tag")[self._certainty],
        ]
