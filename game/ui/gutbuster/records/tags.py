"""The tags that mark a dice game as a daily, a challenge or practice."""

from game.core.record import Record
from game.gutbuster.seeded import is_daily
from game.gutbuster.solo import solo_of


def tags_of(record: Record) -> list[str]:
    kind = "daily" if is_daily(record) else "challenge" if solo_of(record).rival else None
    return [tag for tag in (kind, solo_of(record).practice and "practice") if tag]
