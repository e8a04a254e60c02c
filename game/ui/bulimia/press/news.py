"""What was newsworthy about a turn."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.history import fatal_card
from game.bulimia.pile import EXPLOSIVE, IDEAL, Verdict
from game.bulimia.state import Lady, Pile, Reveal, leaders, living
from game.bulimia.talk.pacts import Pact, harm
from game.core.rules import Outcome
from game.ui.bulimia.press.printer import Slot

# How much each kind of story deserves the front page.
WORTH = {
    **dict.fromkeys(("winner", "sole-survivor", "no-survivor"), 1000),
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
LOOKING_AHEAD = ("brink", "ripe", "bullseye", "comeback", "leader", "quiet")

LOW, HIGH = 70, 175
BIG_MOVE = 25
IN_THE_RUNNING = 20


class News(NamedTuple):
    kind: str
    slots: Mapping[str, Slot]


def news(reveal: Reveal, turns: int, outcome: Outcome | None) -> list[News]:
    """Every story that a turn could make. `outcome` is given only with the game's last reveal."""
    found = [
        *_standing(reveal, turns, outcome),
        *(
            item
            for pact in reveal.pacts
            if _all_alive(reveal, pact)
            for item in _pact(reveal, pact)
        ),
        *(item for pile in reveal.piles for item in _pile(reveal, pile)),
        News("quiet", {"turn": reveal.turn}),
    ]
    return [item for item in found if not (outcome and item.kind in LOOKING_AHEAD)]


def _standing(reveal: Reveal, turns: int, outcome: Outcome | None) -> Iterator[News]:
    front = leaders(reveal.after)
    if not front:
        yield News("no-survivor", {})
    elif len(front) == 1:
        ending = "winner" if len(living(reveal.after)) > 1 else "sole-survivor"
        slots = {"who": front[0], "at": reveal.after[front[0]].weight}
        yield News(ending if outcome else "leader", slots)
    elif reveal.turn >= turns:
        yield News("tie", {"who": front})


def _all_alive(reveal: Reveal, pact: Pact) -> bool:
    """Whether the pact's players and its target are all still in the game."""
    return all(reveal.after[it].alive for it in (*pact.parties, pact.target) if it is not None)


def _pact(reveal: Reveal, pact: Pact) -> Iterator[News]:
    first, second = pact.parties
    pair = {"who": first, "other": second, "target": pact.target}
    if len(pact.breakers) == 2:
        yield News("double-cross" if pact.target is None else "no-show", pair)
    elif pact.breakers:
        place = pact.kept.index(False)
        wronged = {"who": pact.parties[place], "other": pact.parties[1 - place]}
        kind = "betrayal" if pact.target is None else "desertion"
        yield News(kind, {**pair, **wronged, "card": pact.cards[place]})
    elif pact.target is not None:
        before, after = reveal.before[pact.target], reveal.after[pact.target]
        if after.distance - before.distance >= 15:
            yield News("ambush", {**pair, "at": after.weight})


def _pile(reveal: Reveal, pile: Pile) -> Iterator[News]:
    slots: dict[str, Slot] = {"who": pile.seat, "at": pile.after.weight}
    if fate := pile.after.fate:
        sender, card = fatal_card(pile)
        kind = fate.value if reveal.after[sender].alive else "parting-shot"
        yield News(
            "own-exit" if sender == pile.seat else kind, {**slots, "other": sender, "card": card}
        )
        return
    moved, nearer = (
        abs(pile.after.weight - pile.before),
        Lady(pile.before).distance - pile.after.distance,
    )
    for kind in _movement(reveal, pile):
        yield News(kind, {**slots, "by": nearer if kind == "comeback" else moved})
    yield from (News(kind, {**slots, **more}) for kind, more in _cards(reveal, pile))


def _movement(reveal: Reveal, pile: Pile) -> Iterator[str]:
    weight, change = pile.after.weight, pile.after.weight - pile.before
    worse = pile.after.distance - Lady(pile.before).distance
    was_leading = reveal.turn > 1 and pile.seat in leaders(reveal.before)
    tests = {
        "brink": weight <= LOW and change < 0,
        "ripe": weight >= EXPLOSIVE and change > 0,
        "toppled": was_leading and pile.seat not in leaders(reveal.after) and worse >= 15,
        "bullseye": weight == IDEAL and change != 0,
        "comeback": worse <= -20 and pile.after.distance <= IN_THE_RUNNING,
        "surge": change >= BIG_MOVE and worse >= 20,
        "plunge": change <= -BIG_MOVE and worse >= 20,
        "standstill": change == 0,
    }
    return (kind for kind, true in tests.items() if true)


def _cards(reveal: Reveal, pile: Pile) -> Iterator[News]:
    for sender, (card, verdict, change, weight, _) in zip(pile.senders, pile.effects, strict=True):
        backfired = Lady(weight).distance > Lady(weight - change).distance
        if card is Card.MINT and weight >= HIGH:
            yield News("near-miss", {"card": card})
        elif card is Card.DOCTORS and backfired:
            yield News("doctors", {"was": weight - change})
        elif verdict is Verdict.REFUSED and sender != pile.seat and reveal.after[sender].alive:
            yield News("refused", {"other": sender, "card": card})
        elif sender == pile.seat and harm(pile.before, card) >= 10 and _made_it_worse(pile, change):
            yield News("own-goal", {"card": card})


def _made_it_worse(pile: Pile, change: int) -> bool:
    """Whether this change helped to leave the pile's owner further from the ideal."""
    worse_off = pile.after.distance > Lady(pile.before).distance
    return worse_off and change * (pile.after.weight - IDEAL) > 0
