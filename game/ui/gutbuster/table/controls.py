"""The buttons under the thumb."""

from htpy import Node, button, div, p, small, span

from game.gutbuster.habits import is_worth_saving
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.scoring import DICE_COUNTS
from game.gutbuster.state import Stakes
from game.ui.gutbuster import words
from game.ui.gutbuster.table.props import Advice, Props
from game.ui.table.view import jump_button
from game.ui.toolkit.messages import FOCUS, key, memoised_view, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import flag, picture, unseen


def controls(props: Props) -> Node:
    scene = props.scene
    if props.can_jump:
        return div(".controls.single")[jump_button(props.playing_out)]
    if not props.has_seat:
        return None
    if props.is_waiting:
        return _whose_turn(props.players.avatars[scene.seat], props.players.names[scene.seat])
    if scene.stakes and props.moves:
        return _iron_will(scene.stakes, is_worth_saving(scene.state), props.advice)
    free = scene.mood == "waiting" and bool(props.moves)
    return div(".controls")[
        _dice_counts(props.dice, free, props.advice if free else None),
        div(".thumbs")[_bank(props), _roll(props)],
    ]


@memoised_view
def _whose_turn(avatar: int, name: str) -> Node:
    return div(".controls.whose-turn")[
        picture(f"eater-{avatar}"), p(FOCUS, tabindex="-1")[f"{isolated(name)}’s turn"]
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
    """The Bank button. It is gold unless it loses for certain, and then it says so."""
    scene, allowed = props.scene, Bank() in props.moves
    label, notes = "Bank", _notes(props.advice, Bank())
    if scene.mood == "ate" and allowed:
        label, total = (
            f"Bank {scene.plate}",
            words.total(scene.total, scene.state.options.team_feast),
        )
        if scene.bank_loses:
            label = f"Bank {scene.plate} and lose"
        notes = [scene.total > scene.plate and small[total], notes]
    elif scene.mood == "ate" and props.moves:
        notes = small["after one more throw"]
    classes = {"button": True, "gold": not scene.bank_loses}
    return button("#bank", tap("bank", when=allowed), key("b"), class_=classes)[span[label], notes]


def _iron_will(stakes: Stakes, is_worthwhile: bool, advice: Advice | None) -> Node:
    """The question of a throw with a 1 showing. Coins show the price, so it has one number."""
    question = words.iron_will_question(stakes)
    is_advised = Will() in advice.moves if advice and advice.moves else is_worthwhile
    spend = button(tap("will"), key("w"), class_=["button", {"gold": is_advised}])
    # The answers sit where Roll and Bank were not, so that a hasty tap decides nothing.
    return div(".controls.iron-will", role="group", aria_label=question)[
        div(".thumbs")[
            button(".button", tap("bust"), key("n"))[span["Take the bust"], _notes(advice, Bust())],
            spend[span[spend_label(stakes)], _notes(advice, Will())],
        ],
        p("#stakes.stakes", FOCUS, tabindex="-1")[question],
    ]


def spend_label(stakes: Stakes) -> Node:
    """The word Spend, and a coin for each Iron Will that it costs."""
    return ["Spend", unseen(f" {stakes.cost} Iron Will"), [picture("coin")] * stakes.cost]
