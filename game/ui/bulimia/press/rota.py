"""A game's rota: for each kind of story, a digit that says which of its wordings comes first.

Wordings are used in turn, so a game that starts where the last one stopped gets those shown least
lately. The rota is in the record, so every phone prints the same sheet.
"""

from collections.abc import Mapping
from random import Random
from string import digits

Wordings = Mapping[str, tuple[str, ...]]

# Records hold a digit for each of these, by its place: add at the end, and never reorder.
STEMS = (
    "news.winner", "news.sole-survivor", "news.no-survivor", "news.tie", "news.exploded",
    "news.wasted_away", "news.own-exit", "news.parting-shot", "news.betrayal", "news.double-cross",
    "news.desertion", "news.no-show", "news.ambush", "news.near-miss", "news.brink", "news.ripe",
    "news.toppled", "news.bullseye", "news.comeback", "news.surge", "news.plunge", "news.doctors",
    "news.own-goal", "news.standstill", "news.refused", "news.leader", "news.quiet",
    "obituary.exploded", "obituary.wasted_away",
)  # fmt: skip


def first(rng: Random) -> str:
    """A random rota, for a game that follows no other."""
    return "".join(rng.choices(digits, k=len(STEMS)))


def starts(rota: str) -> dict[str, int]:
    """The number of the first wording to print, for each stem that has a digit."""
    return {stem: int(it) for stem, it in zip(STEMS, rota, strict=False) if it in digits}


def after(rota: str, used: Mapping[str, int], wordings: Wordings) -> str:
    """The rota for the next game, once this one has used so many wordings of each stem."""
    start = starts(rota)
    return "".join(
        str((start.get(stem, 0) + used.get(stem, 0)) % len(wordings[stem])) for stem in STEMS
    )
