"""A number, and whether a screen may print it."""

from typing import NamedTuple


class Figure(NamedTuple):
    """A chance from 0 to 1, or a difference between two chances.

    One that is not `reliable` is a best guess about players who have not been seen enough. It may
    be drawn, or choose between words such as "likely" and "unlikely", but is not to be printed.
    """

    value: float
    reliable: bool
