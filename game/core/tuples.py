from typing import TypeVar

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items[index] = item`, for frozen values."""
    return (*items[:index], item, *items[index + 1 :])
