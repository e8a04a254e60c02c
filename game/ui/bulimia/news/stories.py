"""What was newsworthy about a turn."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.history import fatal_card
from game.bulimia.pile import EXPLOSIVE, IDEAL, Verdict
from game.bulimia.state import Lady, Pile, Reveal, leaders
from game.bulimia.talk.promises import Promise, harm
from game.ui.bulimia.news.printer import Slot

# How much each kind of story deserves the headline.
WORTH = {
    "tie": 500,
    **dict.fromkeys(("exploded", "wasted_away", "own-exit", "parting-shot"), 400),
    "double-cross": 90,
    "betrayal": 85,
    "near-miss": 80,
    "ambush": 75,
    "no-show": 70,
    "desertion": 65,
    "brink": 62,
    "ripe": 62,
    "toppled": 60,
    "bullseye": 55,
    "comeback": 50,
    "surge": 45,
    "plunge": 45,
    "doctors": 42,
    "own-goal": 38,
    "standstill": 35,
    "refused": 30,
    "leader": 25,
    "quiet": 0,
}

LOW, HIGH = 70, 175
BIG_MOVE, SETBACK = 25, 15
IN_THE_RUNNING = 20


class Story(NamedTuple):
    kind: str
    slots: Mapping[str, Slot]


def stories(reveal: Reveal, turns: int) -> Iterator[Story]:
    """Every story that could make a turn's headline."""
    front = leaders(reveal.after)
    if len(front) == 1:
        yield Story("leader", {"who": front[0]})
    else:
        yield Story("tie" if reveal.turn >= turns else "quiet", {"who": front})
    for promise in reveal.promises:
        concerned = (it for it in (*promise.parties, promise.target) if it is not None)
        story = promise_story(reveal, promise)
        if story.kind in WORTH and all(reveal.after[it].alive for it in concerned):
            yield story
    for pile in reveal.piles:
        yield from _pile(reveal, pile)


def promise_story(reveal: Reveal, promise: Promise) -> Story:
    """What came of a promise. Anyone who broke it is named first."""
    who, other = sorted(promise.parties, key=lambda seat: seat not in promise.breakers)
    target, broken = promise.target, len(promise.breakers)
    if target is None:
        kind = ("peace-kept", "betrayal", "double-cross")[broken]
    else:
        worked = reveal.after[target].distance - reveal.before[target].distance >= SETBACK
        kind = ("ambush" if worked else "team-kept", "desertion", "no-show")[broken]
    return Story(kind, {"who": who, "other": other, "target": target})


def _pile(reveal: Reveal, pile: Pile) -> Iterator[Story]:
    slots: dict[str, Slot] = {"who": pile.seat, "at": pile.after.weight}
    if fate := pile.after.fate:
        sender, card = fatal_card(pile)
        kind = fate.value if reveal.after[sender].alive else "parting-shot"
        yield Story(
            "own-exit" if sender == pile.seat else kind, {**slots, "other": sender, "card": card}
        )
        return
    for kind in _movement(reveal, pile):
        yield Story(kind, {**slots, "by": abs(pile.after.weight - pile.before)})
    yield from (Story(kind, {**slots, **more}) for kind, more in _cards(reveal, pile))


def _movement(reveal: Reveal, pile: Pile) -> Iterator[str]:
    weight, change = pile.after.weight, pile.after.weight - pile.before
    worse = pile.after.distance - Lady(pile.before).distance
    was_leading = reveal.turn > 1 and pile.seat in leaders(reveal.before)
    tests = {
        "brink": weight <= LOW and change < 0,
        "ripe": weight >= EXPLOSIVE and change > 0,
        "toppled": was_leading and pile.seat not in leaders(reveal.after) and worse >= SETBACK,
        "bullseye": weight == IDEAL and change != 0,
        "comeback": worse <= -20 and pile.after.distance <= IN_THE_RUNNING,
        "surge": change >= BIG_MOVE and worse >= 20,
        "plunge": change <= -BIG_MOVE and worse >= 20,
        "standstill": change == 0,
    }
    return (kind for kind, true in tests.items() if true)


def _cards(reveal: Reveal, pile: Pile) -> Iterator[Story]:
    for sender, (card, verdict, change, weight, _) in zip(pile.senders, pile.effects, strict=True):
        backfired = Lady(weight).distance > Lady(weight - change).distance
        if card is Card.MINT and weight >= HIGH:
            yield Story("near-miss", {"card": card})
        elif card is Card.DOCTORS and backfired:
            yield Story("doctors", {"was": weight - change})
        elif verdict is Verdict.REFUSED and sender != pile.seat and reveal.after[sender].alive:
            yield Story("refused", {"other": sender, "card": card})
        elif sender == pile.seat and harm(pile.before, card) >= 10 and _made_it_worse(pile, change):
            yield Story("own-goal", {"card": card})


def _made_it_worse(pile: Pile, change: int) -> bool:
    """Whether this change helped to leave the pile's owner further from the ideal."""
    worse_off = pile.after.distance > Lady(pile.before).distance
    return worse_off and change * (pile.after.weight - IDEAL) > 0
