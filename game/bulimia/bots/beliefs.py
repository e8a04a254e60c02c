"""What kind of player each rival seems to be, from the cards that the rival has sent."""

from collections.abc import Iterator, Mapping
from math import factorial, prod

from game.bulimia.bots.packed import CODES
from game.bulimia.bots.styles import STYLES, Appeal, Style
from game.bulimia.state import Reveal, living
from game.bulimia.view import View
from game.core.bots import Work

Belief = Mapping[Style, float]  # chances that add up to 1
Beliefs = Mapping[int, Belief]  # for each living rival

PRIOR: Belief = dict.fromkeys(STYLES.values(), 1 / len(STYLES))
OUT_OF_CHARACTER = 0.05  # anyone may play one hand out of character, for a promise or a grudge
POOLING = 0.5  # how much one rival's plays say about the whole table
MEMORY = 6  # turns, so that a long tie-break costs no more work


def assume(view: View, belief: Belief) -> dict[int, Belief]:
    """The same belief about every living rival."""
    return {seat: belief for seat in view.living if seat != view.seat}


def infer(view: View) -> Work[Beliefs]:
    """The bot's belief about each rival, by Bayes' rule over the latest revealed turns."""
    beliefs = assume(view, PRIOR)
    for reveal in view.reveals[-MEMORY:]:
        odds = {rival: dict(belief) for rival, belief in beliefs.items()}
        for style in PRIOR:
            for rival, fit in _fits(style, reveal, view):
                odds[rival][style] *= OUT_OF_CHARACTER + (1 - OUT_OF_CHARACTER) * fit
        beliefs = {rival: _normalised(odds[rival]) for rival in odds}
        yield
    return beliefs


def style_shares(beliefs: Beliefs) -> Belief:
    """Each style's share of the rivals."""
    return _normalised(
        {style: sum(b[style] for b in beliefs.values()) for style in STYLES.values()}
    )


def table_style(beliefs: Beliefs) -> Belief:
    """The chance of each style, were all the rivals alike. It sharpens sooner than any one's."""
    return _normalised(
        {style: prod(it[style] for it in beliefs.values()) ** POOLING for style in STYLES.values()}
    )


def _fits(style: Style, reveal: Reveal, view: View) -> Iterator[tuple[int, float]]:
    """How many times likelier than chance the style makes each living rival's play."""
    ladies, last = reveal.before, reveal.turn >= view.turns
    to_others = {seat: style.appeal(ladies[seat].weight, False, last) for seat in living(ladies)}
    for rival in view.living:
        if rival != view.seat and (gifts := reveal.plays[rival]):
            appeals = {**to_others, rival: style.appeal(ladies[rival].weight, True, last)}
            sent = {seat: CODES[card] for seat, card in enumerate(gifts) if card}
            # Of two ladies equally near, the one with the more appealing card was likelier first.
            order = sorted(
                sent,
                key=lambda seat: (seat != rival, ladies[seat].distance, -appeals[seat][sent[seat]]),
            )
            yield rival, _fit([sent[seat] for seat in order], [appeals[seat] for seat in order])


def _fit(cards: list[int], appeals: list[Appeal]) -> float:
    fit = float(factorial(len(cards)))
    for served, appeal in enumerate(appeals):
        fit *= appeal[cards[served]] / sum(map(appeal.__getitem__, cards[served:]))
    return fit


def _normalised(odds: Belief) -> Belief:
    total = sum(odds.values())
    return {style: share / total for style, share in odds.items()}
