"""`python -m tools.tables`: solve the game, write the value files, print the headline values."""

import json
import zlib
from itertools import product
from pathlib import Path

import numpy as np

import game
from game.gutbuster import value_files
from game.gutbuster.state import AMBASSADOR_ROUNDS, TARGET, TOKENS, Options
from tools.tables import duel, solo
from tools.tables.turn import Array

GAME = Path(game.__file__).parent
OFF_AND_ON = (False, True)


def main() -> None:
    print(f"Pig: the first player wins {duel.pig():.4f}")
    for big_bite, speed_eater, spicy in product(OFF_AND_ON, repeat=3):
        write_solo(Options(big_bite=big_bite, speed_eater=speed_eater, spicy=spicy), GAME)
    for big_bite, last_call in product(OFF_AND_ON, repeat=2):
        write_duel(Options(big_bite=big_bite, last_call=last_call), GAME)


def write_solo(options: Options, folder: Path) -> None:
    expected_bites, expected_turns = solo.expected_bites(options), solo.expected_turns(options)
    content = value_files.SoloValues(
        catch_up=[[float(f"{chance:.4g}") for chance in row] for row in solo.catch_up(options)],
        expected_bites=expected_bites.round(6).tolist(),
        expected_turns=expected_turns.round(4).tolist(),
    )
    _write(
        folder / value_files.solo_name(options),
        json.dumps(
            dict(zip(value_files.SOLO_KEYS, content, strict=True)), separators=(",", ":")
        ).encode(),
        f"Ambassador {expected_bites[TOKENS, AMBASSADOR_ROUNDS]:.3f} bites, "
        f"{expected_bites[0, AMBASSADOR_ROUNDS]:.3f} with no tokens; "
        f"{expected_turns[TOKENS, TARGET]:.3f} rounds to {TARGET}",
    )


def write_duel(options: Options, folder: Path) -> None:
    chances = duel.duel(options)
    planes = chances.reshape(-1, TARGET, TARGET)
    summary = f"the first seat wins {chances[0, TOKENS, TOKENS, 0, 0]:.4f}"
    _write(folder / value_files.duel_name(options), b"".join(map(_pack, planes)), summary)


def _pack(plane: Array) -> bytes:
    """Differences along both scores are tiny, and deflate best with the low bytes kept together."""
    units = np.rint(plane * value_files.DUEL_UNITS)
    differences = np.diff(np.diff(units, axis=0, prepend=0), axis=1, prepend=0)
    pairs: bytes = (differences + value_files.DUEL_BIAS).astype("<i2").tobytes()
    return pairs[0::2] + pairs[1::2]


def _write(path: Path, content: bytes, summary: str) -> None:
    size = path.write_bytes(zlib.compress(content, 9))
    print(f"{path.name} ({size:,} bytes): {summary}", flush=True)


if __name__ == "__main__":
    main()
