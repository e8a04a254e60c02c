"""Players' own words, made fit to show."""

from collections.abc import Iterable

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0))
_DIRECTION_OVERRIDES = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
_TO_SPACES = dict.fromkeys((*_CONTROLS, *_DIRECTION_OVERRIDES), " ")
_INVISIBLE = " \u00ad\u200b\u200c\u200d\u200e\u200f\u2060\u2800\u3164\ufe0f\ufeff"


def plain(text: str) -> str:
    """The text on one line, without control characters or overrides of the writing direction."""
    whole = text.encode(errors="replace").decode()  # half a surrogate pair cannot be printed
    line = " ".join(whole.translate(_TO_SPACES).split())
    return line if line.strip(_INVISIBLE) else ""


def name_key(name: str) -> str:
    """The form in which names are compared, so that case does not matter."""
    return name.casefold()


def distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    """The names, cleaned and made unique: a blank becomes "Player 3", and a second Ada "Ada 2"."""
    chosen: dict[str, str] = {}
    for number, typed in enumerate(names, start=1):
        name = wanted = plain(typed) or f"Player {number}"
        copy = 1
        while name_key(name) in chosen:
            copy += 1
            name = f"{wanted} {copy}"
        chosen[name_key(name)] = name
    return tuple(chosen.values())
