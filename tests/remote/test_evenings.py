"""Whole evenings over a faulty link: every game ends, and every phone agrees about all of them."""

from collections import Counter, defaultdict
from random import Random

import pytest

from game.bulimia.talk.moves import Heckle, Offer, SendLetter
from game.catalog import live_rules_of, replay
from game.play.seat import Request
from game.remote.guest import Guest
from game.remote.joined_party import JoinedParty
from tests.phone.air import FAIR, STORM, Air
from tests.phone.parties import (
    CARDS,
    DICE,
    act,
    is_over,
    join,
    members_page,
    party,
)
from tests.phone.playing import choose_options
from tests.remote.sodium import Sodium
from tests.remote.tables import invitation_of, saved_records

QUICK, LONG = range(2, 4), range(4, 202)
OVERTAKEN = (Offer, Heckle)  # by a partner's seal or offer, or by the next deal
LONGEST_MS = 6 * 3_600_000


class Ledger:
    """Each move that a guest made, and who was told that one had come too late."""

    def __init__(self, monkeypatch):
        self.made, self.told = defaultdict(list), set()
        send, take = JoinedParty._play, Guest._take

        def note_move(party, move):
            if not isinstance(move, Request):
                self.made[party.guest.visit.name, party.own_part.match_id].append(move)
            send(party, move)

        def note_refusal(guest, *bulletin):
            take(guest, *bulletin)
            if guest.too_late:
                self.told.add(guest.visit.name)

        monkeypatch.setattr(JoinedParty, "_play", note_move)
        monkeypatch.setattr(Guest, "_take", note_refusal)

    def check(self, match, names):
        """Every move was made once, or its maker was told. Anonymous lines have lost their seat."""
        recorded = moves_by_name(match)
        printed = Counter(it.move.words for it in match.steps if isinstance(it.move, SendLetter))
        for name in names:
            made = self.made[name, match.record.id]
            anonymous = [it for it in made if isinstance(it, SendLetter) and not it.signed]
            assert not Counter(it.words for it in anonymous) - printed
            made = [move for move in made if move not in anonymous]
            if match.record.game == DICE:
                assert recorded[name] == made
            missing = Counter(made) - Counter(recorded[name])
            assert not Counter(recorded[name]) - Counter(made)
            assert all(isinstance(move, OVERTAKEN) for move in missing)
            assert not missing or name in self.told


def moves_by_name(match):
    mover, moves = live_rules_of(match.record.game).mover, defaultdict(list)
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        if before.seating == step.seating and (seat := mover(before.state, step.move)) is not None:
            moves[step.seating.names[seat]].append(step.move)
    return moves


class Evening:
    def __init__(self, seed):
        self.rng, self.air = Random(seed), Air(Sodium(seed), seed)
        self.games = self.rng.choice(
            [(DICE, CARDS, CARDS), (CARDS, DICE, DICE), (DICE, DICE, CARDS)]
        )
        self.host, *self.guests = party(
            self.air, self.games[0], self.rng.randint(2, 5), seed % 5 == 3
        )
        self.air.weather = STORM

    def have_an_accident(self):
        air, rng = self.air, self.rng
        phone = rng.choice([self.host, *self.guests])
        accident = rng.choice(["sleep", "reload", "network", "relay"])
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

    def play_until(self, condition):
        air, rng = self.air, self.rng
        while not condition():
            phones = [self.host, *self.guests]
            assert air.now - air.start < LONGEST_MS, [phone.text[:200] for phone in phones]
            air.wait(rng.uniform(0, 1500 / len(phones)))
            if rng.random() < 0.02:
                self.have_an_accident()
            elif (phone := rng.choice(phones)).asleep:
                continue
            elif phone.offered("let_in"):
                phone.tap(phone.offered("let_in")[0])
            else:
                act(phone, rng, chatty=0.4, hasty=0.5)

    def host_at_the_result(self):
        self.play_until(lambda: not self.host.asleep and self.host.offered("rematch"))
        return self.host

    def go_on_to(self, game):
        host = self.host_at_the_result()
        if game == host.record.game:
            host.tap("rematch")
            return
        if host.tap("next_game", f"choose_game {game}").offered("choose_edition"):
            host.tap("choose_edition hot-air")
        if game == CARDS:
            choose_options(host, "turns")
        host.tap("start")

    def someone_comes_late(self):
        late = join(self.air, self.link, "Ivy")
        self.guests.append(late)
        self.play_until(lambda: not late.asleep and late.scene.startswith(("dice", "card", "hand")))

    def someone_leaves(self):
        leaver = self.rng.choice(self.guests[:-1])
        self.play_until(lambda: not leaver.asleep and leaver.offered("show_menu"))
        self.guests.remove(leaver)
        name = leaver.app.party.guest.visit.name
        members_page(leaver).tap("leave", "confirm")
        return name


@pytest.mark.parametrize("seed", [*QUICK, *(pytest.param(n, marks=pytest.mark.soak) for n in LONG)])
def test_three_games_with_a_change_of_game_a_latecomer_and_a_leaver(seed, monkeypatch):
    ledger, evening = Ledger(monkeypatch), Evening(seed)
    host, evening.link = evening.host, invitation_of(evening.host)
    evening.someone_comes_late()
    evening.go_on_to(evening.games[1])
    leaver = evening.someone_leaves()
    evening.go_on_to(evening.games[2])
    evening.host_at_the_result()
    evening.air.weather = FAIR
    evening.air.wait(60_000)

    records = saved_records(host)
    assert len(records) == 3
    assert all(map(is_over, evening.guests))
    assert [saved_records(guest) for guest in evening.guests] == [records] * len(evening.guests)
    (score,) = {phone.party.facts.tonight for phone in (host, *evening.guests)}
    assert score.games == 3
    assert leaver not in host.match.names
    for match in map(replay, records.values()):
        assert match.over
        ledger.check(match, [guest.app.party.guest.visit.name for guest in evening.guests])
