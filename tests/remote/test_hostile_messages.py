"""Whatever arrives is treated as a file from a stranger."""

import json
import zlib
from random import Random

import pytest

from game.bulimia.moves import Deal, Play
from game.bulimia.talk.moves import Line, Offer, SendLetter
from game.bulimia.talk_options import approachable
from game.catalog import rules_of
from game.core.errors import RecordError
from game.core.match import write_move
from game.core.seating import HandOver, TakeOver
from game.core.typed_json import to_json
from game.gutbuster.moves import Dice, Roll
from game.party import commands as c
from game.play.live_match import LiveMatch
from game.play.seat import Request
from game.remote import callers, messages
from game.remote.channel import pack
from game.remote.messages import Bulletin, Hello, Sent
from tests.phone.air import Air
from tests.phone.parties import (
    CARDS,
    DICE,
    act,
    give_cards,
    is_over,
    party,
    play_until,
    write,
)
from tests.phone.playing import offer
from tests.remote.sodium import Sodium
from tests.remote.tables import Cheat, all_give_cards, at_cards, saved_match, send

ODD_VALUES = (
    *(None, True, -1, 0, 1, 7, 10**9, -(10**30), 1.5, "", "x" * 300, "<b>", "\ud83c", "{0}"),
    *([], [[]], [0] * 40, {}, "salad", {"key": "none.9", "about": 99}),
)


def command(host, move):
    if isinstance(move, c.Command):
        return ["party", to_json(c.GuestCommand, move)]
    if isinstance(move, Request):
        return ["request", move.value]
    return (
        move if isinstance(move, list) else ["move", write_move(rules_of(host.record.game), move)]
    )


def sent(host, move, number=1):
    """`move` may also be a request, or a whole command."""
    return Sent(number, host.app.party.ledger.decision, command(host, move))


def all_that_is_kept(phones):
    return [saved_match(phones[0]), *(phone.html for phone in phones)]


def mutated(value, rng):
    """The same JSON, with one part replaced, dropped or doubled."""
    value = json.loads(json.dumps([value]))
    places, pending = [], [value]
    while pending:
        holder = pending.pop()
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        places += [(holder, key) for key in keys]
        pending += [holder[key] for key in keys if isinstance(holder[key], dict | list)]
    holder, key = rng.choice(places)
    if isinstance(holder, list) and holder is not value and rng.random() < 0.3:
        holder[key : key + 1] = [holder[key]] * rng.choice([0, 2])
    else:
        alike = [it for it in ODD_VALUES if type(it) is type(holder[key])]
        holder[key] = rng.choice(alike if alike and rng.random() < 0.7 else ODD_VALUES)
    return value[0]


@pytest.mark.parametrize("after_a_reload", [False, True])
def test_every_message_replayed_changes_nothing(air, after_a_reload):
    host, bo = phones = party(air, DICE, 1)
    play_until(lambda: len(host.match.steps) > 20 and bo.offered("roll"), phones, Random(0))
    air.wait(5000)
    heard = list(air.traffic)
    for phone in phones * after_a_reload:
        phone.reload().wait()
    before = all_that_is_kept(phones)
    for topic, payload in heard:
        send(air, topic, payload)
        air.wait(50)
    assert all_that_is_kept(phones) == before


def test_a_move_that_is_altered_cut_padded_or_sent_back_changes_nothing(air):
    host, bo, cy = phones = at_cards(air)
    host.platform.cut_off()
    air.traffic.clear()
    give_cards(bo).sleep(warned=False)
    ((topic, frame),) = air.traffic
    host.loop.set_visible(True)
    air.wait(1000)
    before = all_that_is_kept(phones)
    flipped = (frame[:n] + bytes([frame[n] ^ 1]) + frame[n + 1 :] for n in range(0, len(frame), 7))
    as_cy = cy.app.party.guest.key + frame[32:]
    for forgery in (
        *flipped,
        frame[:-1],
        frame[:40],
        b"",
        frame + b"\0",
        frame + bytes(10**6),
        as_cy,
    ):
        for socket in air.sockets:
            send(air, socket.topics[-1], forgery)
    send(air, cy.app.party.guest.relays.topics[0], frame[32:])
    air.wait()
    assert all_that_is_kept(phones) == before
    send(air, topic, frame)  # which was good all along
    assert ", is done" in host.wait().text


