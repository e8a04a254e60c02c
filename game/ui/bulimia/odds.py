"""Chances, and what a card needs, in words. A figure that is not reliable is never printed."""

from collections.abc import Sequence

from game.bulimia.advice.figure import Figure
from game.bulimia.advice.needs import Condition, Need
from game.ui.bulimia.editions.edition import Edition

Scale = Sequence[tuple[float, str]]  # words, each for the values from its own up to the next

FRACTIONS = (
    (1, 20), (1, 10), (1, 6), (1, 5), (1, 4), (1, 3), (2, 5),
    (1, 2), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10),
)  # fmt: skip
RARE, SURE = 0.025, 0.95
HOW_OFTEN: Scale = (
    (0, "almost never"),
    (RARE, "rarely"),
    (0.2, "sometimes"),
    (0.45, "often"),
    (0.7, "usually"),
    (SURE, "almost always"),
)
CHANCES: Scale = ((0, "very small"), (0.05, "small"), (0.14, "fair"), (0.45, "strong"))
NOTICEABLE, LARGE = 0.02, 0.06  # differences between two chances to win
DIFFERENCES: Scale = ((0, "almost nothing"), (NOTICEABLE, "a little"), (LARGE, "a lot"))
NEEDS = {
    Condition.AT_LEAST: "Needs {mark}",
    Condition.ABOVE: "−20 over {mark}",
    Condition.BELOW: "+20 under {mark}",
    Condition.ONLY_COPY: "Only one counts",
    Condition.FOOD: "Needs {food}",
    Condition.MOOD: "If it stops a card",
}
EFFECTS = {Condition.ABOVE: "−20", Condition.BELOW: "+20"}


def condition(edition: Edition, need: Need) -> str:
    return NEEDS[need.condition].format(mark=need.mark, food=edition.food)


def how_often(chance: Figure) -> str:
    """Such as "about 1 time in 4", or "rarely"."""
    if not (fraction := _fraction(chance)):
        return _word(HOW_OFTEN, chance.value)
    times, tries = fraction
    return f"about {times} {'time' if times == 1 else 'times'} in {tries}"


def how_often_it_counts(need: Need) -> str:
    """A label for a card, such as "Counts 1 in 4". "Works" could be read as said of real life."""
    fraction = _fraction(need.chance)
    often = "{} in {}".format(*fraction) if fraction else _word(HOW_OFTEN, need.chance.value)
    if effect := EFFECTS.get(need.condition):
        return f"{effect}: {often}"
    return f"Counts {often}" if fraction else f"{often.capitalize()} counts"


def chance(figure: Figure) -> str:
    """A chance to win, such as "about 31%" or "fair"."""
    if not figure.reliable:
        return _word(CHANCES, figure.value)
    percent = round(100 * figure.value)
    return "under 1%" if percent < 1 else "over 99%" if percent > 99 else f"about {percent}%"


def gain(better: Figure, added: Figure) -> str:
    """What the coach's arrangement does to a chance that has just been named."""
    if better.reliable:
        return f"The coach’s cards make it {chance(better)}."
    return f"The coach’s cards add {difference(added)} to it."


def difference(figure: Figure) -> str:
    """The size of a change in the chance to win, such as "a little"."""
    return _word(DIFFERENCES, abs(figure.value))


def _fraction(chance: Figure) -> tuple[int, int] | None:
    if not (chance.reliable and RARE <= chance.value < SURE):
        return None
    return min(FRACTIONS, key=lambda it: abs(it[0] / it[1] - chance.value))


def _word(scale: Scale, value: float) -> str:
    return next(word for least, word in reversed(scale) if value >= least)
