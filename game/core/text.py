"""Players' own words, made fit to show."""

from collections.abc import Iterable
from unicodedata import category, normalize

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0))
_DIRECTION_OVERRIDES = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
_TO_SPACES = dict.fromkeys((*_CONTROLS, *_DIRECTION_OVERRIDES), " ")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that are drawn as nothing
_VARIANT_MARKS = "\u034f\ufe0e\ufe0f"
_LOOK_ALIKES = {  # what one keyboard types, and what another does for the same sign or letter
    **dict.fromkeys("‘’ʼ´`", "'"),
    **dict.fromkeys("‐‑–", "-"),
    "\u064a": "\u06cc",  # Arabic and Persian yeh
    "\u0643": "\u06a9",  # and kaf
    "ş": "ș",
    "ţ": "ț",
}
_KEYBOARD_VARIANTS = str.maketrans(_LOOK_ALIKES | dict.fromkeys(_BLANK_LETTERS + _VARIANT_MARKS))


def plain(text: str) -> str:
    """The text on one line, without control characters or overrides of the writing direction.

    It is empty if there would be nothing to see.
    """
    whole = text.encode(errors="replace").decode()  # half a surrogate pair cannot be printed
    line = " ".join(whole.translate(_TO_SPACES).split())
    return line if any(map(_is_visible, line)) else ""


def _is_visible(character: str) -> bool:
    kind = category(character)
    return kind != "Cf" and kind[0] not in "MZ" and character not in _BLANK_LETTERS


def name_key(name: str) -> str:
    """The form in which names are compared: the same for any two that read the same."""
    if not name.isascii():
        shown = "".join(it for it in name.translate(_KEYBOARD_VARIANTS) if category(it) != "Cf")
        name = normalize("NFKC", shown)
    return " ".join(name.casefold().translate(_KEYBOARD_VARIANTS).split())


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
