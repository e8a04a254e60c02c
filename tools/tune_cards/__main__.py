"""Practise in each kind of company, refitting the tables after every round, and write them out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from game.bulimia.bots import fitted, prospects
from game.bulimia.bots.styles import OUTCOMES, STYLES, Style, Tastes, learned_taste, place_of
from game.bulimia.state import FULL_GAME, STARTING_WEIGHTS
from game.core.bots import finish
from tools.tune_cards import fit, practice
from tools.tune_cards.fit import Lessons
from tools.tune_cards.practice import SEATS, Array

ROUNDS = 8
REMEMBERED = 4  # rounds: older chances came from worse tables
HANDS = 12_000  # in each turn of a round
HORIZON = 3  # turns to go; looking further ahead won no more games

Round = list[Lessons]  # by turns to go


def main() -> None:
    practice.seed(0)
    rng = np.random.default_rng(0)
    learned = {}
    for name, company in STYLES.items():
        # The shrewd style is the expert's own: learned at a table of experts, starting as casual.
        self_play = name == "shrewd"
        style = Style(STYLES["casual"].taste if self_play else company.taste, ())
        rounds: list[Round] = []
        for number in range(1, ROUNDS + 1):
            rounds.append(play_round(style, SEATS if self_play else 1, rng))
            recent = [join([turns[n] for turns in rounds[-REMEMBERED:]]) for n in range(HORIZON)]
            style = replace(style, prospects=tuple(map(fit.prospects, recent)))
            if self_play:
                tastes = fit_tastes(rounds)
                style = replace(style, taste=partial(learned_taste, tastes))
            chance = rounds[-1][0].chances.mean()
            print(f"{name}, round {number}: she rates her last hand at {chance:.1%}", flush=True)
        learned[name] = style
    Path(fitted.__file__).write_text("\n".join(source(learned, tastes)) + "\n")


def play_round(company: Style, experts: int, rng: Array) -> Round:
    tables = rng.choice(list(map(place_of, STARTING_WEIGHTS)), (HANDS // experts, SEATS))
    tables[::3, -1] = 0  # a third of the games have five seats
    turns = []
    for turns_to_go in reversed(range(FULL_GAME)):
        last = turns_to_go == 0
        appeals = [
            [list(company.appeal(weight, own, last).values()) for weight in OUTCOMES]
            for own in (False, True)
        ]
        ahead = company.prospects and not last
        value = finish(prospects.ahead({company: 1}, turns_to_go) if ahead else prospects.at_end())
        standing, rivalry = np.float32(value.standing), np.float32(value.rivalry).T.copy()
        after, *played = practice.play_turn(tables, experts, np.array(appeals), standing, rivalry)
        turns.append(join([seen_from(seat, tables, *played) for seat in range(experts)]))
        tables = after
    return turns[::-1]


def seen_from(seat: int, tables: Array, chances: Array, hands: Array, gifts: Array) -> Lessons:
    played = chances[:, seat] >= 0
    return Lessons(
        np.roll(tables[played], -seat, axis=1),
        chances[played, seat],
        hands[played, seat],
        np.roll(gifts[played, seat], -seat, axis=1),
    )


def join(lessons: Sequence[Lessons]) -> Lessons:
    return Lessons(*map(np.concatenate, zip(*lessons, strict=True)))


def fit_tastes(rounds: Sequence[Round]) -> Tastes:
    """From every round so far, as in fictitious play: answering the last alone goes in circles."""
    by_last = {
        True: join([turns[0] for turns in rounds]),
        False: join([lessons for turns in rounds for lessons in turns[1:]]),
    }
    return {
        (own, last): fit.taste(by_last[last], own) for own, last in product((True, False), repeat=2)
    }


def source(styles: Mapping[str, Style], tastes: Tastes) -> Iterator[str]:
    yield '"""Written by `python -m tools.tune_cards`. `styles.py` says what the numbers mean."""\n'
    yield "# ruff: noqa: E501\n# fmt: off\n"
    yield "PROSPECTS = {"
    for name, style in styles.items():
        yield f'    "{name}": ('
        for standing, own, rival in style.prospects:
            yield f"        (\n            {standing},"
            yield from (_table(rows, " " * 12) for rows in (own, rival))
            yield "        ),"
        yield "    ),"
    yield "}\n\nTASTES = {"
    yield from (f"    {key}:\n{_table(rows, ' ' * 8)}" for key, rows in tastes.items())
    yield "}"


def _table(rows: Sequence[Sequence[int]], indent: str) -> str:
    return f"{indent}(" + f",\n{indent} ".join(map(str, rows)) + "),"


if __name__ == "__main__":
    main()
