"""Checks on JSON values from outside, which may be anything."""

import json
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from game.core.errors import MalformedError, WrongValueError

T = TypeVar("T")

KINDS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}
LONGEST_QUOTE = 40


def quote(value: object) -> str:
    """A value for an error message: short, on one line, and harmless in a terminal."""
    text = json.dumps(value, default=str)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def expect(value: object, kind: type[T], what: str) -> T:
    # Not isinstance: to Python, true is a whole number.
    if type(value) is not kind:
        complaint = f"{what} must be {KINDS[kind]}"
        raise WrongValueError(f"{complaint}, not {quote(value)}", complaint=complaint)
    return value


def expect_text(value: object, longest: int, what: str) -> str:
    text = expect(value, str, what)
    if len(text) > longest:
        raise MalformedError(f"{what} is longer than the limit of {longest} characters")
    return text


def expect_one_of(value: object, known: Collection[str], what: str) -> str:
    name = expect(value, str, what)
    if name not in known:
        raise WrongValueError(f"unknown {what} {quote(name)}", complaint=f"unknown {what}")
    return name


def expect_field(fields: Mapping[str, Any], name: str, kind: type[T]) -> T:
    if name not in fields:
        raise MalformedError(f'"{name}" is missing')
    return expect(fields[name], kind, f'"{name}"')
