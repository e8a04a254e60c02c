"""`python -m tools.calibration`: the estimates' error in each kind of position, in points.

Beside it is the error without the fitted correction, against the same play-outs. It fails if any
kind is out by more than the limit.
"""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import fmean, stdev

from tools.calibration.measure import LIMIT, Trial, root_mean_square, trials, uncorrected
from tools.calibration.positions import kinds

POSITIONS = 18
LONG_SHOT = 0.1


def report(positions: int) -> bool:
    by_table, errors = defaultdict[str, list[Trial]](list), []
    print(f"{'kind':32}{'error':>7}{'worst':>7}{'noise':>7}{'uncorrected':>13}{'worst':>7}")
    with ProcessPoolExecutor() as pool:
        pending = {kind: pool.submit(trials, *kind, positions) for kind in kinds()}
        for (table, moment), future in pending.items():
            found = future.result()
            errors.append(_print_row(f"{table}, {moment}", found))
            by_table[table] += found
    everything = [trial for found in by_table.values() for trial in found]
    _print_row("all", everything)
    for table, found in by_table.items():
        _print_long_shots(table, found)
    luck = [game for trial in everything for game in trial.luck]
    spread = stdev(luck) / sqrt(len(luck))
    print(f"{len(luck):,} play-outs: luck averaged {fmean(luck):.2%} ± {spread:.2%}")
    return max(errors) <= LIMIT


def _print_row(title: str, found: list[Trial]) -> float:
    errors = [trial.error for trial in found]
    error, noise = root_mean_square(errors), root_mean_square(trial.noise for trial in found)
    plain = [uncorrected(trial).error for trial in found]
    print(
        f"{title:32}{100 * error:7.1f}{100 * max(errors):7.1f}{100 * noise:7.1f}"
        f"{100 * root_mean_square(plain):13.1f}{100 * max(plain):7.1f}",
        flush=True,
    )
    return error


def _print_long_shots(table: str, found: list[Trial]) -> None:
    """A long shot can be out by a factor of two and still be within the limit."""
    pairs = (pair for trial in found for pair in zip(trial.estimated, trial.played, strict=True))
    if long_shots := [pair for pair in pairs if 0 < pair[0] < LONG_SHOT]:
        estimated, played = map(fmean, zip(*long_shots, strict=True))
        print(f"{table}: {len(long_shots)} long shots given {estimated:.1%} won {played:.1%}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=POSITIONS, help="of each kind")
    sys.exit(not report(parser.parse_args().positions))
