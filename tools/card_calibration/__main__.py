"""`python -m tools.card_calibration`: what the card advice says, beside what happens.

A row begins with its share of the figures. Each cell is the percentage said, the percentage that
came about, and the standard error of the gap. A gap of over 5 points is marked `?`, or `!` if it is
also over three standard errors. Any `!` in a figure that is marked reliable fails the check, and so
does calling the expert unsound.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from math import isinf
from statistics import fmean

from tools.card_calibration import measure
from tools.card_calibration.games import Game
from tools.card_calibration.measure import LIMIT, UNRELIABLE, Band, Sample

DESIGNS = ("random", "greedy", "normal", "climber")  # no number was fitted to `climber`
GAMES = 500
GAMES_FOR_EACH_VERDICT_GAME = 20
STRATEGIES = ("expert", "normal", "easy", "random")
SOUND = 0.95  # the least share of the expert's plays


def report(count: int) -> bool:
    passed, everything = [], list[Game]()
    for design in DESIGNS:
        everything += (games := list(measure.coached_games(design, count)))
        passed += [
            _print_bands(f"advise, {design}", measure.chance_samples(games)),
            _print_verdicts(design, count // GAMES_FOR_EACH_VERDICT_GAME),
        ]
    careless = measure.chance_samples(everything, careless=True)
    return _print_bands("advise, careless plays", careless) and all(passed)


def _print_bands(title: str, samples: Iterable[Sample]) -> bool:
    every, failed = list(samples), False
    for stage in (UNRELIABLE, "early", "late"):
        if found := [it for it in every if it.stage == stage]:
            for kind, split in (("0–20…", measure.by_width), ("fifths", measure.by_count)):
                bands, share = split(found), len(found) / len(every)
                print(f"{title:22}{stage:9}{share:4.0%} {kind:7}", *map(_cell, bands), flush=True)
                failed |= stage != UNRELIABLE and any(it and it.fails for it in bands)
    return not failed


def _cell(band: Band | None) -> str:
    if band is None or isinf(band.noise):
        return f"{f'({band.games} games)' if band else '':>16}"
    mark = "!" if band.fails else "?" if band.gap > LIMIT else " "
    return f"{100 * band.said:5.1f}{100 * band.happened:5.1f} ±{100 * band.noise:3.1f}{mark}"


def _print_verdicts(design: str, count: int) -> bool:
    sound = {}
    for strategy, costs in measure.costs(design, count, STRATEGIES).items():
        sound[strategy] = fmean(not cost for cost in costs)
        print(
            f"{strategy} among {design}: {sound[strategy]:.0%} of {len(costs)} hands sound,",
            f"mean cost {100 * fmean(costs):.2f} points",
        )
    return sound["expert"] >= SOUND


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="against each design")
    if (games := parser.parse_args().games) < GAMES_FOR_EACH_VERDICT_GAME:
        parser.error(f"the check needs at least {GAMES_FOR_EACH_VERDICT_GAME} games")
    sys.exit(not report(games))
