from dataclasses import replace
from random import Random

import pytest

from game import replay
from game.bulimia.moves import Deal, Play
from game.bulimia.talk.moves import Offer, SendLetter
from game.core.errors import RecordError
from game.core.record import Player, Record
from game.core.seating import HandOver, TakeOver
from game.gutbuster.moves import Bank, Dice, Roll
from game.play.live_match import LiveMatch
from game.play.scheduler import Scheduler
from game.play.seat import Request
from game.saves.games import SavedGames
from game.saves.storage import MirroredStorage
from tests.phone.phone import Platform, Storage
from tests.phone.playing import Loaded


class Table:
    """A live match with no screen: each seat's updates, and its way to send."""

    def __init__(self, record, chance=None):
        self.platform = Platform(Storage())
        self.saves = SavedGames(MirroredStorage(self.platform.storage, pytest.fail), pytest.fail)
        saved = self.saves.add(replay(replace(record, id="game")))
        self.live = LiveMatch(saved, chance or Random(0), Random(0), pytest.fail)
        self.heard = {seat: [] for seat in (None, *range(len(record.players)))}
        self.send = {seat: self.live.connect(seat, it.append) for seat, it in self.heard.items()}
        self.scheduler = Scheduler(self.platform, self.run)

    def run(self, action=lambda: None):
        action()
        self.scheduler.schedule([self.live], [self.live], pace=1)

    def wait(self):
        self.run()
        while self.platform.run_next():
            pass

    def play(self, seat):
        self.send[seat](Play(seat, self.heard[seat][-1].private.view.hand))


def dice(*bots):
    players = tuple(Player(str(seat), bot) for seat, bot in enumerate(bots))
    return Table(Record("gut-buster", {}, players), Loaded(4, 4))


def cards(*bots, moves=()):
    players = tuple(Player(str(seat), bot) for seat, bot in enumerate((*bots, *[None] * 6)[:6]))
    return Table(Record("bulimia", {}, players, moves))


@pytest.mark.parametrize(
    ("sender", "message"),
    [
        (1, Roll(2)),
        (None, Roll(2)),
        (2, Roll(2)),
        (0, Dice((6, 6))),
        (0, Bank()),
        (0, Request.TAKE_BACK),
        (0, Request.PLAY_OUT),
        (None, Request.PLAY_OUT),
        (1, HandOver(0, "easy")),
        (2, HandOver(2, "expert")),
        (0, TakeOver(2, "Cy", "cy")),
        (None, TakeOver(1, "Cy", "cy")),
        (None, TakeOver(3, "Cy", "cy")),
        (None, TakeOver(2, "Cy", "")),
        (None, TakeOver(2, "0", "name:0")),
    ],
)
def test_what_a_seat_may_not_send_is_refused_and_changes_nothing(sender, message):
    table = dice(None, None, "easy")
    with pytest.raises(RecordError):
        table.send[sender](message)
    assert table.live.match.record.moves == ()
    assert {len(updates) for updates in table.heard.values()} == {1}


def test_nobody_plays_writes_or_offers_in_anothers_name():
    table = cards()
    before = table.live.match
    for move in (Play(1, before.state.hands[1]), SendLetter(1, "Hi"), Offer(1, 2), Deal(())):
        with pytest.raises(RecordError):
            table.send[0](move)
    assert table.live.match is before


def test_a_throw_is_saved_before_anyone_is_told_of_it():
    table, saved = dice(None, None), []
    table.live.connect(None, lambda _: saved.append(table.saves.open("game").match.record.moves))
    table.send[0](Roll(2))
    assert saved[-1] == (["roll", 2], ["dice", 4, 4])


def test_only_she_who_banked_can_take_it_back():
    table = dice(None, None)
    table.send[0](Roll(2))
    table.send[0](Bank())
    with pytest.raises(RecordError):
        table.send[1](Request.TAKE_BACK)
    table.send[0](Request.TAKE_BACK)
    assert table.heard[0][-1].private.moves == (Roll(2), Bank())


def test_bots_play_a_whole_game_with_no_screen():
    table = dice("easy", "normal")
    table.wait()
    assert table.heard[None][-1].over


def test_card_bots_seal_only_after_every_person():
    table = cards("easy", "easy", "easy", "easy")
    table.play(4)
    table.wait()
    assert table.heard[None][-1].public.actors == (0, 1, 2, 3, 5)
    table.play(5)
    table.wait()
    assert len(table.heard[None][-1].public.reveals) == 1


@pytest.mark.parametrize("seed", range(5))
def test_what_a_seat_may_not_know_never_changes_its_updates(seed):
    """Two tables differ in the others' hands, plays, offers and press. Seat 0 cannot tell."""
    rng = Random(seed)
    weigh, (_, own, *others) = cards().live.match.record.moves
    tables = [cards(moves=(weigh, ["deal", own, *rng.sample(others, 5)])) for _ in range(2)]
    for table in tables:
        for seat in range(1, 6):
            if seat < 5 and rng.random() < 0.7:
                table.send[seat](Offer(seat, rng.randrange(seat + 1, 6), rng.choice([None, 0])))
            if rng.random() < 0.7:
                table.send[seat](SendLetter(seat, str(rng.random()), signed=False))
            table.play(seat)
    first, second = tables
    assert first.live.match.state.plays != second.live.match.state.plays
    assert (first.heard[0], first.heard[None]) == (second.heard[0], second.heard[None])
    assert len(first.heard[0]) == 6


def test_the_author_of_an_anonymous_line_is_in_no_update_once_it_is_published():
    tables = cards(), cards()
    for author, table in enumerate(tables, start=1):
        table.send[author](SendLetter(author, "Guess who", signed=False))
        for seat in range(6):
            table.play(seat)
    assert tables[0].heard[0] == tables[1].heard[0]
    assert tables[0].heard[0][-1].public.reveals[0].letters == ((None, "Guess who"),)
