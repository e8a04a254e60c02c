"""Chooses the ready-made letters that a player may send this turn."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice, permutations
from random import Random
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.history import fatal_card, fatal_pile, gifts
from game.bulimia.state import leaders, published
from game.bulimia.talk.letters import stock_keys
from game.bulimia.talk.moves import Line
from game.bulimia.view import View

# How many wordings each edition has for a topic. Records hold these keys: add, never remove.
WORDINGS = {
    **dict.fromkeys(("hello", "favourite", "outsider", "own-goal", "mourning", "haunt"), 6),
    **dict.fromkeys(("leader", "straggler", "sender", "helper", "traitor"), 10),
    "jeer": 12,
    "rumour": 18,
}
# The same for each voice, whose stems read "sweet.sender".
VOICED_WORDINGS = dict.fromkeys(
    ("hello", "leader", "sender", "traitor", "boast", "woe", "haunt"), 2
)

SUGGESTIONS = 3
COMMON_LINES = 12
SPARE_WORDINGS = 3  # with fewer left, two players would often be offered the same one
SPITEFUL = 10  # the harm at which a card is worth a letter
ADRIFT = 25  # the distance at which a lady is pitied in print


class Subject(NamedTuple):
    topic: str
    about: int | None = None
    card: Card | None = None


def suggestions(view: View) -> tuple[Line, ...]:
    """The lines that a seat is offered. They stay the same for as long as its hand does.

    A player in the game gets a run of the common lines, less any about that player. Only the order
    of the hand says where the run starts, and a finished record forgets that order.
    """
    if view.seat not in view.living:
        rng = Random(f"{view.seat} {view.turn} {view.ladies}")
        return tuple(lines_on(view, _heckle_subjects(view, rng), rng))[:SUGGESTIONS]
    lines, cards = common_lines(view), view.hand[:5]  # 120 orders are plenty
    orders = sorted(set(permutations(cards)))
    start = orders.index(cards) * len(lines) // len(orders)
    return tuple(it for it in lines[start:] + lines[:start] if it.about != view.seat)[:SUGGESTIONS]


def common_lines(view: View) -> tuple[Line, ...]:
    """This turn's lines for those in the game: the same for each, so that none marks its writer."""
    rng = Random(f"{view.turn} {view.ladies}")
    return tuple(islice(lines_on(view, _news(view, rng), rng), COMMON_LINES))


def lines_on(
    view: View, subjects: Iterable[Subject], rng: Random, voice: str = ""
) -> Iterator[Line]:
    """An unpublished stock line for each subject that has enough wordings left."""
    taken = stock_keys(published(view.reveals))
    for topic, about, card in subjects:
        stem = f"{voice}.{topic}" if voice else topic
        wordings = (VOICED_WORDINGS if voice else WORDINGS).get(topic, 0)
        keys = [key for number in range(wordings) if (key := f"{stem}.{number}") not in taken]
        if len(keys) > (0 if voice or view.seat not in view.living else SPARE_WORDINGS):
            taken.add(key := rng.choice(keys))
            yield Line(key, about, card)


def _news(view: View, rng: Random) -> Iterator[Subject]:
    """Subjects for the common lines, in groups: three on different topics, and then a rumour."""
    found, seats = list(_public_news(view)), rng.sample(view.living, len(view.living))
    for seat in islice(cycle(seats), COMMON_LINES):
        rng.shuffle(found)
        subjects = list({subject.topic: subject for subject in found}.values())
        subjects.sort(key=lambda it: rng.random() - (it.topic in ("traitor", "mourning")) / 2)
        yield from subjects[:SUGGESTIONS]
        yield Subject("rumour", seat)


def _public_news(view: View) -> Iterator[Subject]:
    front = leaders(view.ladies)
    last = max(view.living, key=lambda seat: view.ladies[seat].distance)
    if not view.reveals:
        yield Subject("hello")
        yield from (Subject("favourite", seat) for seat in front)
        if last not in front:
            yield Subject("outsider", last)
        return
    reveal = view.reveals[-1]
    yield from (Subject("leader", seat) for seat in front)
    if last not in front and view.ladies[last].distance >= ADRIFT:
        yield Subject("straggler", last)
    yield from (Subject("mourning", pile.seat) for pile in reveal.piles if pile.after.fate)
    for promise in reveal.promises:
        yield from (Subject("traitor", seat) for seat in promise.breakers if seat in view.living)
    for sender, to, card, harm, _ in gifts([reveal]):
        if sender in view.living and harm >= SPITEFUL:
            yield Subject("own-goal" if sender == to else "sender", sender, card)
        elif sender in view.living and harm <= -SPITEFUL and sender != to:
            yield Subject("helper", sender, card)


def _heckle_subjects(view: View, rng: Random) -> list[Subject]:
    """Subjects for a player who is out: whoever sent the fatal card, and then jeers."""
    killer, card = fatal_card(fatal_pile(view.reveals, view.seat))
    grudge = [Subject("haunt", killer, card)] if killer in view.living else []
    rivals = list(view.living)
    rng.shuffle(rivals)
    return [*grudge, *(Subject("jeer", seat) for seat in islice(cycle(rivals), SUGGESTIONS))]
