"""Small helpers for writing sentences."""

import re
from collections.abc import Iterable

from game.core.record import Record
from game.core.seating import SeatChanged, Seating, TakeOver, read_seat_move
from game.ui.toolkit.names import isolated

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def listed(words: Iterable[str]) -> str:
    """The words as a list in a sentence: "a, b and c"."""
    *others, last = [*words] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def seat_changed(event: SeatChanged) -> str:
    return f"{isolated(event.after)} takes over from {isolated(event.before)}."


def coached_note(record: Record, seating: Seating) -> str:
    """Who had the coach's advice, if anyone did. With one person in the game, it names nobody."""
    if not record.coached:
        return ""
    first = Seating.opening(record).holders
    passed_on = {
        move.seat
        for move in map(read_seat_move, record.moves)
        if isinstance(move, TakeOver) and first[move.seat].person not in ("", move.person)
    }  # the mark is the seat's, and does not say which of its people had the advice
    names = [
        f"{isolated(first[seat].name)}’s seat"
        if seat in passed_on
        else isolated(seating.holders[seat].name)
        for seat in record.coached_seats
    ]
    alone = not passed_on and sum(bool(holder.person) for holder in seating.holders) <= 1
    return "coached" if alone else f"{listed(names)} coached"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def signed(number: float, decimals: int = 0) -> str:
    size = f"{abs(number):.{decimals}f}"
    return size if not float(size) else f"+{size}" if number > 0 else f"−{size}"


def day(date: str) -> str:
    """A date such as "9 Mar 2026" from "2026-03-09T20:15", or "Undated" if it is unreadable."""
    try:
        year, month, number = map(int, date[:10].split("-"))
        return f"{number} {MONTHS[month - 1]} {year}"
    except (ValueError, IndexError):
        return "Undated"


def day_and_time(date: str) -> str:
    time = re.match(r"T(\d\d:\d\d)", date[10:])
    return f"{day(date)}, {time[1]}" if time else day(date)
