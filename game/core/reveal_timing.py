"""The beats in which an unwatched play is shown."""

from typing import NamedTuple


class RevealTiming(NamedTuple):
    lengths: tuple[float, ...] = (0,)  # in milliseconds
    held: int | None = None  # the beat that a tap may end early, for everyone
