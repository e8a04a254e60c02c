"""Every figure that the coach, the review and the log give, against the rules."""

import re
from itertools import product

import pytest

from game.core.bots import finish
from game.core.seating import HandOver
from game.gutbuster import rules
from game.gutbuster.coach import appraise
from game.gutbuster.events import GotSweats, Skipped
from game.gutbuster.moves import Roll
from game.gutbuster.review import review
from game.ui.gutbuster import words
from game.ui.gutbuster.table.coach import advise
from game.ui.toolkit.names import unmarked
from tests.gutbuster.positions import played, position
from tests.phone.phone import Phone
from tests.phone.playing import dice_table, play_to_the_end

NAMES = ("Ada", "Bo", "Cy", "Di")


def chance_of(dice):
    """Of any 1, as the coach would write it."""
    throws = [1 in faces for faces in product(range(1, 7), repeat=dice)]
    return f"{sum(throws) / len(throws):.0%}"


def positions():
    games = [played("normal", "easy", seed=seed, big_bite=True) for seed in range(4)]
    games += [played("normal", seed=seed, ambassador=True) for seed in range(2)]
    return [step.state for match in games for step in match.steps if step.state.actors]


def test_the_coach_gives_one_risk_for_a_throw_and_never_two_equal_figures():
    said = []
    for state in positions():
        advice, tokens = finish(advise(state)), state.eater.tokens
        notes = dict(advice.notes)
        for move in (move for move in notes if isinstance(move, Roll)):
            assert notes[move][0] == f"risk {chance_of(move.count)}"
        dice = state.turn.dice or advice.moves[0].count
        for figure, danger in re.findall(r"(\S+%) risk of (.+)\.", advice.reason):
            assert figure == chance_of(dice)
            assert ("Iron Will" in danger) == bool(tokens)
            assert int(re.search(r"\d*$", danger)[0] or 0) == state.turn.bites
        for saved in re.findall(r"Spending (?:would )?saves? (?:only )?(\d+)", advice.reason):
            assert int(saved) == rules.stakes(state).saved
        values = {move: it[-1] for move, it in notes.items() if it and "bust" not in it[-1]}
        for move in (move for move in advice.moves if move in values):
            assert list(values.values()).count(values[move]) == 1
        said.append(advice.reason)
    for phrase in ("risk of losing", "costs Iron Will", "Spending would save"):
        assert phrase in " ".join(said)


def test_a_throw_that_tokens_could_cover_is_not_called_safe():
    advice = finish(advise(position(0, 0, dice=2, bites=4)))
    assert dict(advice.notes)[Roll(2)][0] == "risk 31%"
    assert advice.reason.endswith("the 31% risk of a 1, which costs Iron Will or your 4.")
    assert finish(advise(position(0, 0, bites=4, ones=(1, 2)))).headline == "Take the bust."


@pytest.mark.parametrize(
    "options", [{}, {"spicy": True}, {"ambassador": True}], ids=["plain", "spicy", "ambassador"]
)
def test_the_coach_and_the_review_give_a_move_one_value(options):
    match = played("normal", seed=1, **options)
    decisions = finish(review(match)).decisions
    assert match.steps[decisions[-1].step].state.turn.round > 3
    for decision in decisions:
        values = finish(appraise(match.steps[decision.step - 1].state)).values
        assert values[decision.move] == pytest.approx(decision.value)


def test_advice_to_take_the_bust_names_iron_will():
    advice = finish(advise(position(0, 0, ones=(1, 2))))
    assert advice.headline == "Take the bust."
    assert re.match(
        r"Spending would save 2; that Iron Will would be worth about \d+ later", advice.reason
    )


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_the_review_shows_each_choice_from_the_position_that_she_faced(seats):
    phone = play_to_the_end(dice_table(("human",) * seats, names=NAMES)).tap("show_replay").wait()
    match = phone.ui.top.match
    for decision in finish(review(match)).decisions[::3]:
        before = match.steps[decision.step - 1].state
        shown = phone.enter("slide", str(decision.step)).text.partition("Accuracy")[0]
        name, figure = NAMES[decision.seat], r"([<>]?[\d.]+(?:%| bites))"
        chosen, *better = re.findall(rf"(?:chooses|Best was) to [^:]+: {figure}", shown)
        (reading,) = re.findall(rf"{name} {figure}", shown)
        assert reading == (better or [chosen])[0]
        assert chosen not in better
        if before.turn.throws and 1 not in before.turn.faces:
            assert f"{name} has {before.turn.bites} on the plate" in shown
        assert " throws " not in shown


def test_a_skipped_turn_is_logged_in_its_own_round_and_promised_only_if_it_can_come():
    skips = 0
    for seed, ambassador in product(range(30), (False, True)):
        match = played(
            "normal", "normal", seed=seed, spicy=True, big_bite=True, ambassador=ambassador
        )
        *rounds, _ = book = words.chapters(match.events, NAMES)
        assert len(book) == match.state.turn.round
        for chapter in rounds:
            text = unmarked(" ".join(chapter.lines))
            ends = re.findall(r"(Ada|Bo) (?:banks|busts|keeps the|sits)", text)
            assert ends == ["Ada", "Bo"]
        events = [event for step in match.steps for event in step.events]
        for place, event in enumerate(events):
            if isinstance(event, GotSweats) and (event.last_turn or ambassador):
                assert (Skipped(event.seat) in events[place:]) != event.last_turn
                skips += 1
    assert skips > 50


def test_set_up_names_no_target_in_ambassador():
    phone = Phone().tap("set_up gut-buster", "show_options", "toggle ambassador")
    assert "200" not in phone.text
    assert "200" not in phone.tap("back", "add_bot", "add_bot", "show_options").text
    assert "to 200" in phone.tap("toggle ambassador").text


def test_undo_counts_down_aloud_and_in_sight_and_skip_never_takes_its_place():
    phone = dice_table(("human", "easy"), faces=[4, 4]).tap("roll").wait().tap("bank")
    assert "4 seconds to undo" in phone.platform.frame.speech
    seen = []
    while phone.offered("undo"):
        seen.append(re.search(r"(\d) Undo [^.]+! Ada banks", phone.text)[1])
        phone.wait(1000)
    assert seen == ["4", "3", "2", "1"]


def test_a_teams_total_is_called_the_teams():
    phone = dice_table(toggles=["team_feast"], faces=[4, 5, 2, 3]).tap("roll").wait().tap("bank")
    assert "Bank 5 team total 14" in phone.wait().tap("roll").wait().text
    assert "Bo banks 5 (team total 14)." in phone.tap("bank").text


def test_an_ambassador_result_names_its_option():
    text = play_to_the_end(dice_table(("human",), ["big_bite"])).wait().text
    assert "Gut Buster Ambassador" in text
    assert "No options" not in text


def test_a_hand_over_leaves_another_players_undo_and_outlasts_it():
    phone = dice_table(("human",) * 3, faces=[4, 5]).tap("roll").wait().tap("bank")
    phone.loop.run(lambda: phone.ui.top.seats.own[1].send(HandOver(1, "easy")))
    assert "Undo Bank" in phone.text
    assert "Bank 9" in phone.tap("undo").wait().text
    assert phone.record.moves[-2:] == (["dice", 4, 5], ["bot", 1, "easy"])


def test_a_screen_reader_hears_whose_turn_it_is_in_whole_words():
    assert "Ada to play" in dice_table().text
    assert "You to play" in Phone().tap("show_page puzzles").wait().text
