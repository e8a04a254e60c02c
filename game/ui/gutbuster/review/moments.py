"""One step of a finished contest, in words. A choice is told from the position before it."""

from htpy import Node, strong

from game.core.match import Match
from game.gutbuster import rules
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.review import Decision
from game.gutbuster.solver.between_turns import Unit
from game.gutbuster.state import Phase, State
from game.ui.gutbuster import figures, words
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import counted

Game = Match[State, Move]


def is_choice(move: object) -> bool:
    return isinstance(move, Roll | Bank | Will | Bust)


def names_at(match: Game, step: int) -> tuple[str, ...]:
    """The seats' names just before this step."""
    return in_sentences(match.steps[max(step - 1, 0)].seating.names)


def caption(match: Game, step: int) -> str:
    if step == 0:
        return "The start of the contest."
    if step == len(match.steps):
        return words.verdict(match.state, names_at(match, step))
    if not is_choice(match.steps[step].move):
        return words.sentences(match.steps[step].events, names_at(match, step))
    state = match.steps[step - 1].state
    name, turn = names_at(match, step)[state.turn.seat], state.turn
    if turn.phase is Phase.ONES_SHOWING:
        return f"{name} can spend Iron Will to keep {counted(rules.stakes(state).saved, 'bite')}."
    return f"{name} has {turn.bites} on the plate." if turn.throws else f"{name} begins a turn."


def choice(match: Game, step: int) -> str:
    """The choice made at this step, in words, without the solver's opinion."""
    state, move = match.steps[step - 1].state, match.steps[step].move
    assert isinstance(move, Roll | Bank | Will | Bust)
    verb = "chooses to" if len(rules.legal_moves(state)) > 1 else "must"
    name = names_at(match, step)[state.turn.seat]
    return f"{name} {verb} {figures.move_name(move, state.turn.dice is None)}"


def verdict(decision: Decision, unit: Unit, match: Game) -> str:
    chosen, best = (figures.amount(it, unit) for it in (decision.value, decision.best_value))
    told = f"{choice(match, decision.step)}: {chosen}."
    if decision.better is None:
        return told
    if chosen == best:
        return f"{told} Nothing was much better."
    opening = match.steps[decision.step - 1].state.turn.dice is None
    return f"{told} Best was to {figures.move_name(decision.better, opening)}: {best}."


def grade_tag(decision: Decision) -> Node:
    return [strong(class_=["tag", decision.grade.value])[decision.grade.value], " "]
