"""Positions and whole games for the tests of table talk and of the press."""

from functools import cache
from random import Random

from game.bulimia import RULES
from game.bulimia import stock_lines as gossip
from game.bulimia import talk_options as options
from game.bulimia.bots import talk as table
from game.bulimia.talk.moves import Answer, Heckle, Offer, SendLetter
from game.bulimia.talk_rules import may_heckle
from game.bulimia.view import view_of
from game.core.bots import finish
from game.core.match import Match
from game.core.record import Player, Record

NAMES = ("Ada", "Bea", "Cleo", "Dot", "Edie", "Flo")
WEIGHTS = (120, 125, 110, 130, 105)
HANDS = (
    ("salad", "chocolate", "prozac", "aerobics", "laxative"),
    ("salad", "big-mac", "prozac", "aerobics", "laxative"),
    ("salad", "chocolate", "comfort", "aerobics", "emetic"),
    ("salad", "chocolate", "paranoia", "aerobics", "laxative"),
    ("salad", "chocolate", "mint", "aerobics", "laxative"),
)

FIRST_TURN = (("deal", *map(list, HANDS)), *(("play", n, list(HANDS[n])) for n in range(5)))


def game(*moves, seats=5, humans=6, names=NAMES):
    players = (Player(names[n], None if n < humans else "easy") for n in range(seats))
    return Match.replay(RULES, Record("bulimia", {}, tuple(players), tuple(map(list, moves))))


def dealt(*moves, **table):
    """Five players holding HANDS, and then these moves."""
    return game(("weigh", *WEIGHTS), FIRST_TURN[0], *moves, **table)


def revealed(*moves, **table):
    """The same, once everyone has played her hand from left to right."""
    return dealt(*moves, *FIRST_TURN[1:], **table)


def bereaved(*moves):
    """The pause after the turn in which seats 1 and 4 went out."""
    slim = ("emetic", "laxative", "aerobics", "aerobics", "aerobics")
    rest = [("salad", "chocolate", "midnight-snack", "prozac")] * 2 + [
        ("salad", "chocolate", "midnight-snack", "comfort"),
        ("salad", "chocolate", "big-mac", "paranoia"),
        ("salad", "mint", "big-mac", "doctors"),
    ]
    hands = [[*others, last] for others, last in zip(rest, slim, strict=True)]
    turn = (("deal", *hands), *(("play", seat, hand) for seat, hand in enumerate(hands)))
    return game(("weigh", *WEIGHTS), *FIRST_TURN, *turn, *moves)


@cache
def whole_game(seed):
    """Played as the screens play it, by 0, 1, 2 or all humans who take every chance to talk."""
    rng = Random(seed)
    match = game(seats=6 - (seed % 3 == 0), humans=(1, 0, 2, 6)[seed % 4])
    while not match.over:
        match = table.opening_talk(match.with_chance(rng), rng)
        for seat in match.state.actors:
            if not match.bots[seat]:
                match = _talk(match, seat, rng)
            match = finish(table.play_hand(match, seat, "easy", rng))
        match = table.heckling(match, rng)
        for seat, bot in enumerate(match.bots):
            if not bot and may_heckle(match.state, seat):
                for line in gossip.suggestions(view_of(match.state, seat))[:1]:
                    match = match.play(Heckle(seat, line))
    return match


def _talk(match, seat, rng):
    for offer in options.open_offers(view_of(match.state, seat)):
        if rng.random() < 0.8:
            match = match.play(Answer(seat, offer.seat, rng.random() < 0.6))
    view = view_of(match.state, seat)
    for to in [to for to in options.approachable(view) if match.bots[to]][: rng.randint(0, 1)]:
        target = rng.choice((None, *options.targets(view, to)))
        match = table.answer(match.play(Offer(seat, to, target)), rng)
    if lines := gossip.suggestions(view):
        match = match.play(SendLetter(seat, rng.choice(lines), signed=rng.random() < 0.5))
    return match