def test_a_guest_makes_only_her_own_moves_and_only_those_of_this_turn(air):
    host, bo, _ = at_cards(air)
    state, cheat, before = host.match.state, Cheat(air, bo), saved_match(host)
    ada, own, cy = (before_party := host.party.party).members
    forbidden = [
        Play(2, state.hands[2]),
        Play(1, state.hands[2]),
        Deal(state.hands),
        HandOver(0, "easy"),
        SendLetter(2, "I am a cheat"),
        SendLetter(1, "x" * 1001),
        SendLetter(1, Line("x" * 201)),  # legal, but its record would never open again
        TakeOver(3, "Twin", "another"),
        *Request.__members__.values(),
        *(["control", it.value] for it in Request),
        *(c.TakeSeat(member, seat) for member in (ada, own, cy) for seat in (0, 3)),
        c.TakeSeat(own._replace(id="twin"), 3),
        c.ChooseGame("gut-buster"),
        c.Remove(cy.id),
        c.Rename(cy.id, "Cheat"),
        c.LendSeat(ada.id),
        c.PassControls(own.phone),
    ]
    forbidden.remove(Request.COACHED)
    for number, move in enumerate(forbidden, 1):
        cheat.move(sent(host, move, number))
    cheat.move(sent(host, Play(1, state.hands[1]), 50)._replace(decision=0))
    assert saved_match(host) == before
    assert host.party.party == before_party
    cheat.move(sent(host, Play(1, state.hands[1]), 51))
    assert 1 not in host.match.state.actors


def test_a_guest_throws_neither_out_of_turn_nor_dice_of_her_choosing(air):
    host, bo = party(air, DICE, 1)
    cheat, before = Cheat(air, bo), saved_match(host)
    cheat.move(sent(host, Roll(2)), sent(host, Dice((6, 6)), 2))
    assert saved_match(host) == before


def test_a_message_that_unpacks_to_a_mountain_is_refused():
    bomb = zlib.compress(b"[" + b" " * 3_000_000 + b"]")
    for read in (messages.read_hello, lambda packed: messages.read_bulletin(packed, {})):
        with pytest.raises(RecordError, match="too large"):
            read(bomb)


def test_a_flood_from_strangers_and_from_a_guest_costs_little_and_play_goes_on(air, monkeypatch):
    host, bo, cy = at_cards(air)
    cheat, rng, costs = Cheat(air, cy), Random(0), []
    for owner, name in ((LiveMatch, "_commit"), (Sodium, "agree"), (type(host.platform), "paint")):
        work = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *it, work=work: costs.append(1) or work(*it))
    for number in range(0, 4000, 2):
        moves = (
            sent(host, SendLetter(2, "Spam"), number + 1),
            sent(host, Request.TAKE_BACK, number + 2),
        )
        cheat.say(messages.pack_hello(cheat.hello(*moves)))
        send(air, cheat.topic, rng.randbytes(200))
        send(air, cheat.topic, bo.app.party.guest.key + rng.randbytes(200))
        if number == 2000:
            give_cards(bo)
        air.wait(1)
    assert 1 not in host.match.state.actors
    each_second = callers.HELLOS_A_SECOND + callers.COMMANDS_A_SECOND + callers.STRANGERS_A_SECOND
    assert len(costs) < 5 * each_second


@pytest.mark.parametrize("game", [DICE, CARDS])
@pytest.mark.parametrize("tries", [300, pytest.param(10_000, marks=pytest.mark.soak)])
def test_fuzzing_the_hosts_reader_raises_nothing_and_leaves_a_record_that_opens(air, game, tries):
    (host, bo), rng = party(air, game, 1), Random(tries)
    cheat, hosted = Cheat(air, bo), host.app.party
    guest = host.party.party.members[1]
    for number in range(1, tries):
        if is_over(host):
            host.tap("rematch")
        act(host, rng)
        update = hosted.open_match.seats[host.party.facts.holders.index(guest.id)].update
        move = command(host, rng.choice(plausible_moves(game, update.seat, update.private)))
        move = mutated(move, rng) if rng.random() < 0.8 else move
        hello = to_json(Hello, cheat.hello(sent(host, [], number)._replace(command=move)))
        hello = mutated(hello, rng) if rng.random() < 0.3 else hello
        if not (isinstance(hello, dict) and hello.get("leaving")):
            packed = pack(json.dumps(hello), 1)
            cheat.say(packed if rng.random() < 0.9 else packed[: rng.randrange(len(packed))])
        air.wait(100)
        hosted._change_receipt(guest.phone, answered=0)  # undo any huge id
        assert host.app.saves.open(host.record.id)
    assert len(host.loop.record.moves) > 2


