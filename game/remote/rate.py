"""A limit on how often something may happen."""

from collections.abc import Callable


class Rate:
    """Allows so many a second, and up to two seconds' worth at once."""

    def __init__(self, each_second: float, now: Callable[[], float]) -> None:
        self._each_second, self._now = each_second, now
        self._left, self._counted_at = 2 * each_second, now()

    def allows(self, many: int = 1) -> bool:
        now = self._now()
        earned = (now - self._counted_at) / 1000 * self._each_second
        self._left, self._counted_at = min(self._left + earned, 2 * self._each_second), now
        if allowed := self._left >= many:
            self._left -= many
        return allowed
