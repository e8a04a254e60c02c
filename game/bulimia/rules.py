"""The rules of the card game, move by move. docs/rules.md gives them in words."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import Any

from game.bulimia import talk_rules
from game.bulimia.cards import DECK, ORDER
from game.bulimia.events import Event, Tied, WeighedIn
from game.bulimia.moves import Deal, Gifts, Hand, Move, Play, Weigh
from game.bulimia.pile import resolve
from game.bulimia.state import (
    FULL_GAME,
    HAND_SIZES,
    SEAT_COUNTS,
    SHORT_GAME,
    STARTING_WEIGHTS,
    Lady,
    Pile,
    Reveal,
    State,
    leaders,
)
from game.core.errors import require
from game.core.rules import Outcome
from game.core.tuples import with_item
from game.core.values import expect, expect_one_of

Result = tuple[State, tuple[Event, ...]]


def start(options: Mapping[str, Any], seats: int) -> State:
    for name in options:
        expect_one_of(name, ["turns"], "option")
    turns = expect(options.get("turns", FULL_GAME), int, 'option "turns"')
    require(turns in (SHORT_GAME, FULL_GAME), "a game has 3 or 6 turns")
    require(seats in SEAT_COUNTS, "the card game is for 5 or 6 players")
    return State(turns, seats)


def chance(state: State, rng: Random) -> Weigh | Deal | None:
    if not state.ladies:
        return Weigh(tuple(rng.choice(STARTING_WEIGHTS) for _ in range(state.seats)))
    if state.hands or state.outcome:
        return None
    deck = iter(rng.sample(DECK, len(DECK)))
    return Deal(tuple(tuple(islice(deck, size)) for size in _hand_sizes(state)))


def apply(state: State, move: Move) -> Result:
    require(state.outcome is None, "no move is made once the game is over")
    require(state.ladies or isinstance(move, Weigh), "the game begins with the starting numbers")
    match move:
        case Weigh(weights):
            return _weigh(state, weights)
        case Deal(hands):
            return _deal(state, hands)
        case Play(seat, gifts):
            return _play(state, seat, gifts)
    return talk_rules.apply(state, move)


def _weigh(state: State, weights: tuple[int, ...]) -> Result:
    require(not state.ladies, "the starting numbers are drawn only once")
    require(len(weights) == state.seats, "there is one starting number for each seat")
    require(
        set(weights) <= set(STARTING_WEIGHTS), "a starting number is 105, 110 and so on, up to 130"
    )
    return replace(state, ladies=tuple(map(Lady, weights))), (WeighedIn(weights),)


def _hand_sizes(state: State) -> list[int]:
    return [HAND_SIZES[len(state.living)] if lady.alive else 0 for lady in state.ladies]


def _deal(state: State, hands: tuple[Hand, ...]) -> Result:
    require(not state.hands, "cards are dealt again only when every player in the game has played")
    sizes = _hand_sizes(state)
    require(
        list(map(len, hands)) == sizes,
        f"each player in the game is dealt {max(sizes)} cards, and the others none",
    )
    require(Counter(chain(*hands)) <= Counter(DECK), "a deal holds no more copies than the deck")
    return replace(state, hands=hands, plays=(None,) * state.seats), ()


def _play(state: State, seat: int, gifts: Gifts) -> Result:
    require(state.hands, "cards are dealt before they are played")
    require(seat in state.living, "only a player who is still in the game plays")
    require(seat in state.actors, "a player plays once a turn")
    require(
        [gift is not None for gift in gifts] == [lady.alive for lady in state.ladies],
        "a player gives one card to each player in the game, and none to those who are out",
    )
    require(
        Counter(filter(None, gifts)) <= Counter(state.hands[seat]),
        "a player gives only cards from that player’s own hand",
    )
    state = replace(state, plays=with_item(state.plays, seat, gifts))
    return (state, ()) if state.actors else _end_turn(state)


def _end_turn(state: State) -> Result:
    piles = {seat: _turn_over(state, seat) for seat in state.living}
    after = tuple(
        piles[seat].after if lady.alive else lady for seat, lady in enumerate(state.ladies)
    )
    reveal = Reveal(state.turn, state.ladies, state.plays, tuple(piles.values()), after)
    state, reveal = talk_rules.disclose(state, reveal)
    state = replace(state, ladies=after, hands=(), plays=(), reveals=(*state.reveals, reveal))
    if outcome := outcome_of(state):
        return replace(state, outcome=outcome), (reveal,)
    return state, (reveal, Tied(leaders(after))) if reveal.turn >= state.turns else (reveal,)


def _turn_over(state: State, seat: int) -> Pile:
    sent = {
        sender: card for sender, gifts in enumerate(state.plays) if gifts and (card := gifts[seat])
    }
    senders = sorted(sent, key=lambda sender: ORDER[sent[sender]])
    weight = state.ladies[seat].weight
    return Pile(seat, weight, tuple(senders), resolve(weight, sent.values()).effects)


def outcome_of(state: State) -> Outcome | None:
    """How the game ends after its latest reveal, or None if it goes on."""
    if not state.living:
        return Outcome((), "no survivor")
    if len(state.living) == 1:
        return Outcome(state.living, "sole survivor")
    if len(state.reveals) >= state.turns and len(nearest := leaders(state.ladies)) == 1:
        return Outcome(nearest, "nearest")
    return None


def standing(state: State) -> dict[str, Any]:
    return {
        "weights": [lady.weight for lady in state.ladies],
        "alive": [lady.alive for lady in state.ladies] or [True] * state.seats,
    }


def describe_seat(state: State, seat: int) -> str:
    if not state.ladies:
        return "waiting to begin"
    lady = state.ladies[seat]
    return f"at {lady.weight}" if lady.alive else f"out at {lady.weight}"
