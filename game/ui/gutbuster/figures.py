"""The solver's values and moves, in words."""

from game.gutbuster.moves import Bank, Move, Roll, Will
from game.gutbuster.solver.between_turns import Unit
from game.gutbuster.solver.worth import ALIKE
from game.ui.toolkit.phrases import signed

MEASURES: dict[Unit, str] = {
    "chance": "Chance to win",
    "bites": "Expected score",
    "rounds": "Expected rounds",
}


def scaled(value: float, unit: Unit) -> float:
    """A value rounded as it is shown, with a chance in per cent."""
    return round(value * 100 if unit == "chance" else value, 2 if unit == "rounds" else 1)


def number(shown: float, unit: Unit, change: bool = False) -> str:
    decimals = 2 if unit == "rounds" else 1
    digits = signed(shown, decimals) if change else f"{shown:.{decimals}f}"
    return f"{digits}%" if unit == "chance" else digits


def amount(value: float, unit: Unit) -> str:
    """A value with its unit. A chance that is not certain is never rounded to 0% or 100%."""
    shown = scaled(value, unit)
    if unit != "chance":
        return f"{number(shown, unit)} {unit}"
    if shown in (0, 100) and abs(value - round(value)) > ALIKE:
        return ">99.9%" if shown else "<0.1%"
    return number(shown, unit)


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.01 else f"{chance:.0%}"


def certainty(exact: bool) -> str:
    return "exact" if exact else "estimate"


def move_name(move: Move, opening: bool) -> str:
    if isinstance(move, Roll):
        dice = "1 die" if move.count == 1 else f"{move.count} dice"
        return f"roll {dice}" if opening else "roll again"
    return "bank" if move == Bank() else "spend Iron Will" if move == Will() else "take the bust"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
