"""A helper for changing tuples."""

from typing import TypeVar

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of the tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
