"""The letters that a bot writes, in the game or out of it."""

from random import Random

from game.bulimia.bots.temperament import temperament
from game.bulimia.history import gifts
from game.bulimia.state import leaders
from game.bulimia.stock_lines import ADRIFT, SPITEFUL, Subject, common_lines, lines_on, suggestions
from game.bulimia.talk.moves import Heckle, SendLetter
from game.bulimia.view import View

ANONYMOUS_SHARE = 0.3


def letter(view: View, rng: Random) -> SendLetter | None:
    """The bot's line for this turn, if any.

    A signed line is in the bot's own voice, and an unsigned one is a line that anyone might pick.
    """
    nature = temperament(view, view.seat)
    if view.letter or rng.random() > nature.chatty:
        return None
    if rng.random() < ANONYMOUS_SHARE:
        lines = common_lines(view)
        return SendLetter(view.seat, rng.choice(lines), signed=False) if lines else None
    line = next(lines_on(view, _own_news(view, rng), rng, nature.voice), None)
    return SendLetter(view.seat, line) if line else None


def heckle(view: View, rng: Random) -> Heckle | None:
    nature = temperament(view, view.seat)
    just_out = view.reveals[-1].before[view.seat].alive
    if not just_out and rng.random() > nature.chatty:
        return None
    lines = (*lines_on(view, [Subject("haunt")], rng, nature.voice), *suggestions(view))
    return Heckle(view.seat, lines[0]) if lines else None


def _own_news(view: View, rng: Random) -> list[Subject]:
    """Subjects for a line about the bot's last turn, with any betrayal first."""
    if not view.reveals:
        return [Subject("hello")]
    reveal, front = view.reveals[-1], leaders(view.ladies)
    subjects = [Subject("boast") if view.seat in front else Subject("leader", rng.choice(front))]
    if view.seat not in front and view.ladies[view.seat].distance >= ADRIFT:
        subjects.append(Subject("woe"))
    subjects += [
        Subject("sender", gift.sender, gift.card)
        for gift in gifts([reveal])
        if gift.to == view.seat != gift.sender and gift.harm >= SPITEFUL
    ][-1:]
    rng.shuffle(subjects)
    traitors = [
        Subject("traitor", promise.breakers[0])
        for promise in reveal.promises
        if view.seat in promise.parties and promise.breakers and view.seat not in promise.breakers
    ]
    return [it for it in (*traitors, *subjects) if it.about in (None, *view.living)]
