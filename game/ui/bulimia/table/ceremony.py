"""How a game ends: the winner, and then three awards one at a time."""

from collections.abc import Sequence

from htpy import Node, div, h2, h3, li, ol, p, span

from game.bulimia.reveal_timing import AWARDS
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.news.awards import Award
from game.ui.toolkit.widgets import picture

AWARD_PICTURES = {
    "nemesis": "anger",
    "turncoat": "dagger",
    "escape": "clover",
    "saint": "handshake",
    "pen": "newspaper",
    "friend": "heart",
    "most-wanted": "target",
    "traveller": "roller-coaster",
}
CONFETTI = 18


def ceremony_view(edition: Edition, verdict: str, given: Sequence[Award] | None) -> Node:
    """The verdict, and the awards that have been given so far. A tie has none to give."""
    confetti = (span(class_=f"seat-{n % 6}", style=f"--nth:{n}") for n in range(CONFETTI))
    if given is None:
        return h2(".winner-call")[verdict]
    to_come = (li(".to-come")[picture("envelope")] for _ in range(AWARDS - len(given)))
    return [
        div(".confetti", aria_hidden="true")[confetti],
        h2(".winner-call")[verdict],
        ol(".awards", aria_label="Awards")[(award_view(edition, it) for it in given), to_come],
    ]


def award_view(edition: Edition, award: Award) -> Node:
    return li(class_=["award", edition.colour(award.seat)], id=f"award-{award.kind}")[
        span(".laureate")[
            picture(edition.portrait(award.seat)), picture(AWARD_PICTURES[award.kind], "emblem")
        ],
        div[h3[award.title], p[award.reason], p(".joke")[award.joke]],
    ]