def test_fuzzing_the_commands_of_a_guest_with_the_controls_raises_nothing(air):
    (television, bo), rng = party(air, DICE, 1, seatless=True), Random(0)
    cheat, (guest,) = Cheat(air, bo), television.party.party.members
    commands = [
        *(c.ChooseGame(it) for it in (DICE, CARDS)),
        *(c.SetOption(*it) for it in (("turns", 3), ("team_feast", True), ("spicy", True))),
        *(c.Start(), c.Start(), c.Rematch(""), c.ResetScore(), c.AddBot(), c.Remove("bot:1")),
        *(c.Nudge(guest.id), c.LendSeat(guest.id), c.Refuse(guest.phone), c.TakeSeat(guest, 1)),
        *(c.SetLevel("bot:1", "easy"), c.SetOrder((guest.id,)), c.LetIn(guest.phone, guest.id)),
        *(c.Rename(guest.id, "Bob"), c.SetFace(guest.id, 2), c.Share({"pace": "brisk"})),
        ["control", "go_on"],
    ]
    scenes = set()
    for number in range(1, 400):
        chosen = command(television, rng.choice(commands))
        chosen = mutated(chosen, rng) if rng.random() < 0.5 else chosen
        cheat.say(
            messages.pack_hello(cheat.hello(sent(television, [], number)._replace(command=chosen)))
        )
        scenes.add(television.wait(100).scene.partition("-")[0])
    assert {"lineupscreen", "dicetable", "cardtable"} <= scenes


def plausible_moves(game, seat, choices):
    if game == DICE:
        return [*choices.moves, Roll(2), Request.TAKE_BACK]
    hand = iter(choices.view.hand)
    play = Play(seat, tuple(next(hand, None) if it.alive else None for it in choices.view.ladies))
    lines = SendLetter(seat, "Hello"), SendLetter(seat, Line("rumour.0", 0), signed=False)
    offers = [Offer(choices.view.seat, to, None) for to in approachable(choices.view)[:2]]
    return [play, *lines, *offers, Request.TAKE_BACK]


@pytest.mark.parametrize("game", [DICE, CARDS])
@pytest.mark.parametrize("tries", [200, pytest.param(5000, marks=pytest.mark.soak)])
def test_fuzzing_a_guests_reader_never_reaches_recovery_and_true_news_mends_all(game, tries):
    air, rng, states = Air(Sodium()), Random(tries), []
    host, bo = party(air, game, 1)
    (caller,) = host.app.party.host.callers.values()
    bo.platform.watchers.append(lambda _: states.append(bo.app.party.guest.state))
    if game == CARDS:
        all_give_cards(offer(write(bo, "Hello"), 0).wait(), host)
    play_until(lambda: is_over(bo), (host, bo), rng)
    host.tap("rematch").wait().sleep(warned=False)
    bo.platform.errors_expected = True
    scenes, states = set(), list(filter(None, states))
    bo.platform.watchers.clear()
    for _ in range(tries):
        bulletin = Bulletin(version=caller.channel.sent + 1, beat=rng.randrange(40))
        value = [
            to_json(Bulletin, bulletin, Bulletin()),
            0,
            mutated(messages.write_state(rng.choice(states)), rng),
        ]
        send(air, caller.topic, caller.channel.seal(pack(json.dumps(value), 1)))
        scenes.add(bo.wait(50).scene)
    assert "recovery" not in scenes
    assert "waiting" in scenes  # as well as the table: some states made no sense
    assert len(scenes) > 1
    caller.states.clear()
    host.wake().wait(2000)
    assert bo.app.party.guest.state == caller.states[caller.version]
    assert bo.offered("give") or bo.offered("roll")
