"""What the layers below the screens report when something goes wrong. They never word it."""

from typing import Literal, NamedTuple

from game.core.errors import RecordError

MishapKind = Literal[
    "storage refused",
    "storage wiped",
    "save overwritten",
    "overtaken",
    "too long",
    "no bot data",
    "bad settings",
    "bad file",
    "bad people in file",
    "bad game in file",
    "bad settings in file",
]


class Mishap(NamedTuple):
    kind: MishapKind
    error: RecordError | None = None
    number: int = 0  # of a game in a file, or a limit
