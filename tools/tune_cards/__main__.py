"""Play against each style of rivals, refitting after every round, and write styles.json."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from game.bulimia.bots import evaluation
from game.bulimia.bots.styles import (
    FITTED_FILE,
    OUTCOMES,
    STYLES,
    THINKING,
    Preferences,
    Style,
    learned_preference,
    place_of,
)
from game.bulimia.state import FULL_GAME, STARTING_WEIGHTS
from game.core.bots import finish
from tools.fitted import GAME, write_numbers
from tools.tune_cards import fit, self_play
from tools.tune_cards.fit import PlayedHands
from tools.tune_cards.self_play import SEATS, Array, Mind

ROUNDS = 8
REMEMBERED = 4  # rounds: older chances came from worse fits
HANDS = 12_000  # in each turn of a round
DEALS = 60
RANDOM_PLAYS = 0.1
# The style that each thinker takes her rivals to have, and her deals. None assumes casual: that
# is `normal`, who is kept for testing.
THINKERS = {"random": 12, "greedy": 30, "shrewd": 24}
HORIZON = 3  # turns to go; looking further ahead won no more games

Round = list[PlayedHands]  # by turns to go


def tune(path: Path, round_count: int = ROUNDS, hands: int = HANDS) -> None:
    self_play.seed(0)
    rng = np.random.default_rng(0)
    learned: dict[str, Style] = {}
    preferences: dict[str, Preferences] = {}
    for name, rivals in STYLES.items():
        if rivals is THINKING:
            continue
        # The shrewd style is the expert's own: learned at a table of experts, starting as casual.
        style = Style(STYLES["casual" if name == "shrewd" else name].preference, ())
        rounds: list[Round] = []
        for number in range(1, round_count + 1):
            rounds.append(play_round(style, SEATS if name == "shrewd" else 1, hands, rng))
            recent = [join([turns[n] for turns in rounds[-REMEMBERED:]]) for n in range(HORIZON)]
            style = replace(style, values=tuple(map(fit.value, recent)))
            if name == "shrewd":
                preferences[name] = fit_preferences(rounds)
                style = replace(style, preference=partial(learned_preference, preferences[name]))
            chance = rounds[-1][0].chances.mean()
            print(f"{name}, round {number}: she rates her last hand at {chance:.1%}", flush=True)
        learned[name] = style
    preferences["thinking"] = watch_thinkers(learned, hands)
    values = {name: style.values for name, style in learned.items()}
    write_numbers(path, {"values": values, "preferences": preferences})


def watch_thinkers(styles: Mapping[str, Style], hands: int) -> Preferences:
    self_play.seed(0)
    rng = np.random.default_rng(0)
    return fit_preferences(
        [play_round(styles[name], SEATS, hands, rng, deals) for name, deals in THINKERS.items()]
    )


def play_round(rivals: Style, minds: int, hands: int, rng: Array, thinkers_deals: int = 0) -> Round:
    """One seat thinks, or all do: as the expert, or with so many deals, for this turn alone."""
    weights = rng.choice(list(map(place_of, STARTING_WEIGHTS)), (hands // minds, SEATS))
    weights[::3, -1] = 0  # a third of the games have five seats
    turns = []
    for turns_to_go in reversed(range(FULL_GAME)):
        first = mind(rivals, thinkers_deals or DEALS, 0 if thinkers_deals else turns_to_go)
        others = first if minds == SEATS else first._replace(deals=0)
        after, *results = self_play.play_turn(weights, first, others)
        turns.append(join([seen_from(seat, weights, *results) for seat in range(minds)]))
        weights = after
    return turns[::-1]


def mind(rivals: Style, deals: int, turns_to_go: int) -> Mind:
    last = turns_to_go == 0
    appeals = [
        [list(rivals.appeal(weight, own, last).values()) for weight in OUTCOMES]
        for own in (False, True)
    ]
    ahead = rivals.values and not last
    value = finish(evaluation.ahead({rivals: 1}, turns_to_go) if ahead else evaluation.at_end())
    own_factor, rival_factor = np.float32(value.own_factor), np.float32(value.rival_factor)
    return Mind(np.array(appeals), deals, own_factor, rival_factor.T.copy(), RANDOM_PLAYS)


def seen_from(seat: int, weights: Array, chances: Array, hands: Array, gifts: Array) -> PlayedHands:
    played = chances[:, seat] >= 0
    return PlayedHands(
        np.roll(weights[played], -seat, axis=1),
        chances[played, seat],
        hands[played, seat],
        np.roll(gifts[played, seat], -seat, axis=1),
    )


def join(played: Sequence[PlayedHands]) -> PlayedHands:
    return PlayedHands(*map(np.concatenate, zip(*played, strict=True)))


def fit_preferences(rounds: Sequence[Round]) -> Preferences:
    """From every round so far, as in fictitious play: answering the last alone goes in circles."""
    by_last = {
        True: join([turns[0] for turns in rounds]),
        False: join([played for turns in rounds for played in turns[1:]]),
    }
    return [[fit.preference(by_last[last], own) for last in (False, True)] for own in (False, True)]


if __name__ == "__main__":
    tune(GAME / FITTED_FILE)
