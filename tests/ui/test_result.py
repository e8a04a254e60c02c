"""The result screen that both games share."""

import pytest

from tests.phone.playing import card_table, dice_table, play_to_the_end
from tests.phone.solo import daily, play_timidly

TABLES = {
    "dice": dice_table,
    "cards": lambda: card_table(("human",) + ("easy",) * 4, "hot-air", short=True),
}


def docked(phone):
    """The messages of the buttons at the foot of the screen."""
    dock = phone.wait().html.partition('class="dock"')[2]
    return [it for it in phone.offered() if f'data-msg="{it}"' in dock]


@pytest.mark.parametrize(("game", "scores"), [("dice", "podium"), ("cards", "board")])
def test_both_games_have_one_layout_and_four_buttons(game, scores):
    phone = play_to_the_end(play_to_the_end(TABLES[game]()).tap("rematch"))
    assert docked(phone) == ["show_replay", "share", "next_game", "rematch"]
    parts = ['class="triumph"', f'class="{scores}"', 'id="tonight"', 'class="dock"']
    assert sorted(parts, key=phone.html.index) == parts
    assert phone.tap("show_menu", "show_log").scene == "log"
    assert phone.tap("back", "next_game").scene.startswith("lineupscreen")


def test_a_solo_result_offers_only_what_makes_sense_alone():
    assert docked(play_timidly(dice_table(("human",)))) == ["show_replay", "share", "rematch"]
    assert docked(play_timidly(daily())) == ["show_replay", "share", "show_daily"]


def against(level, person_wins):
    """The first of a series of games against a bot that ends that way."""
    phone = play_to_the_end(dice_table(("human", level)))
    while any(phone.match.bots[it] for it in phone.match.state.outcome.winners) == person_wins:
        play_to_the_end(phone.tap("rematch"))
    return phone.wait()


@pytest.mark.parametrize(("level", "above"), [("easy", "normal"), ("normal", "expert")])
def test_beating_a_bot_offers_the_next_level(level, above):
    phone = against(level, person_wins=True).tap(f"move_up {above}")
    assert phone.scene == "dicetable"
    assert [it for it in phone.match.bots if it] == [above]


@pytest.mark.parametrize(("level", "person_wins"), [("normal", False), ("expert", True)])
def test_no_level_is_offered_after_a_loss_or_above_the_expert(level, person_wins):
    assert not against(level, person_wins).offered("move_up")
