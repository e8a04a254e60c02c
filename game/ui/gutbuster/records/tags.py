"""The tags that mark a dice game as a daily or a challenge, and say what it counts for."""

from game.core.record import Record
from game.gutbuster.seeded import day_of
from game.gutbuster.solo import solo_of
from game.ui.gutbuster.attempts import Standing
from game.ui.toolkit.phrases import day


def tags_of(record: Record, standing: Standing) -> list[str]:
    if date := day_of(record):
        kind = "daily" if record.date.startswith(date) else f"daily of {day(date)}"
    else:
        kind = "challenge" if solo_of(record).rival else ""
    return [tag for tag in (kind, standing.value) if tag]
