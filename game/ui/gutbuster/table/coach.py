"""The coach's appraisal, put into words."""

from game.core.bots import Work
from game.gutbuster import odds
from game.gutbuster.coach import Appraisal, appraise
from game.gutbuster.moves import Move, Roll
from game.gutbuster.reasons import Reason, Why
from game.gutbuster.state import State
from game.ui.gutbuster import figures
from game.ui.gutbuster.lines import read_lines
from game.ui.gutbuster.table.props import Advice

LINES: dict[Why, str] = {Why[name.upper()]: line for name, line in read_lines("coach").items()}
WHATEVER_THE_FIGURES = (Why.CLINCHES, Why.MUST_PASS)


def advise(state: State) -> Work[Advice]:
    return advice_on(state, (yield from appraise(state)))


def advice_on(state: State, appraisal: Appraisal) -> Advice:
    """The advice to show. Moves whose figures read alike are offered as equals, without figures."""
    unit, best, opening = appraisal.unit, appraisal.best, state.turn.dice is None
    shown = {move: figures.amount(value, unit) for move, value in appraisal.values.items()}
    equals = [move for move in shown if shown[move] == shown[best]]
    settled = len(equals) == 1 or appraisal.reason.why in WHATEVER_THE_FIGURES
    advised = [best] if settled else equals

    def notes(move: Move) -> tuple[str, ...]:
        value = ("win " if unit == "chance" else "") + shown[move]
        risk = isinstance(move, Roll) and odds.bust_risk(move.count)
        return (
            *([f"risk {figures.percent(risk)}"] if isinstance(move, Roll) else []),
            *([value] if len(equals) == 1 or move not in equals else []),
        )

    return Advice(
        figures.sentence(_either(advised, opening)),
        reason_line(appraisal.reason) if settled else "There is nothing to choose between them.",
        figures.certainty(appraisal.exact),
        tuple(advised),
        tuple((move, notes(move)) for move in shown),
    )


def reason_line(reason: Reason) -> str:
    later = (
        "about as much" if reason.token_worth == reason.at_stake else f"about {reason.token_worth}"
    )
    return LINES[reason.why].format(danger=_danger(reason), later=later, **vars(reason))


def _danger(reason: Reason) -> str:
    """The risk of any 1. Tokens do not lessen it, since the best answer may still be to bust."""
    risk, plate = f"the {figures.percent(reason.risk)} risk of", reason.at_stake
    if reason.uncovered_risk < reason.risk:
        return f"{risk} a 1, which costs Iron Will or your {plate or 'turn'}"
    return f"{risk} losing {plate}" if plate else f"{risk} a bust"


def _either(moves: list[Move], opening: bool) -> str:
    counts = [str(move.count) for move in moves if isinstance(move, Roll)]
    if len(counts) > 1:
        return f"roll {', '.join(counts[:-1])} or {counts[-1]} dice"
    return " or ".join(figures.move_name(move, opening) for move in moves)
