"""The awards of a finished game. Everyone can work them out, as they read only the reveals."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.history import gifts, harm_done, weigh_in
from game.bulimia.pile import EXPLOSIVE, FATAL
from game.bulimia.reveal_timing import AWARDS
from game.bulimia.state import Reveal, living
from game.ui.bulimia.news.printer import Phrasebook, Printer, Slot

NARROW = 20  # the widest margin that counts as an escape
# The least figure that is worth an award.
NOTABLE = {"saint": 3, "most-wanted": 18, "traveller": 150, "friend": 12, "pen": 4}


class Citation(NamedTuple):
    stem: str
    seat: int
    slots: Mapping[str, Slot]


class Award(NamedTuple):
    kind: str  # the same in every edition, such as "nemesis"
    seat: int
    title: str
    reason: str  # the plain fact
    joke: str


@lru_cache(1)
def awards(book: Phrasebook, reveals: tuple[Reveal, ...]) -> tuple[Award, ...]:
    printer = Printer(book, weigh_in((), reveals))

    def worded(stem: str, seat: int, slots: Mapping[str, Slot]) -> Award:
        kind = stem.partition(".")[0]
        title, reason = book.fixed(f"title.{kind}"), book.fixed(f"reason.{stem}", who=seat, **slots)
        return Award(kind, seat, title, reason, printer.fresh(f"award.{stem}", who=seat, **slots))

    return tuple(worded(*citation) for citation in citations(reveals)[:AWARDS])


def citations(reveals: Sequence[Reveal]) -> list[Citation]:
    """At least AWARDS of them. Each player's first comes before anybody's second."""
    tallies = _tallies(reveals)
    earned = [*_main_citations(reveals)]
    for kind, tally in tallies.items():
        for seat, count in tally.most_common(1):
            if count >= NOTABLE[kind] and [*tally.values()].count(count) == 1:
                earned.append(Citation(kind, seat, {"count": count, "cards": count}))
    for kind in ("most-wanted", "traveller", "friend"):  # somebody always leads these
        if len(earned) < AWARDS and all(it.stem != kind for it in earned):
            seat, count = tallies[kind].most_common(1)[0]
            earned.append(Citation(kind, seat, {"count": count, "cards": count}))
    seats = [it.seat for it in earned]
    return sorted(earned, key=lambda it: seats[: earned.index(it)].count(it.seat))


def _main_citations(reveals: Sequence[Reveal]) -> Iterator[Citation]:
    (sender, victim), harm = harm_done(reveals).most_common(1)[0]
    if harm > 0:
        sent = [it for it in gifts(reveals) if (it.sender, it.to) == (sender, victim)]
        worst = max(sent, key=lambda it: it.harm).card
        yield Citation("nemesis", sender, {"other": victim, "card": worst})
    for seat, count in _promises(reveals, kept=False).most_common(1):
        yield Citation("turncoat" if count > 1 else "turncoat.once", seat, {"count": count})
    if escapes := [escape for escape in _escapes(reveals) if escape[0] <= NARROW]:
        margin, danger, seat, weight = min(escapes)
        yield Citation(f"escape.{danger}", seat, {"at": weight, "by": margin})


def _escapes(reveals: Sequence[Reveal]) -> Iterator[tuple[int, str, int, int]]:
    """How near each survivor came to going out: the margin, the danger, the seat, the weight."""
    survivors = living(reveals[-1].after)
    for pile in (pile for it in reveals for pile in it.piles if pile.seat in survivors):
        lowest = min(effect.weight for effect in pile.effects)
        yield lowest - FATAL, "low", pile.seat, lowest
        if pile.effects[-1].card is Card.MINT:
            yield EXPLOSIVE - pile.after.weight, "mint", pile.seat, pile.after.weight
        elif min(pile.before, pile.after.weight) >= EXPLOSIVE:  # in range for a whole turn
            yield 10, "high", pile.seat, pile.after.weight  # one card away: a close call


def _tallies(reveals: Sequence[Reveal]) -> dict[str, Counter[int]]:
    """For each lesser award, every player's figure."""
    tallies = {kind: Counter[int]() for kind in NOTABLE}
    broken = _promises(reveals, kept=False)
    tallies["saint"].update(
        {s: n for s, n in _promises(reveals, kept=True).items() if not broken[s]}
    )
    for gift in (it for it in gifts(reveals) if it.sender != it.to):
        tallies["most-wanted"][gift.to] += gift.harm > 0
        tallies["friend"][gift.sender] += gift.harm < 0
    for reveal in reveals:
        tallies["pen"].update(it.author for it in reveal.letters if it.author is not None)
        for pile in reveal.piles:
            tallies["traveller"][pile.seat] += abs(pile.after.weight - pile.before)
    return tallies


def _promises(reveals: Sequence[Reveal], kept: bool) -> Counter[int]:
    """The number of promises that each seat kept, or broke."""
    promises = (promise for reveal in reveals for promise in reveal.promises)
    return Counter(
        seat for it in promises for seat in it.parties if (seat not in it.breakers) == kept
    )
