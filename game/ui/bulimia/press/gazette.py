"""All the words of one match's talk, in one edition."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.bulimia.bots.temperament import temperament
from game.bulimia.cards import Card
from game.bulimia.history import weigh_in
from game.bulimia.state import State
from game.bulimia.talk.moves import Words
from game.bulimia.talk.pacts import Pact, Proposal
from game.bulimia.view import Board, Public, View
from game.ui.bulimia.press import rota
from game.ui.bulimia.press.awards import Award, citations, worded
from game.ui.bulimia.press.last_edition import LastEdition, last_edition
from game.ui.bulimia.press.printer import Phrasebook, Printer, Wordings
from game.ui.bulimia.press.sheet import Sheet, report, sheets


class Persona(NamedTuple):
    label: str
    description: str


class Gazette:
    """The source of a match's sheets, quotes and reports, as plain, unescaped text.

    A method that takes a `View` returns text that only that seat may see.
    """

    def __init__(
        self, wordings: Wordings, names: Sequence[str], card_names: Mapping[Card, str]
    ) -> None:
        self._book = Phrasebook(wordings, names, card_names)

    def sheets(self, state: Public) -> tuple[Sheet, ...]:
        """A sheet for each finished turn. Screens pass a `Board`, as only that has the rota."""
        return tuple(sheets(self._printer(state), state))

    def next_rota(self, board: Board) -> str:
        """The rota for the game after this one."""
        printer = self._printer(board)
        tuple(sheets(printer, board))
        return rota.after(board.rota, printer.used, self._book.wordings)

    def _printer(self, state: Public) -> Printer:
        digits = state.rota if isinstance(state, Board) else ""
        return Printer(self._book, weigh_in(state.ladies, state.reveals), digits)

    def awards(self, state: Public) -> tuple[Award, ...]:
        """A finished game's awards. The ceremony gives the first three."""
        return tuple(worded(self._printer(state), citations(state.reveals)))

    def last_edition(self, state: State) -> LastEdition:
        if not state.outcome:
            raise ValueError("the last edition comes out once the game is over")
        return last_edition(self._book, state)

    def heading(self, section: str) -> str:
        """The heading for a list in `Sheet` or `LastEdition`, such as "letters"."""
        return self._book.fixed(f"heading.{section}")

    def persona(self, known: Board | View, seat: int) -> Persona:
        """The character of a bot in this seat."""
        return Persona(*self._book.wordings[f"{temperament(known, seat).voice}.persona"])

    def quote(self, words: Words) -> str:
        return self._book.quote(words) or self._book.fixed("illegible")

    def said(self, view: View, proposal: Proposal) -> str:
        """The other player's words: the offer, or the answer to this seat's (empty if none)."""
        printer = Printer(self._book, weigh_in(view.ladies, view.reveals) + view.seat)
        spoken = {
            (it.turn, it.parties): _speech(printer, view, it)
            for it in (*view.past_proposals, *view.proposals)
        }
        return spoken[proposal.turn, proposal.parties]

    def report(self, pact: Pact) -> str:
        """What was agreed, and who kept it."""
        return report(self._book, pact)

    def minute(self, proposal: Proposal) -> str:
        """Who offered what and how it was met, for the replay of a finished game."""
        _, seat, to, target, accepted = proposal
        kind = "minute.truce" if target is None else "minute.plot"
        answer = {True: "accepted", False: "refused", None: "ignored"}[accepted]
        offer = self._book.fixed(kind, who=seat, other=to, target=target)
        return f"{offer}: {self._book.fixed(f'minute.{answer}')}"


def _speech(printer: Printer, view: View, proposal: Proposal) -> str:
    speaker = proposal.partner(view.seat)
    if speaker == proposal.seat:
        topic = "truce" if proposal.target is None else "plot"
    elif proposal.accepted is None:
        return ""
    else:
        topic = "yes" if proposal.accepted else "no"
    stems = [f"{temperament(view, speaker).voice}.{topic}", f"say.{topic}"]
    if topic == "no" and _has_betrayed(view, speaker, proposal.turn):
        stems.insert(0, "say.never-again")
    fresh = printer.fresh(*stems, target=proposal.target)
    return fresh or printer.book.fixed(f"curt.{topic}", target=proposal.target, turn=proposal.turn)


def _has_betrayed(view: View, partner: int, turn: int) -> bool:
    """Whether this seat broke a pact with that partner before this turn."""
    pacts = (pact for reveal in view.reveals[: turn - 1] for pact in reveal.pacts)
    return any(partner in pact.parties and view.seat in pact.breakers for pact in pacts)
