"""Practice hands: positions that arise in some company, and what the expert makes of them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from game.bulimia import rules
from game.bulimia.bots.beliefs import assume
from game.bulimia.bots.choices import Choice, allowed_choices, as_play
from game.bulimia.bots.forecast import forecast, hand_out, plans
from game.bulimia.bots.judgement import judge
from game.bulimia.bots.packed import CODES
from game.bulimia.bots.styles import Style
from game.bulimia.moves import Play
from game.bulimia.state import FULL_GAME
from game.bulimia.view import View, view_of
from game.core.bots import finish

DEALS = 100
CARDS = {code: card for card, code in CODES.items()}


class Lesson(NamedTuple):
    view: View
    choice: Choice
    chance: float


def lessons(
    own: Style, company: Style, turns_to_go: int, count: int, rng: Random
) -> Iterator[Lesson]:
    """The expert is told the company's style, and so many turns follow the one she is playing."""
    for view in islice(_positions(own, company, FULL_GAME - turns_to_go, rng), count):
        beliefs = assume(view, {company: 1})
        spreads = finish(forecast(view, beliefs, DEALS, rng))
        yield Lesson(view, *finish(judge(view, beliefs, spreads, allowed_choices(view, {}))))


def _positions(own: Style, company: Style, turn: int, rng: Random) -> Iterator[View]:
    """Seat 0's view as that turn begins, in game after game."""
    while True:
        state = rules.start({}, rng.choice((5, 6, 6)))
        while not state.outcome:
            if move := rules.chance(state, rng):
                state, _ = rules.apply(state, move)
            elif state.turn < turn:
                seat = state.actors[0]
                play = _in_style(view_of(state, seat), company if seat else own, rng)
                state, _ = rules.apply(state, play)
            else:
                if 0 in state.living:
                    yield _jolted(view_of(state, 0), rng)
                break


def _in_style(view: View, style: Style, rng: Random) -> Play:
    [plan] = plans(view, view.seat, {style: 1}, 1, rng)
    piles = [0] * len(view.ladies)
    hand_out([CODES[card] for card in view.hand], plan, piles, rng.random)
    return as_play(view, tuple(CARDS[piles[seat]] for seat in view.living))


def _jolted(view: View, rng: Random) -> View:
    """Give one lady any likely weight, so that those a good player avoids are learned too."""
    ladies = list(view.ladies)
    seat = rng.choice((0, rng.choice(view.living)))
    ladies[seat] = ladies[seat]._replace(weight=rng.randrange(55, 190, 5))
    return replace(view, ladies=tuple(ladies))
