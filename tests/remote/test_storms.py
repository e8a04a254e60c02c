"""Whole games over a link that drops, repeats, delays and reorders, with sleeps and reloads."""

from collections import Counter, defaultdict
from random import Random

import pytest

from game.bulimia.talk.moves import Heckle, Offer, Press
from game.catalog import live_rules_of
from game.play.seat import Request
from game.remote.guest import Guest
from game.remote.visit import Visit
from tests.phone.air import STORM, Air
from tests.phone.parties import CARDS, DICE, act, is_over, party
from tests.remote.sodium import Sodium
from tests.remote.tables import saved_match

QUICK, LONG = range(2, 4), range(4, 204)
OVERTAKEN = (Offer, Heckle)  # by her partner's seal or offer, or by the next deal


class Ledger:
    """Each move that a guest made, and each that she was told had come too late."""

    def __init__(self, monkeypatch):
        self.made, self.refused = defaultdict(list), defaultdict(set)
        self.anonymous = []
        sending, take = Visit.sending, Guest._take

        def note_move(visit, move, seating):
            if isinstance(move, Press) and not move.signed:
                self.anonymous.append(move.words)
            if not isinstance(move, Request) and getattr(move, "signed", True):
                self.made[visit.name].append(move)
            return sending(visit, move, seating)

        def note_refusal(guest, news, *rest):
            take(guest, news, *rest)
            if guest.too_late:
                self.refused[guest.visit.name].add(news.refused)

        monkeypatch.setattr(Visit, "sending", note_move)
        monkeypatch.setattr(Guest, "_take", note_refusal)


def have_an_accident(air, phones, rng):
    phone, accident = rng.choice(phones), rng.choice(["sleep", "reload", "network", "relay"])
    if accident == "relay":
        air.stop(relay := rng.choice(air.relays), silently=rng.random() < 0.5)
        air.later(rng.uniform(0, 9000), lambda: air.down.discard(relay))
    elif phone.asleep:
        return
    elif accident == "sleep":
        phone.sleep(warned=rng.random() < 0.5)
        air.later(rng.uniform(0, 40_000), phone.wake if rng.random() < 0.7 else phone.reload)
    elif accident == "reload":
        phone.reload(warned=rng.random() < 0.5)
    else:
        phone.platform.cut_off()


def moves_by_name(match):
    mover, moves = live_rules_of(match.record.game).mover, defaultdict(list)
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        if (seat := mover(before.state, step.move)) is not None:
            moves[match.record.names[seat]].append(step.move)
    return moves


@pytest.mark.parametrize("seed", [*QUICK, *(pytest.param(n, marks=pytest.mark.soak) for n in LONG)])
def test_every_game_ends_with_each_move_made_once_and_every_phone_agreeing(seed, monkeypatch):
    ledger, rng, air = Ledger(monkeypatch), Random(seed), Air(Sodium(seed), seed)
    game, most = (CARDS, 5) if seed % 2 else (DICE, 3)
    phones = party(air, game, rng.randint(2, most), seatless=seed % 5 == 3)
    air.weather = STORM
    while not all(map(is_over, phones)):
        assert air.now - air.start < 3 * 3_600_000, [phone.text[:200] for phone in phones]
        air.wait(rng.uniform(0, 1500 / len(phones)))
        if rng.random() < 0.03:
            have_an_accident(air, phones, rng)
        elif not (phone := rng.choice(phones)).asleep:
            act(phone, rng, chatty=0.6, hasty=0.3)

    match = saved_match(phones[0])
    assert match.over
    assert [saved_match(guest).record for guest in phones[1:]] == [match.record] * (len(phones) - 1)
    recorded = moves_by_name(match)
    printed = [step.move.words for step in match.steps if isinstance(step.move, Press)]
    assert not Counter(ledger.anonymous) - Counter(printed)
    assert len(ledger.made) == len(phones) - 1
    for name, made in ledger.made.items():
        if game == DICE:
            assert recorded[name] == made
        missing = Counter(made) - Counter(recorded[name])
        assert not Counter(recorded[name]) - Counter(made)
        assert all(isinstance(move, OVERTAKEN) for move in missing)
        assert bool(missing) == bool(ledger.refused[name])
