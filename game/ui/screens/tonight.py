"""The night's score, on a result and in the lobby."""

from collections.abc import Callable

from htpy import Node, div, h2, li, ol, section, small, strong

from game.party.evening import Tonight
from game.ui.app import AppScreen
from game.ui.screens import exporting
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import icon, icon_button, picture, player_name, unseen


class ShowsTonight(AppScreen):
    def share_tonight(self) -> None:
        about = "Tonight’s score, and a link to the games."
        exporting.share(self.ui, "", about, tonight_text(self.app.party.lobby.tonight))

    def reset_score(self) -> None:
        text = "Everyone goes back to no wins. The games stay in Records."
        reset = self.app.party.reset_score
        self.ui.open(Confirm(self.ui, "Start the score afresh?", text, "Start afresh", reset))

    def tonight_view(self, tonight: Tonight, portrait: Callable[[int], str]) -> Node:
        scores = (
            li[
                icon("bot") if score.avatar is None else picture(portrait(score.avatar)),
                player_name(score.name),
                strong[score.wins, unseen(" win" if score.wins == 1 else " wins")],
            ]
            for score in tonight.scores
        )
        return section("#tonight.panel")[
            div(".panel-head")[
                h2["Tonight ", small[counted(tonight.games, "game")]],
                icon_button("share", "Share tonight’s score", tap("share_tonight")),
                self.app.party.has_controls
                and icon_button("refresh", "Start the score afresh", tap("reset_score")),
            ],
            ol(".tonight")[scores],
        ]


def tonight_text(tonight: Tonight) -> str:
    lines = (f"{isolated(score.name)}: {counted(score.wins, 'win')}" for score in tonight.scores)
    return "\n".join([f"Second Helpings tonight, after {counted(tonight.games, 'game')}", *lines])
