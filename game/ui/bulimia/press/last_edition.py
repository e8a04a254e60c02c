"""The sheet after the game: who is to blame for each player's result, and the awards."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.history import fatal_card, fatal_pile, gifts, weigh_in
from game.bulimia.pile import EXPLOSIVE, FATAL
from game.bulimia.state import State
from game.bulimia.talk.pacts import outwards
from game.ui.bulimia.press.printer import Phrasebook, Printer, Slot

Citation = tuple[str, int, dict[str, Slot]]  # a stem, a seat, and the other slots

OPTIONAL_AWARDS = 3
NARROW = 20  # the widest margin that counts as an escape


class Inquest(NamedTuple):
    seat: int
    culprit: int | None  # may be the same seat; for the winner, whoever did the most harm
    text: str


class Award(NamedTuple):
    kind: str  # the same in every edition, such as "nemesis"
    seat: int
    title: str
    text: str


class LastEdition(NamedTuple):
    inquests: tuple[Inquest, ...]  # by seat
    awards: tuple[Award, ...]


def last_edition(book: Phrasebook, state: State) -> LastEdition:
    printer = Printer(book, weigh_in(state.ladies, state.reveals))
    citations = [*_main_awards(state), *list(_other_awards(state))[:OPTIONAL_AWARDS]]
    return LastEdition(
        tuple(_inquest(printer, state, seat) for seat in range(state.seats)),
        tuple(_award(printer, *citation) for citation in citations),
    )


def _inquest(printer: Printer, state: State, seat: int) -> Inquest:
    kind, culprit, slots = _blame(state, seat)
    slots |= {"who": seat, "other": culprit, "at": state.ladies[seat].weight}
    return Inquest(seat, culprit, printer.fresh(f"inquest.{kind}", "inquest.open", **slots) or "")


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


def _award(printer: Printer, stem: str, seat: int, slots: dict[str, Slot]) -> Award:
    kind = stem.partition(".")[0]
    text = printer.fresh(f"award.{stem}", who=seat, **slots) or ""
    return Award(kind, seat, printer.book.fixed(f"title.{kind}"), text)


def _main_awards(state: State) -> Iterator[Citation]:
    malice = _malice(state)
    feuds = {pair: harm for pair, harm in malice.items() if pair[0] != pair[1] and harm > 0}
    if feuds:
        sender, victim = max(feuds, key=feuds.__getitem__)
        sent = [it for it in gifts(state.reveals) if (it.sender, it.to) == (sender, victim)]
        yield "nemesis", sender, {"other": victim, "card": max(sent, key=lambda it: it.harm).card}
    if broken := _pacts(state, kept=False):
        seat, count = broken.most_common(1)[0]
        yield "turncoat" if count > 1 else "turncoat.once", seat, {"count": count}
    if escapes := [escape for escape in _escapes(state) if escape[0] <= NARROW]:
        margin, danger, seat, weight = min(escapes)
        yield f"escape.{danger}", seat, {"at": weight, "by": margin}


def _escapes(state: State) -> Iterator[tuple[int, str, int, int]]:
    """How near each survivor came to going out: the margin, the danger, the seat, the weight."""
    for reveal in state.reveals:
        for pile in (pile for pile in reveal.piles if pile.seat in state.living):
            lowest = min(effect.weight for effect in pile.effects)
            yield lowest - FATAL, "low", pile.seat, lowest
            if pile.effects[-1].card is Card.MINT:
                yield EXPLOSIVE - pile.after.weight, "mint", pile.seat, pile.after.weight
            elif min(pile.before, pile.after.weight) >= EXPLOSIVE:  # in range for a whole turn
                yield 10, "high", pile.seat, pile.after.weight  # one card away: a close call


def _other_awards(state: State) -> Iterator[Citation]:
    """The optional awards. Each needs an outright lead, and a figure worth remarking on."""
    broken = _pacts(state, kept=False)
    spotless = {seat: n for seat, n in _pacts(state, kept=True).items() if seat not in broken}
    snubs = Counter(it.seat for it in state.past_proposals if it.accepted is False)
    signed = Counter(it.author for reveal in state.reveals for it in reveal.letters)
    hunted: Counter[int] = Counter()
    for gift in gifts(state.reveals):
        hunted[gift.to] += gift.sender != gift.to and gift.harm > 0
    travel: Counter[int] = Counter()
    for pile in (pile for reveal in state.reveals for pile in reveal.piles):
        travel[pile.seat] += abs(pile.after.weight - pile.before)
    contests: dict[str, tuple[Mapping[int, int], int]] = {
        "saint": (spotless, 3),
        "wallflower": (snubs, 3),
        "most-wanted": (hunted, 18),
        "traveller": (travel, 150),
        "pen": ({seat: n for seat, n in signed.items() if seat is not None}, 4),
    }
    for kind, (scores, least) in contests.items():
        best = max(scores.values(), default=0)
        winners = [seat for seat, score in scores.items() if score == best]
        if len(winners) == 1 and best >= least:
            yield kind, winners[0], {"count": best}


def _malice(state: State) -> Counter[tuple[int, int]]:
    """The total harm of the cards sent, by sender and recipient."""
    totals: Counter[tuple[int, int]] = Counter()
    for gift in gifts(state.reveals):
        totals[gift.sender, gift.to] += gift.harm
    return totals


def _pacts(state: State, kept: bool) -> Counter[int]:
    """The number of pacts that each seat kept, or broke."""
    pacts = (pact for reveal in state.reveals for pact in reveal.pacts)
    return Counter(seat for it in pacts for seat in it.parties if (seat not in it.breakers) == kept)
