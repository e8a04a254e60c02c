"""A bot is the same bot in every game, and remembers the last one."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game import RecordError, read_record, replay
from game.bulimia.bots.talk import seen_by
from game.bulimia.bots.temperament import temperament
from game.bulimia.cast import in_role
from game.bulimia.live import public_view
from game.bulimia.regard import LASTING, STRONG, regard
from game.core.record import AVATARS
from game.ui.gutbuster.names import CAST, remark
from tests.phone.keeping import home
from tests.phone.phone import Phone
from tests.phone.playing import card_table, choose_edition, dice_table, play_to_the_end, until

ALONE = ("human",) + ("easy",) * 5
OLD_GAME = Path(__file__).parents[1] / "records/cards-five-seats.json"


def bots(match):
    """Each name's face and voice."""
    record = match.record
    return {
        name: (record.avatars[seat], temperament(seen_by(match, seat), seat).voice)
        for seat, name in enumerate(record.names)
        if match.bots[seat]
    }


@pytest.mark.parametrize("edition", ["original", "hot-air"])
def test_a_name_has_one_face_and_voice_in_a_rematch_and_on_any_phone(edition):
    phone = card_table(ALONE, edition, short=True)
    first = bots(phone.match)
    assert len({voice for _, voice in first.values()}) == 5
    assert bots(play_to_the_end(phone).tap("rematch").match) == first
    assert bots(card_table(ALONE, edition, phone=Phone(7)).match) == first


def test_a_tap_introduces_each_bot_in_the_edition_that_is_chosen():
    phone = choose_edition(Phone().tap("set_up bulimia"), "original")
    assert "Lady Snipe" in phone.text
    assert "Seldom stoops" not in phone.text
    assert "The Dowager. Seldom stoops" in phone.tap("show_face 3").text
    phone.tap("back", "show_options", "show_page", "choose_edition hot-air", "show_face 3")
    assert all(it in phone.text for it in ("Lord Loftly", "The Grandee. Seldom stoops"))


def test_a_dice_bot_is_named_for_its_face_and_its_level():
    phone = Phone().tap("set_up gut-buster", "add_bot", "show_face 2", "set_level expert")
    assert all(it in phone.text for it in ("Madame Odds", "Never guesses", "Steady Eddie"))
    assert "Madame Odds" not in phone.tap("remove").text


def test_an_old_record_keeps_its_characters():
    old = replay(read_record(OLD_GAME.read_bytes()))
    voices = [temperament(public_view(old), seat).voice for seat in range(5)]
    assert voices == ["bitter", "grand", "sweet", "shrewd", "loyal"]


@pytest.mark.parametrize("seed", range(3))
def test_feelings_follow_each_player_into_a_rematch_and_fade(seed):
    phone = play_to_the_end(card_table(ALONE, short=True, phone=Phone(seed)), chatty=True)
    before, after = replay(phone.record), phone.tap("rematch").reload().match
    dealt = after.after(2)
    for seat in range(1, 6):
        was, now = regard(seen_by(before, seat)), regard(seen_by(dealt, seat - 1))
        rivals = [it for it in range(6) if it != seat]
        expected = [pytest.approx(LASTING * was[it], abs=0.006) for it in rivals]
        assert [now[it - 1] for it in rivals] == expected


def test_her_hand_shows_just_the_bots_who_feel_strongly():
    phone, seen = card_table(ALONE), set()
    for turn in range(2, 5):
        until(phone, lambda it, turn=turn: it.offered("give") and f"Turn {turn} " in it.text)
        shown = dict(re.findall(r"(\w+) \d+ , (\w+) you", phone.text))
        state, names = phone.match.state, phone.record.names
        feelings = {it: regard(seen_by(phone.match, it))[0] for it in state.living if it}
        assert shown == {
            names[bot].split()[-1]: "trusts" if feeling > 0 else "resents"
            for bot, feeling in feelings.items()
            if abs(feeling) >= STRONG
        }
        seen |= {*shown.values()}
    assert "resents" in seen


def test_a_grudge_from_the_last_game_is_marked_on_the_first_hand():
    phone = card_table(ALONE, names=["Ada"]).choose(hints_seen=["hand"])
    record = phone.record
    players = list(record.players)
    players[3] = in_role(players[3], "grand", [-42])
    phone.app.saves.add(replay(replace(record, players=tuple(players))))
    assert re.search(r"Lady Snipe \d+ , resents you", phone.reload().wait().tap("show_hand").text)


@pytest.mark.parametrize("fields", [{"character": 3}, {"regard": ["x"]}, {"regard": [0] * 99}])
def test_a_character_or_regard_of_the_wrong_kind_is_refused(fields):
    record = json.loads(OLD_GAME.read_bytes())
    record["players"][0] |= fields
    with pytest.raises(RecordError, match=r"character|regard"):
        read_record(json.dumps(record))


@pytest.mark.parametrize("level", CAST["bots"])
@pytest.mark.parametrize("banking", [True, False])
def test_a_dice_bot_has_two_dozen_remarks_for_each_occasion(level, banking):
    for avatar in AVATARS:
        assert len({remark(level, avatar, banking, number) for number in range(24)}) == 24


def test_a_dice_bot_does_not_repeat_itself_in_a_game():
    phone, said = dice_table(("human", "normal"), phone=home(Phone(3))), {}

    def note(frame):
        if quoted := re.search("“.*?”", frame.html):
            said[phone.match.state.turn.round - (phone.match.state.turn.seat == 0), quoted[0]] = 1

    phone.platform.watchers.append(note)
    play_to_the_end(phone)
    rounds, lines = zip(*said, strict=True)
    assert len(set(lines)) >= len(set(rounds)) - 1 > 3
