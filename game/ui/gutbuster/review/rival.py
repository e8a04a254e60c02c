"""The review's comparison of the two games of a challenge."""

from collections.abc import Sequence

from htpy import Node, div, h2, p, section

from game.gutbuster.review import Review
from game.ui.toolkit.phrases import signed
from game.ui.toolkit.widgets import figures_table, picture, player_name

KEY = (
    "Errors are what the choices cost on average, over all the dice that might have come. "
    "Luck is the rest, and depends on how many dice each player threw."
)


def comparison(names: Sequence[str], reviews: Sequence[Review]) -> Node:
    heads: list[Node] = [
        "Perfect play, average dice",
        div(".with-picture")[picture("clover"), "Luck"],
        div(".with-picture")[picture("brain"), "Errors"],
        "Score",
        "Accuracy",
    ]
    rows = list(zip(heads, *map(_column, reviews), strict=True))
    return section(".panel")[
        h2["Both games"], figures_table(("Bites", *map(player_name, names)), rows), p(".aside")[KEY]
    ]


def _column(review: Review) -> tuple[str, ...]:
    """One player's column of figures, rounded so that they add up."""
    account = review.accounts[0]
    start, skill, result = (round(it) for it in (account.start, account.skill, account.result))
    luck, accuracy = result - start - skill, review.accuracy[0] or 0
    return str(start), signed(luck), signed(skill), str(result), f"{accuracy:.0f}%"
