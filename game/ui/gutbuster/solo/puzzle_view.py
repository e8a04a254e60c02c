"""A puzzle, laid out like the dice table."""

from htpy import Node, button, div, p, small, span, strong

from game.gutbuster import rules
from game.gutbuster.moves import Bank, Move, Roll, Will
from game.gutbuster.puzzles import Puzzle
from game.gutbuster.state import Phase, State
from game.play.seat import Players
from game.ui.gutbuster import figures, words
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.table.coach import reason_line
from game.ui.gutbuster.table.controls import spend_label
from game.ui.gutbuster.table.scenes import Mood, Scene
from game.ui.gutbuster.table.stage import stage
from game.ui.gutbuster.table.track import track
from game.ui.toolkit.messages import FOCUS, key, tap
from game.ui.toolkit.widgets import action, icon, page, picture, top_bar

OWN_MISTAKES = (
    "Your own mistakes come back here, but only from games that are solved exactly: "
    "alone, or one against one without Speed Eater, Spicy or Ambassador."
)
VALUE_WORDS = {"chance": "win ", "bites": "finish on ", "rounds": "game lasts "}


def waiting_view(line: str) -> Node:
    return [top_bar("Puzzles"), page(p(".aside.centred")[line])]


def puzzle_view(puzzle: Puzzle, source: str, answer: Move | None) -> Node:
    state, turn = puzzle.state, puzzle.state.turn
    seats = range(len(state.eaters))
    names = tuple(
        "You" if seat == turn.seat else "Rival" if len(state.sides) > 1 else "Partner"
        for seat in seats
    )
    players = Players(
        names, tuple((seat - turn.seat) % len(seats) for seat in seats), (None,) * len(seats), ()
    )
    mood: Mood = "wavering" if turn.phase is Phase.ONES_SHOWING else "ate"
    scene = Scene(mood, state, turn.seat, turn.faces, turn.bites)
    caption = f"{words.round_title(state)} · {describe(vars(state.options))}"
    headline, line = verdict(puzzle, answer) if answer else _question(state)
    right = answer == puzzle.appraisal.best
    # Left to right, as at the table.
    moves = reversed(list(enumerate(rules.legal_moves(state))))
    return div(".table.two-sided.dice-table.puzzle")[
        top_bar("Puzzles"),
        div(".race")[track(scene, players)],
        stage(scene, players, turn.dice or 0, div(".caption")[picture("announcer"), p[caption]]),
        div(".coach")[picture("rosette" if right else "whistle"), p[strong[headline], " ", line]],
        div(".controls.iron-will")[
            div(".thumbs")[(_choice(puzzle, index, move, answer) for index, move in moves)],
            div(".stakes")[
                p[source, not answer and small[OWN_MISTAKES]],
                bool(answer) and action("Next", "next", tap("next"), key("s"), FOCUS, main=True),
            ],
        ],
    ]


def _question(state: State) -> tuple[str, str]:
    if state.turn.phase is Phase.ONES_SHOWING:
        return words.iron_will_question(rules.stakes(state)), ""
    return "Roll again, or bank?", f"You hold {state.eater.tokens} Iron Will."


def verdict(puzzle: Puzzle, answer: Move) -> tuple[str, str]:
    best = figures.move_name(puzzle.appraisal.best, opening=False)
    headline = f"Right: {best}." if answer == puzzle.appraisal.best else f"No: {best}."
    return headline, reason_line(puzzle.appraisal.reason)


def _choice(puzzle: Puzzle, index: int, move: Move, answer: Move | None) -> Node:
    state, appraisal = puzzle
    if move == Will():
        label, letter = spend_label(rules.stakes(state)), "w"
    elif move == Bank():
        label, letter = f"Bank {state.turn.bites}", "b"
    else:
        label, letter = ("Roll again", "r") if isinstance(move, Roll) else ("Take the bust", "n")
    value = VALUE_WORDS[appraisal.unit] + figures.amount(appraisal.values[move], appraisal.unit)
    chosen, best = move == answer, move == appraisal.best
    classes = {"button": True, "right": chosen and best, "wrong": chosen and not best}
    return button(tap("choose", index, when=not answer), key(letter), class_=classes)[
        span[chosen and icon("check" if best else "close"), label],
        bool(answer) and [small[value], best and picture("whistle", "advised")],
    ]
