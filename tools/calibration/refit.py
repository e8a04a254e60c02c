"""`python -m tools.calibration.refit`: fit the estimates' correction afresh.

The experts start with no correction. Each round they play by the last fit, and the next is made
from all the games so far. Tables that share a network (3 and 4 players) must be named together.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np

from game.gutbuster.solver import correction, turn, win_chance
from game.gutbuster.solver.correction import OUTPUTS, Layer
from game.gutbuster.solver.final_round import is_final_round
from game.gutbuster.solver.forecast import forecast
from game.gutbuster.solver.situation import nearness, situation
from tools.calibration.network import Array, Network, examples
from tools.calibration.play_out import PlayOut, play_out
from tools.calibration.positions import TABLES, draw, kinds
from tools.fitted import GAME, write_numbers

Networks = Mapping[str, tuple[Layer, ...]]

GAMES = (7, 14, 40, 110)  # in each round, of each kind of position
PASSES = 40
RATE = 0.01
TRUST = 0.5  # in the next turn's estimate, against the rest of the game: less noise, more bias

# How many times as many games start so: more where the first guess is worse.
EMPHASIS = {
    "4 players": 3,
    "teams": 2.5,
    "3 players": 2,
    "2 players": 0.5,
    "Ambassador": 0.7,
    "Ambassador teams": 0.4,
    "opening": 0.5,
    "sweats": 3,
    "near the end": 2,
    "last turns": 2,
}

NO_CORRECTION: Networks = dict.fromkeys(correction.NETWORKS, ((), ((),) * OUTPUTS))


def refit(
    path: Path, tables: Collection[str], games: Sequence[int] = GAMES, passes: int = PASSES
) -> None:
    shipped, networks, played = correction.NETWORKS, NO_CORRECTION, []
    for number, count in enumerate(games):
        play_by(networks)
        played += play(tables, count, Random(f"fit {number}"))
        networks = fit(played, passes)
        turns = sum(len(game.openings) for game in played)
        print(f"Fitted to {len(played):,} games of {turns:,} turns", flush=True)
    write_numbers(path, {**shipped, **networks})


def play_by(networks: Networks) -> None:
    correction.NETWORKS = dict(networks)
    correction.curve.cache_clear()
    turn._solved_turn.cache_clear()


def play(tables: Collection[str], count: int, rng: Random) -> list[PlayOut]:
    starts = [
        draw(table, moment, rng)
        for table, moment in kinds()
        if table in tables
        for _ in range(round(count * EMPHASIS.get(table, 1) * EMPHASIS.get(moment, 1)))
    ]
    return [play_out(start, rng, to_the_end=False) for start in starts if not is_final_round(start)]


def fit(played: list[PlayOut], passes: int) -> Networks:
    """There is a row for each side at each turn, and one for its result."""
    chances: list[float] = []
    luck: list[float] = []
    turns_left: list[int] = []
    moments: list[int] = []  # the same for the rows of one position
    by_stage = defaultdict(list)
    for game in played:
        first_row = len(chances)
        for index, side in enumerate(game.openings[0].sides):
            for state, by_side in zip(game.openings, game.luck, strict=True):
                forecasts = {side: forecast(state, side) for side in state.sides}
                (guess,) = win_chance.first_guesses(state, side[0], forecasts, range(1))
                if 0 < guess < 1 and not win_chance.needs_no_correction(state, forecasts):
                    stage, features = situation(state, side[0], forecasts)
                    (near,) = nearness(state, side[0], range(1))
                    by_stage[stage].append((len(chances), features, guess, near))
                chances.append(guess)
                luck.append(by_side[index])
            chances.append(game.result[index])
            luck.append(0)
            turns_left += range(len(game.openings), -1, -1)
            moments += range(first_row, first_row + len(game.openings) + 1)
    estimates, learners = np.array(chances), {}
    for stage, found in sorted(by_stage.items()):
        rows, *columns = map(list, zip(*found, strict=True))
        learners[stage] = np.array(rows), Network(examples(*columns))
    for done in range(passes):
        shares = estimates / np.bincount(moments, estimates)[moments]  # sides add up to one
        targets = _targets(shares, np.array(luck), np.array(turns_left))
        for places, network in learners.values():
            network.learn(targets[places], RATE * (1 - done / passes) ** 2)
            estimates[places] = network.chances()
    return {stage: network.stored() for stage, (_, network) in learners.items()}


def _targets(estimates: Array, luck: Array, turns_left: Array) -> Array:
    """What each row led to, less the luck on the way, as in TD(λ)."""
    targets = estimates.copy()
    for left in range(1, turns_left.max() + 1):
        rows = np.flatnonzero(turns_left == left)
        targets[rows] = TRUST * estimates[rows + 1] + (1 - TRUST) * targets[rows + 1] - luck[rows]
    return targets


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--table", action="append", choices=TABLES, help="all, by default")
    refit(GAME / correction.FITTED_FILE, parser.parse_args().table or TABLES)
