"""The dice game's stock lines, which a writer can edit in the JSON files of this folder."""

from typing import Any

from game.core import data


def read_lines(name: str) -> Any:
    return data.read_json(f"ui/gutbuster/lines/{name}.json")
