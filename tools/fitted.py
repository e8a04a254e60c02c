"""Writes fitted numbers as the JSON that the game reads."""

import json
from collections.abc import Mapping
from pathlib import Path

GAME = Path(__file__).parents[1] / "game"


def write_numbers(path: Path, numbers: Mapping[str, object]) -> None:
    """Write one row of numbers to a line, so that a change can be read in a diff."""
    text = json.dumps(numbers, separators=(",", ":"))
    path.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")
