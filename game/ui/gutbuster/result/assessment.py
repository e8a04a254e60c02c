"""How well a game was played, measured against perfect play."""

from typing import TYPE_CHECKING, NamedTuple

from htpy import Node, div, h2, p, section, strong

from game.core.bots import Work
from game.core.match import Match
from game.gutbuster import seeded
from game.gutbuster.moves import Move
from game.gutbuster.solo import rival_name, solo_of
from game.gutbuster.state import State
from game.ui.gutbuster import words
from game.ui.gutbuster.records.notes import reviewed
from game.ui.toolkit.phrases import isolated, signed
from game.ui.toolkit.widgets import figures_table, picture, player_name

if TYPE_CHECKING:
    from game.gutbuster.review import Review

Game = Match[State, Move]

PRAISEWORTHY = 90
AVERAGES = (
    "Errors are what your choices cost on average, over all the dice that might have come. Luck is "
    "the rest, and depends on which dice you threw. Par is one game, with its own luck."
)
REMARKS = (
    (100, "Flawless."),
    (PRAISEWORTHY, "Very well played."),
    (75, "Steady, with a few slips."),
    (0, "Plenty could have gone better."),
)


class Assessment(NamedTuple):
    review: "Review"
    accuracy: int | None  # in a team, the weaker player's
    par: int | None
    rival: "Review | None"

    @property
    def praiseworthy(self) -> bool:
        return (self.accuracy or 0) >= PRAISEWORTHY


def is_due(match: Game) -> bool:
    """Whether to assess a match: one with no opponent, a person in it, and no change of seat."""
    return match.state.unopposed and not match.seating.changed and None in match.bots


def assess(match: Game, rival: Game | None) -> Work[Assessment]:
    record, review = match.record, (yield from reviewed(match))
    par = solo_of(record).par
    if par is None and seeded.is_seeded(record):
        par = yield from seeded.par(record)
    people = (it for it, bot in zip(review.accuracy, match.bots, strict=True) if not bot)
    accuracy = min((it for it in people if it is not None), default=None)
    theirs = (yield from reviewed(rival)) if rival else None
    return Assessment(review, None if accuracy is None else round(accuracy), par, theirs)


def assessment_view(found: Assessment, match: Game) -> Node:
    if found.accuracy is None:
        return None
    score, record = match.state.eaters[0].score, match.record
    remark = next(words for least, words in REMARKS if found.accuracy >= least)
    return section(".panel")[
        h2[f"{found.accuracy}% accuracy"],
        p["The coach was at your side." if record.coached else remark],
        found.par is not None
        and p[
            strong[f"Par {found.par}"],
            f", the expert’s score on these dice. You are {words.against_par(score, found.par)}.",
        ],
        found.review.unit == "bites" and len(record.players) == 1 and _luck_and_skill(found, match),
    ]


def _luck_and_skill(found: Assessment, match: Game) -> Node:
    reviews = [found.review, *([found.rival] if found.rival else [])]
    names = (match.record.names[0], rival_name(match.record))[: len(reviews)]
    columns = [_column(review) for review in reviews]
    heads: list[Node] = [
        "Perfect play, average dice",
        div(".with-picture")[picture("clover"), "Luck"],
        div(".with-picture")[picture("brain"), "Errors"],
        "Score",
        "Accuracy",
    ]
    rows = list(zip(heads, *columns, strict=True))
    return [
        figures_table(("Bites", *map(player_name, names)), rows if found.rival else rows[:-1]),
        p(".aside")[AVERAGES],
    ]


def _column(review: "Review") -> tuple[str, ...]:
    """One player's column of figures, rounded so that they add up."""
    account = review.accounts[0]
    start, skill, result = (round(it) for it in (account.start, account.skill, account.result))
    accuracy = next(it for it in review.accuracy if it is not None)
    return (
        str(start),
        signed(result - start - skill),
        signed(skill),
        str(result),
        f"{accuracy:.0f}%",
    )


def challenge_verdict(match: Game, rival: Game) -> str:
    ours, theirs = (game.state.eaters[0].score for game in (match, rival))
    name = isolated(rival_name(match.record))
    if ours == theirs:
        return f"A tie with {name}, at {ours}"
    return (
        f"You beat {name}, {ours} to {theirs}!"
        if ours > theirs
        else f"{name} wins, {theirs} to {ours}"
    )
