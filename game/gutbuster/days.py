"""The dates of dailies, each as text such as "2027-01-10", which sorts by time."""

import re
from collections.abc import Container
from datetime import date, timedelta
from urllib.parse import unquote

from game.core.errors import MalformedError

EPOCH = date(1970, 1, 1)
FIRST_ZONE_MS = 14 * 3_600_000  # how far the first time zone, Kiribati's, is ahead of UTC
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def read(text: str) -> str | None:
    """The date in what follows `#daily` in a link, or None if the link is bare.

    Chat apps encode links again and add to their ends, so a tail is ignored.
    """
    text = unquote(unquote(text))
    if not text[:1].isalnum():
        return None
    try:
        return date.fromisoformat("".join(re.findall(r"^\d{4}-\d\d-\d\d(?!\d)", text))).isoformat()
    except ValueError:
        raise MalformedError("its date was damaged or cut short") from None


def latest_anywhere(epoch_ms: float) -> str:
    """The latest date that is today somewhere on Earth."""
    return (EPOCH + timedelta(milliseconds=epoch_ms + FIRST_ZONE_MS)).isoformat()


def before(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()


def week_to(day: str) -> list[str]:
    """The seven days that end with this one."""
    return [before(day, days) for days in reversed(range(len(WEEKDAYS)))]


def weekday(day: str) -> str:
    return WEEKDAYS[date.fromisoformat(day).weekday()]


def run_of(played: Container[str], today: str) -> int:
    """How many days in a row were played, up to today, or up to yesterday if today's is to come."""
    day, run = today if today in played else before(today), 0
    while day in played:
        day, run = before(day), run + 1
    return run
