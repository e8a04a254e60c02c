"""The buttons under the thumb."""

from htpy import Node, button, div, p, small, span

from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.scoring import DICE_COUNTS
from game.gutbuster.state import Stakes
from game.ui.gutbuster import words
from game.ui.gutbuster.table.props import Advice, Props
from game.ui.table.view import jump_button
from game.ui.toolkit.messages import FOCUS, key, memoised_view, tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import flag, picture


def controls(props: Props) -> Node:
    scene = props.scene
    if props.can_jump:
        return div(".controls.single")[jump_button(props.playing_out)]
    if not props.has_seat:
        return None
    if scene.stakes and props.moves:
        return _iron_will(scene.stakes, props.advice)
    free = scene.mood == "waiting" and bool(props.moves)
    return div(".controls")[
        _dice_counts(props.dice, free, props.advice if free else None),
        div(".thumbs")[_bank(props), _roll(props)],
    ]


def _notes(advice: Advice | None, move: Move) -> Node:
    if advice is None:
        return None
    figures = dict(advice.notes).get(move, ())
    return [(small[it] for it in figures), move in advice.moves and picture("whistle", "advised")]


@memoised_view
def _dice_counts(chosen: int, free: bool, advice: Advice | None) -> Node:
    def count_button(count: int) -> Node:
        pick = tap("pick", count, when=free)
        return button(pick, key(str(count)), aria_pressed=flag(count == chosen))[
            span(".count")[count, small[" die" if count == 1 else " dice"]],
            _notes(advice, Roll(count)),
        ]

    group = div(".choices.counts", role="group", aria_label="Dice for this turn")
    return group[map(count_button, DICE_COUNTS)]


def _roll(props: Props) -> Node:
    thrown, move = props.scene.state.turn.throws, Roll(props.dice)
    return button("#roll.button.main.roll", tap("roll", when=move in props.moves), key("r"), FOCUS)[
        span["Roll again" if thrown else f"Roll {props.dice}"],
        bool(thrown) and _notes(props.advice, move),
    ]


def _bank(props: Props) -> Node:
    scene, allowed = props.scene, Bank() in props.moves
    label, notes = "Bank", _notes(props.advice, Bank())
    if scene.mood == "ate" and allowed:
        label, score = f"Bank {scene.plate}", scene.state.side_score(scene.seat)
        total = words.total(score + scene.plate, scene.state.options.team_feast)
        notes = [bool(score) and small[total], notes]
    elif scene.mood == "ate" and props.moves:
        notes = small["after one more throw"]
    return button("#bank.button.bank", tap("bank", when=allowed), key("b"))[span[label], notes]


def _iron_will(stakes: Stakes, advice: Advice | None) -> Node:
    spend = f"Spend {counted(stakes.cost, 'token')}"
    # The answers sit where Roll and Bank were not, so that a hasty tap decides nothing.
    return div(".controls.iron-will", role="group", aria_label=words.iron_will_question(stakes))[
        div(".thumbs")[
            button(".button", tap("bust"), key("n"))[span["Take the bust"], _notes(advice, Bust())],
            button(".button.gold", tap("will"), key("w"))[span[spend], _notes(advice, Will())],
        ],
        p("#stakes.stakes", FOCUS, tabindex="-1")[
            picture("coin"), span[words.stakes_in_full(stakes)]
        ],
    ]
