"""How a game ends: the winner, and then three awards one at a time."""

from collections.abc import Sequence

from htpy import Node, div, h2, h3, li, ol, p, section, span, strong

from game.bulimia.reveal_timing import AWARDS
from game.bulimia.state import leaders
from game.bulimia.view import Public
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.press.awards import Award
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.widgets import picture, player_name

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


def ceremony_view(
    edition: Edition, names: Sequence[str], board: Public, given: Sequence[Award]
) -> Node:
    """The verdict, and the awards that have been given so far. A tie has no awards."""
    sealed = (li(".sealed-award")[picture("envelope")] for _ in range(AWARDS - len(given)))
    won = board.outcome and board.outcome.winners
    confetti = (span(class_=f"seat-{n % 6}", style=f"--nth:{n}") for n in range(CONFETTI))
    return [
        winner_banner(
            edition, names, board, bool(won) and div(".confetti", aria_hidden="true")[confetti]
        ),
        board.outcome
        and ol(".awards", aria_label="Awards")[
            (award_view(edition, names, it) for it in given), sealed
        ],
    ]


def winner_banner(
    edition: Edition, names: Sequence[str], board: Public, decor: Node = None
) -> Node:
    """Whoever has won, or those who are tied."""
    portraits = (
        span(class_=["portrait", edition.colour(seat)])[
            picture(edition.portrait(seat)), board.outcome and picture("trophy", "trophy")
        ]
        for seat in leaders(board.ladies)
    )
    return section(class_=["triumph", {"tied": not board.outcome}])[
        decor,
        div(".portraits")[portraits],
        h2[words.state_of_play(edition, board, in_sentences(names))],
    ]


def award_view(edition: Edition, names: Sequence[str], award: Award) -> Node:
    return li(class_=["award", edition.colour(award.seat)], id=f"award-{award.kind}")[
        span(".medal")[
            picture(edition.portrait(award.seat)),
            picture(AWARD_PICTURES.get(award.kind, "rosette"), "emblem"),
        ],
        div[
            h3[award.title],
            p[strong[player_name(names[award.seat])], " ", award.reason],
            p(".joke")[award.text],
        ],
    ]


def spoken(names: Sequence[str], award: Award) -> str:
    return f"{award.title}: {isolated(names[award.seat])} {award.reason}"
