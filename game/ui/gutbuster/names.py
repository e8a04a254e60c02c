"""Invented names for eaters, and the bots' characters and remarks."""

from typing import NamedTuple

from game.ui.gutbuster.lines import read_lines

APART = 6  # rounds before a bot reaches a line that its neighbour has used


class Character(NamedTuple):
    name: str
    manner: str
    on_banking: list[str]  # its own two remarks, beside those of its level
    on_busting: list[str]


CAST, REMARKS = read_lines("cast"), read_lines("remarks")
EATERS: tuple[str, ...] = tuple(CAST["eaters"])


def bot_of(level: str, avatar: int) -> Character:
    """The character for a level and an avatar: each always has the same animal's face.

    A stand-in's avatar may be beyond the cast, and then wraps round.
    """
    characters = CAST["bots"][level]
    return Character(**characters[avatar % len(characters)])


def remark(level: str, avatar: int, banking: bool, number: int) -> str:
    """What a bot says as its turn ends.

    Consecutive numbers give different lines, and the bot's own two lines are spread among those of
    its level.
    """
    bot = bot_of(level, avatar)
    own = bot.on_banking if banking else bot.on_busting
    shared: list[str] = REMARKS["banking" if banking else "busting"][level]
    half = len(shared) // 2
    lines = (own[0], *shared[:half], own[1], *shared[half:])
    return lines[(number + APART * avatar) % len(lines)]
