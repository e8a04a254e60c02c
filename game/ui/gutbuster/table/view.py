"""The dice table, top to bottom: the track, the stage, advice, and the controls."""

from htpy import Node, br, button, div, p, small, span, strong

from game.gutbuster.race import medal_for
from game.ui.gutbuster import words
from game.ui.gutbuster.table.commentary import chat
from game.ui.gutbuster.table.controls import controls
from game.ui.gutbuster.table.props import Advice, Props
from game.ui.gutbuster.table.stage import stage
from game.ui.gutbuster.table.track import medal_picture, track
from game.ui.table.view import sound_offer, table_bar
from game.ui.toolkit.messages import key, memoised_view, tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import icon, icon_button, picture, tip

TIPS = {
    "waiting": "Pick how many dice to use this turn. More dice eat faster, but any 1 is a bust.",
    "ate": "Roll again to pile up the plate, or bank it before a 1 tips it over.",
    "wavering": "Iron Will never comes back. Save it for a full plate.",
}
ON_COURSE = (  # by medal
    "Beat a bot for a medal",
    "On course for bronze",
    "On course for silver",
    "On course for gold",
)


def table_view(props: Props) -> Node:
    scene = props.scene
    return div(".table.two-sided.dice-table")[
        table_bar(words.round_title(scene.state)),
        div(".race")[track(scene, props.players), scene.state.unopposed and _aim(props)],
        stage(scene, props.players, props.dice, _caption(props)),
        bool(scene.chat) and chat(scene.chat, props.players.avatars, scene.state.unopposed),
        _coach(props.advice) if props.advice else props.tip and tip(props.tip, TIPS[props.tip]),
        controls(props),
    ]


def _aim(props: Props) -> Node:
    """The line under the track of a game with no opponent: the medal in sight, or her best."""
    scene, aim = props.scene, list[Node]()
    if any(it.is_bot for it in scene.runners):
        theirs = [it.score for it in scene.runners_now]
        medal = any(theirs) and medal_for(scene.state.side_score(0), theirs)
        aim = [medal_picture(medal), ON_COURSE[medal]] if medal else [ON_COURSE[0]]
    elif props.personal_best is not None:
        unit = "bite" if scene.state.options.ambassador else "round"
        aim = [picture("rosette"), f"Your best: {counted(props.personal_best, unit)}"]
    # The line keeps its room while the best is being looked up.
    return p(".best")[aim or "\xa0", props.practice and small(".tag")["Practice"]]


def _caption(props: Props) -> Node:
    """The caption's row.

    Undo and Skip keep to opposite ends, so that neither appears under a thumb that is on the other.
    """
    if props.offer_sound and not props.can_undo:
        return div(".caption")[sound_offer()]
    countdown = props.undo_seconds and span(".countdown", aria_hidden="true")[props.undo_seconds]
    # Where the caption tells of something else, the button says what it undoes.
    label = "Undo" if props.scene.banked else span["Undo ", br, "Bank"]
    return div(".caption")[
        button("#undo.button.small", tap("undo"), key("u"))[countdown or icon("undo"), label]
        if props.can_undo
        else picture("announcer"),
        p[strong(".patter")[props.scene.call], " ", props.scene.caption],
        props.can_skip and icon_button("skip", "Skip ahead", tap("skip"), key("s")),
    ]


@memoised_view
def _coach(advice: Advice) -> Node:
    return div(".coach")[
        picture("whistle"),
        p[strong[advice.headline], " ", advice.reason],
        advice.certainty and small(".tag")[advice.certainty],
    ]
