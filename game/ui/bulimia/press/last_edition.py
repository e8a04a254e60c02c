"""The sheet after the game: who is to blame for each player's result, and the awards."""

from collections import Counter
from typing import NamedTuple

from game.bulimia.history import fatal_card, fatal_pile, gifts, weigh_in
from game.bulimia.state import State
from game.bulimia.talk.pacts import outwards
from game.ui.bulimia.press.awards import Award, citations, outright_leader, worded
from game.ui.bulimia.press.printer import Phrasebook, Printer, Slot

NOTABLE_REFUSALS = 3


class Inquest(NamedTuple):
    seat: int
    culprit: int | None  # may be the same seat; for the winner, whoever did the most harm
    fact: str
    text: str


class LastEdition(NamedTuple):
    inquests: tuple[Inquest, ...]  # by seat
    awards: tuple[Award, ...]


def last_edition(book: Phrasebook, state: State) -> LastEdition:
    printer = Printer(book, weigh_in(state.ladies, state.reveals))
    # Refusals are secret until the game is over, so this award is never one of the ceremony's.
    refused = Counter(it.seat for it in state.past_proposals if it.accepted is False)
    earned = [*citations(state.reveals), *outright_leader("wallflower", refused, NOTABLE_REFUSALS)]
    return LastEdition(
        tuple(_inquest(printer, state, seat) for seat in range(state.seats)),
        tuple(worded(printer, earned)),
    )


def _inquest(printer: Printer, state: State, seat: int) -> Inquest:
    kind, culprit, slots = _blame(state, seat)
    slots |= {"who": seat, "other": culprit, "at": state.ladies[seat].weight}
    won = state.outcome and seat in state.outcome.winners
    fact = printer.book.fixed(f"finding.{'winner' if won else kind}", **slots)
    joke = printer.fresh(f"inquest.{kind}", "inquest.open", **slots)
    return Inquest(seat, culprit, fact, joke or "")


def _blame(state: State, seat: int) -> tuple[str, int | None, dict[str, Slot]]:
    """The kind of inquest for a seat, the culprit, and the slots for its wording.

    The culprit sent the fatal card, or moved the player most in the direction of the final weight.
    """
    if not state.ladies[seat].alive:
        killer, card = fatal_card(fatal_pile(state.reveals, seat))
        return "self" if killer == seat else "out", killer, {"card": card}
    received = [gift for gift in gifts(state.reveals) if gift.to == seat]
    blame: Counter[int] = Counter()
    if state.outcome and seat in state.outcome.winners:
        for gift in (gift for gift in received if gift.sender != seat and gift.harm > 0):
            blame[gift.sender] += gift.harm
        return ("winner", blame.most_common(1)[0][0], {}) if blame else ("open", None, {})
    direction = outwards(state.ladies[seat].weight)
    for gift in received:
        blame[gift.sender] += gift.change * direction
    culprit, push = blame.most_common(1)[0]
    if push <= 0:
        return "open", None, {}
    return "self" if culprit == seat else "up" if direction > 0 else "down", culprit, {"by": push}
