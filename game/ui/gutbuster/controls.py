"""The buttons under the thumb."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, button, div, h2, p, small, span

from game.gutbuster import scoring
from game.gutbuster.moves import Bank, Bust, Roll, Will
from game.gutbuster.rules import throws_before_banking
from game.ui.gutbuster import words
from game.ui.messages import FOCUS, key, tap
from game.ui.phrases import counted
from game.ui.widgets import action, flag, picture, when

if TYPE_CHECKING:
    from game.ui.gutbuster.table import DiceTable


def controls(table: DiceTable) -> Node:
    scene = table.showing
    if scene.mood == "over":
        return _instead(
            h2(".centred")[words.verdict(scene.state, table.names)],
            action("See the result", "star", tap(table.show_result), FOCUS, main=True),
        )
    if table.only_bots_left:
        return _instead(table.jump_button())
    human = table.match.bots[scene.seat] is None
    if human and scene.mood == "wavering":
        return _iron_will(table)
    may_act = human and scene.mood in ("waiting", "tumbling", "ate")
    return div(".controls")[
        _dice_counts(table, human and scene.mood == "waiting"),
        div(".thumbs")[_bank(table, may_act), _roll(table, may_act)],
    ]


def _instead(*content: Node) -> Node:
    return div(".controls.single")[content]


def _dice_counts(table: DiceTable, free: bool) -> Node:
    def count_button(count: int) -> Node:
        pick = when(free, {**tap(table.pick, count), **key(str(count))})
        notes = table.coach.notes(Roll(count)) if free else None
        return button(pick, aria_pressed=flag(count == table.dice))[
            span(".count")[count, small[" die" if count == 1 else " dice"]], notes
        ]

    group = div(".choices.counts", role="group", aria_label="Dice for this turn")
    return group[map(count_button, scoring.DICE_COUNTS)]


def _roll(table: DiceTable, may_act: bool) -> Node:
    thrown = table.showing.state.turn.throws
    roll = when(may_act, tap(table.roll))
    return button("#roll.button.main.roll", roll, key("r"), FOCUS)[
        span["Roll again" if thrown else f"Roll {table.dice}"],
        bool(thrown) and table.coach.notes(Roll(table.dice)),
    ]


def _bank(table: DiceTable, may_act: bool) -> Node:
    scene = table.showing
    state, tumbling = scene.state, scene.mood == "tumbling"
    # A quick tap may come while the dice are in the air; it then banks whatever they bring.
    enough = state.turn.throws + tumbling >= throws_before_banking(state.options)
    label, notes = "Bank", table.coach.notes(Bank())
    if scene.mood == "ate" and enough:
        label = f"Bank {scene.plate} → {state.side_score(scene.seat) + scene.plate}"
    elif scene.mood == "ate":
        notes = small["after one more throw"]
    return button("#bank.button.bank", when(may_act and enough, tap(table.bank)), key("b"))[
        span[label], notes
    ]


def _iron_will(table: DiceTable) -> Node:
    state = table.showing.state
    cost = counted(scoring.ones(state.turn.faces), "token")
    bust, will = table.coach.notes(Bust()), table.coach.notes(Will())
    # The answers sit where Roll and Bank were not, so that a hasty tap decides nothing.
    return div(".controls.iron-will", role="group", aria_label=words.stakes(state))[
        div(".thumbs")[
            button(".button", tap(table.bust), key("n"))[span["Take the bust"], bust],
            button(".button.gold", tap(table.will), key("w"))[span[f"Spend {cost}"], will],
        ],
        p("#stakes.stakes", FOCUS, tabindex="-1")[
            picture("coin"), span[words.stakes_in_full(state)]
        ],
    ]
