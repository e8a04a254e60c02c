"""The night's score: a panel on a result, and a dialog of the line-up."""

from collections.abc import Callable, Mapping

from htpy import Node, div, h2, li, ol, section, small, strong

from game.party.commands import ResetScore
from game.party.evening import Score, Tonight
from game.ui.app import AppScreen
from game.ui.screens import exporting
from game.ui.screens.party_controls import PartyControls, Question
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import action, dialog_title, icon, picture, player_name, unseen

BOTS = "The bots"
AFRESH = Question("Start the score afresh?", "Everyone goes back to no wins. The games stay.")

Portrait = Callable[[int], str]


class TonightDialog(AppScreen):
    dialog = True

    def before_paint(self) -> None:
        if not self.app.party.overview().facts.tonight.games:
            self.back()

    def share_tonight(self) -> None:
        tonight = self.app.party.overview().facts.tonight
        lines = (f"{isolated(_name(it))}: {counted(it.wins, 'win')}" for it in tonight.scores)
        text = "\n".join(
            [f"Second Helpings tonight, after {counted(tonight.games, 'game')}", *lines]
        )
        exporting.share(self.ui, "", "Tonight’s score, and a link to the games.", text)

    def view(self) -> Node:
        controls = PartyControls(self.app)
        tonight = controls.view.facts.tonight
        return [
            dialog_title(_heading(tonight)),
            _scores(tonight, controls.setup.portrait, {}),
            div(".row")[
                action("Share", "share", tap("share_tonight")),
                controls.button("Start afresh", "refresh", ResetScore(), "reset_score", ask=AFRESH),
            ],
        ]


def tonight_panel(tonight: Tonight, portrait: Portrait, faces: Mapping[str, int]) -> Node:
    """The score beside a result. `faces` are those worn in that game, by person."""
    return section("#tonight.panel")[h2[_heading(tonight)], _scores(tonight, portrait, faces)]


def _heading(tonight: Tonight) -> Node:
    return ["Tonight ", small[counted(tonight.games, "game")]]


def _scores(tonight: Tonight, portrait: Portrait, faces: Mapping[str, int]) -> Node:
    return ol(".tonight")[
        (
            li[
                picture(portrait(faces.get(score.id, score.avatar))) if score.id else icon("bot"),
                player_name(_name(score)),
                strong[score.wins, unseen(" win" if score.wins == 1 else " wins")],
            ]
            for score in tonight.scores
        )
    ]


def _name(score: Score) -> str:
    return score.name if score.id else BOTS
