"""Simulated games in which one seat takes the expert's advice, and how they ended."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bulimia import rules
from game.bulimia.bots.appraisal import study_hand
from game.bulimia.bots.choices import as_play
from game.bulimia.bots.win_chance import Prospect
from game.bulimia.cards import DECK
from game.bulimia.moves import Play
from game.bulimia.pile import FATAL, Fate
from game.bulimia.state import Lady, State
from game.bulimia.view import View, view_of
from game.core.bots import finish
from tools.card_rivals import think

MIXED = ("random", "greedy", "easy", "normal", "deeper", "expert")
ENDINGS = 6  # how often the last turn is played, each time with other hands for the rivals


class Hand(NamedTuple):
    """One of the coached seat's hands."""

    view: View
    looks_ahead: bool
    best: Prospect
    played: Prospect
    careless: bool  # played as `easy` or `random` would, against the advice


class Game(NamedTuple):
    design: str
    hands: tuple[Hand, ...]  # of seat 0, without those of any tie-break
    wins: tuple[float, ...]  # each seat's share of the endings


def opening(design: str, seats: int, turns: int, rng: Random) -> tuple[State, list[str]]:
    """A game after its weigh-in, and each seat's strategy. Seat 0 is the expert."""
    rivals = [rng.choice(MIXED) if design == "mixed" else design for _ in range(seats - 1)]
    return after_chance(rules.start({"turns": turns}, seats), rng), ["expert", *rivals]


def with_few_alive(state: State, alive: int) -> State:
    out = [Lady(FATAL, Fate.WASTED_AWAY)] * (state.seats - alive)
    return replace(state, ladies=(*state.ladies[:alive], *out))


def play(
    design: str, state: State, seating: Sequence[str], careless: Collection[int], rng: Random
) -> Game:
    """Play on from a weigh-in. Seat 0 ignores the advice on the `careless` turns."""
    hands, endings = [], list[State]()
    while not endings:
        state = after_chance(state, rng)
        if 0 in state.actors:
            hand, move = _coached(view_of(state, 0), state.turn in careless, rng)
            hands.append(hand)
            state, _ = rules.apply(state, move)
        if state.turn == state.turns:
            endings = [play_turn(_dealt_again(state, rng), seating, rng) for _ in range(ENDINGS)]
        elif (state := play_turn(state, seating, rng)).outcome:
            endings = [state]
    return Game(design, tuple(hands), _shares(endings, seating, rng))


def after_chance(state: State, rng: Random) -> State:
    move = rules.chance(state, rng)
    return rules.apply(state, move)[0] if move else state


def play_turn(state: State, seating: Sequence[str], rng: Random) -> State:
    """The state once everyone who has yet to play this turn has done so."""
    for seat in state.actors:
        state, _ = rules.apply(state, finish(think(view_of(state, seat), seating[seat], rng)))
    return state


def _coached(view: View, careless: bool, rng: Random) -> tuple[Hand, Play]:
    (best, *_), appraisal, _ = finish(study_hand(view))
    move = as_play(view, best)
    if careless:
        move = finish(think(view, rng.choice(("easy", "random")), rng))
    prospects = appraisal.prospect(best), appraisal.prospect(tuple(filter(None, move.gifts)))
    return Hand(view, appraisal.plan.looks_ahead, *prospects, careless), move


def _dealt_again(state: State, rng: Random) -> State:
    """With new hands for all but seat 0."""
    own, *others = state.hands
    unseen = list((Counter(DECK) - Counter(own)).elements())
    deck = iter(rng.sample(unseen, len(unseen)))
    return replace(state, hands=(own, *(tuple(islice(deck, len(hand))) for hand in others)))


def _shares(endings: Sequence[State], seating: Sequence[str], rng: Random) -> tuple[float, ...]:
    """Each seat's share of the wins. One tie is played out, and stands for them all."""
    tie = next((state for state in endings if not state.outcome), endings[0])
    while not (broken := tie.outcome):
        tie = play_turn(after_chance(tie, rng), seating, rng)
    winners = [(state.outcome or broken).winners for state in endings]
    return tuple(fmean(seat in it for it in winners) for seat in range(len(seating)))
