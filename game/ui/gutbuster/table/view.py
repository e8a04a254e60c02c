"""The dice table, top to bottom: the track, the stage, advice, and the controls."""

from dataclasses import replace

from htpy import Node, br, button, div, p, small, span, strong

from game.ui.gutbuster import words
from game.ui.gutbuster.table.commentary import chat
from game.ui.gutbuster.table.controls import controls
from game.ui.gutbuster.table.props import Advice, Props
from game.ui.gutbuster.table.stage import stage
from game.ui.gutbuster.table.track import track
from game.ui.table.view import sound_offer, table_bar
from game.ui.toolkit.messages import key, memoised_view, tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import hint, icon, icon_button, picture

HINTS = {
    "waiting": "Pick how many dice to use this turn. More dice eat faster, but any 1 is a bust.",
    "ate": "Roll again to pile up the plate, or bank it before a 1 tips it over.",
    "wavering": "You have three Iron Will tokens for the whole game. Save them for a full plate.",
}


def table_view(props: Props) -> Node:
    scene = props.scene
    return div(".table.two-sided.dice-table")[
        table_bar(words.round_title(scene.state)),
        div(".race")[_track(props), _to_beat(props)],
        stage(scene, props.players, props.dice, _caption(props)),
        bool(scene.chat) and chat(scene.chat, props.players.avatars, scene.state.unopposed),
        _coach(props.advice)
        if props.advice
        else props.hint and hint(props.hint, HINTS[props.hint]),
        controls(props),
    ]


def _track(props: Props) -> Node:
    scene, players, rival = props.scene, props.players, props.challenger
    if rival is None:
        return track(scene, players)
    theirs = rival.rounds[-1 if scene.mood == "over" else scene.state.turn.round - 1]
    both = replace(scene.state, eaters=(*scene.state.eaters, theirs))
    named = players._replace(
        names=(*players.names, rival.name),
        avatars=(*players.avatars, rival.avatar),
        bots=(*players.bots, None),
    )
    return track(scene._replace(state=both), named)


def _to_beat(props: Props) -> Node:
    aim: Node = None
    if props.challenger:
        aim = [picture("finish-flag"), f"To beat: {props.challenger.total}"]
    elif props.personal_best is not None:
        unit = "bite" if props.scene.state.options.ambassador else "round"
        aim = [picture("rosette"), f"Your best: {counted(props.personal_best, unit)}"]
    # The line keeps its room while the best is being looked up.
    return (
        props.scene.state.unopposed
        and p(".best")[aim or "\xa0", props.practice and small(".tag")["Practice"]]
    )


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
