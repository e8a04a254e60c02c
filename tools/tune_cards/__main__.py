"""Learn the shrewd style by self-play, then the prospects in every company, and write them out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from game.bulimia.bots import fitted
from game.bulimia.bots.styles import STYLES, Style, Table, learned_taste
from game.bulimia.state import FULL_GAME
from tools.tune_cards import fit
from tools.tune_cards.practice import Lesson, lessons

ROUNDS = 6
ROUND_LESSONS = (1500, 600, 200, 100, 100)  # by turns to go
FINAL_LESSONS = (4000, 2000, 1000, 600, 600)

Tastes = Mapping[tuple[bool, bool], Table]

HEADER = '''"""Written by `python -m tools.tune_cards`. `styles.py` says what the numbers mean."""

# ruff: noqa: E501
# fmt: off
'''


def main() -> None:
    rng = Random(0)
    tastes = self_play(rng)
    shrewd = Style(partial(learned_taste, tastes), ())
    prospects = {}
    for name, company in {**STYLES, "shrewd": shrewd}.items():
        print(f"prospects in {name} company", flush=True)
        prospects[name], _ = work_backwards(shrewd, company, FINAL_LESSONS, rng)
    Path(fitted.__file__).write_text("\n".join(source(tastes, prospects)) + "\n")


def self_play(rng: Random) -> Tastes:
    """Fictitious play: each round answers a style fitted to all the answers before it."""
    style = STYLES["casual"]
    taught: list[Lesson] = []
    for number in range(1, ROUNDS + 1):
        print(f"self-play, round {number} of {ROUNDS}", flush=True)
        taught += work_backwards(style, style, ROUND_LESSONS, rng)[1]
        tastes = {
            (own, last): fit.taste([x for x in taught if (x.view.turn == FULL_GAME) == last], own)
            for own, last in product((True, False), repeat=2)
        }
        style = Style(partial(learned_taste, tastes), ())
    return tastes


def work_backwards(
    own: Style, company: Style, counts: Sequence[int], rng: Random
) -> tuple[list[Table], list[Lesson]]:
    """The last turn needs no prospects. Its chances give those for the turn before, and so on."""
    prospects: list[Table] = []
    taught: list[Lesson] = []
    for turns_to_go, count in enumerate(counts):
        batch = list(lessons(own, replace(company, prospects=prospects), turns_to_go, count, rng))
        prospects.append(fit.prospects(batch))
        taught += batch
    return prospects, taught


def source(tastes: Tastes, prospects: Mapping[str, Sequence[Table]]) -> Iterator[str]:
    yield HEADER
    yield "# By company, then by turns to go from 1: her strength at each weight, and a rival's."
    yield "PROSPECTS: dict[str, tuple[tuple[tuple[int, ...], ...], ...]] = {"
    for name, tables in prospects.items():
        yield f'    "{name}": ('
        yield from (f"        ({own},\n         {rival})," for own, rival in tables)
        yield "    ),"
    yield "}\n"
    yield "# By (for herself, on the last turn): a row for each weight, a column for each card."
    yield "TASTES: dict[tuple[bool, bool], tuple[tuple[int, ...], ...]] = {"
    for key, table in tastes.items():
        yield f"    {key}: ("
        yield from (f"        {row}," for row in table)
        yield "    ),"
    yield "}"


if __name__ == "__main__":
    main()
