from dataclasses import replace
from random import Random

import pytest

from game import read_record
from game.bulimia import RULES
from game.bulimia import talk_options as options
from game.bulimia.cards import Card
from game.bulimia.moves import Play
from game.bulimia.talk.letters import Letter
from game.bulimia.talk.moves import Heckle, Line, SendLetter
from game.bulimia.talk.promises import MadeOffer, Promise
from game.bulimia.view import view_of
from game.core import limits
from game.core.errors import IllegalMoveError, MalformedError
from game.core.match import Match
from game.core.record import compact
from tests.bulimia.talk.tables import FIRST_TURN, bereaved, dealt, revealed, whole_game

TRUCE = (("truce", 0, 1), ("accept", 1, 0))


def test_a_truce_is_judged_for_each_party_by_the_card_she_sent_the_other():
    (promise,) = revealed(("truce", 0, 2), ("accept", 2, 0)).state.reveals[0].promises
    assert promise == Promise((0, 2), None, (Card.PROZAC, Card.SALAD), (True, False))


def test_a_plot_is_judged_by_the_cards_sent_to_its_target():
    (promise,) = revealed(("plot", 0, 3, 1), ("accept", 3, 0)).state.reveals[0].promises
    assert promise == Promise((0, 3), 1, (Card.CHOCOLATE, Card.CHOCOLATE), (True, True))


@pytest.mark.parametrize(
    ("target", "weight", "card", "kept"),
    [
        (None, 125, Card.LAXATIVE, True),
        (None, 125, Card.EMETIC, False),
        (None, 120, Card.SALAD, False),
        (None, 195, Card.MINT, True),
        (None, 200, Card.MINT, False),
        (1, 120, Card.SALAD, False),
        (1, 120, Card.CHOCOLATE, True),
        (1, 120, Card.LAXATIVE, False),
        (1, 115, Card.LAXATIVE, True),
        (1, 115, Card.LIPOSUCTION, False),
        (1, 55, Card.AEROBICS, True),
        (1, 200, Card.MINT, True),
    ],
)
def test_which_cards_keep_her_word(target, weight, card, kept):
    assert (card in MadeOffer(1, 0, 2, target).keeping(0, [weight] * 3)) is kept


def test_no_card_keeps_two_promises_that_contradict():
    match = dealt(*TRUCE, ("plot", 2, 0, 1), ("accept", 0, 2))
    assert options.promised_cards(view_of(match.state, 0)) == {1: frozenset()}


def test_talk_changes_nothing_that_the_cards_do():
    assert revealed(*TRUCE, ("press", 0, "Hm")).state.ladies == revealed().state.ladies


def test_refused_and_unanswered_offers_stay_out_of_the_reveal_but_in_the_state():
    state = revealed(("truce", 0, 1), ("refuse", 1, 0), ("plot", 2, 3, 0)).state
    assert state.reveals == revealed().state.reveals
    assert [offer.accepted for offer in state.past_offers] == [False, None]


def test_a_view_holds_no_trace_of_others_offers_or_unpublished_letter():
    talked = dealt(*TRUCE, ("plot", 1, 3, 2), ("press", 0, "Hm"), ("leak", 1, "Psst"))
    assert view_of(talked.state, 2) == view_of(dealt().state, 2)
    assert [step.events for step in talked.steps[3:]] == [()] * 5


def test_nothing_public_tells_who_wrote_an_anonymous_line_or_when():
    one = revealed(("leak", 0, "Zzz"), ("leak", 1, "Aha"), ("leak", 2, {"line": "hello.1"}))
    other = revealed(("leak", 0, {"line": "hello.1"}), ("leak", 3, "Aha"), ("leak", 4, "Zzz"))
    assert one.steps[-1].events == other.steps[-1].events
    assert all(view_of(one.state, seat) == view_of(other.state, seat) for seat in range(5))


def test_two_who_pick_one_wording_each_have_it_printed():
    line = {"line": "hello.0"}
    letters = revealed(("press", 3, line), ("press", 1, line)).state.reveals[0].letters
    assert letters == (Letter(1, Line("hello.0")), Letter(3, Line("hello.0")))


def test_a_heckle_joins_the_last_reveal_at_once():
    match = bereaved(("heckle", 4, "Boo"))
    assert match.state.reveals[-1].heckles == (Letter(4, "Boo"),)
    assert match.steps[-1].events == (Heckle(4, "Boo"),)


@pytest.mark.parametrize(
    ("position", "moves", "rule"),
    [
        (dealt, [("truce", 0, 0)], "between two players"),
        (dealt, [("truce", 0, -1)], "between two players"),
        (dealt, [FIRST_TURN[1], ("truce", 1, 0)], "not yet played"),
        (dealt, [("truce", 0, 1), FIRST_TURN[2], ("accept", 1, 0)], "before playing"),
        (bereaved, [("truce", 0, 1)], "hold cards"),
        (dealt, [("plot", 0, 1, 1)], "third player"),
        (dealt, [("plot", 0, 1, 9)], "third player"),
        (dealt, [("truce", 0, 1), ("refuse", 1, 0), ("plot", 0, 1, 2)], "one offer a turn"),
        (dealt, [*TRUCE, ("plot", 1, 0, 2)], "refused before"),
        (dealt, [("truce", 0, 1), ("truce", 0, 2), ("truce", 0, 3)], "at most 2 offers"),
        (dealt, [("accept", 1, 0)], "open offer"),
        (dealt, [("truce", 0, 1), ("accept", 0, 1)], "open offer"),
        (dealt, [*TRUCE, ("refuse", 1, 0)], "open offer"),
        (dealt, [("press", 0, "a"), ("leak", 0, "b")], "one letter a turn"),
        (dealt, [FIRST_TURN[1], ("press", 0, "a")], "before playing"),
        (dealt, [("press", 0, " \u200b\n")], "not blank"),
        (dealt, [("press", 0, {"line": "leader.0", "about": 5})], "seat at the table"),
        (bereaved, [("heckle", 0, "Boo")], "who is out"),
        (bereaved, [("heckle", -1, "Boo")], "who is out"),
        (bereaved, [("heckle", 4, "Boo"), ("heckle", 4, "Hiss")], "one letter between turns"),
    ],
)
def test_illegal_talk_names_its_rule(position, moves, rule):
    position(*moves[:-1])
    with pytest.raises(IllegalMoveError, match=rule):
        position(*moves)


@pytest.mark.parametrize(
    "move",
    [
        ("truce", 0),
        ("truce", 0, True),
        ("plot", 0, 1, None),
        ("press", 0, 7),
        ("press", 0, "x" * (limits.LETTER_LENGTH + 1)),
        ("press", 0, {}),
        ("press", 0, {"line": "a.0", "about": "Ada"}),
        ("leak", 0, {"line": "a.0", "card": "joker"}),
    ],
)
def test_malformed_talk_is_refused(move):
    with pytest.raises(MalformedError):
        dealt(move)


def test_a_line_too_long_to_read_back_cannot_be_played():
    with pytest.raises(IllegalMoveError, match="at most"):
        dealt().play(SendLetter(0, "x" * (limits.LETTER_LENGTH + 1)))


@pytest.mark.parametrize("seed", range(4))
def test_a_game_survives_saving_and_ends_the_same_without_its_talk(seed):
    match = whole_game(seed)
    assert Match.replay(RULES, read_record(compact(match.record.to_json()))).state == match.state
    silent = tuple(move for move in match.record.moves if move[0] in ("weigh", "deal", "play"))
    assert len(silent) < len(match.record.moves)
    assert Match.replay(RULES, replace(match.record, moves=silent)).summary() == match.summary()


def test_a_heckle_while_hands_are_out_waits_for_the_next_sheet_as_a_signed_letter():
    dealt_again = bereaved().with_chance(Random(0))
    match = dealt_again.play(Heckle(4, "Boo"))
    assert (match.steps[-1].events, match.state.reveals) == ((), dealt_again.state.reveals)
    assert all(view_of(match.state, n) == view_of(dealt_again.state, n) for n in (0, 2, 3))
    with pytest.raises(IllegalMoveError, match="one letter a turn"):
        match.play(Heckle(4, "Hiss"))
    with pytest.raises(IllegalMoveError, match="who is out"):
        match.play(Heckle(0, "Hiss"))
    for seat in match.state.actors:
        hand = iter(match.state.hands[seat])
        cards = tuple(next(hand) if n in dealt_again.state.living else None for n in range(5))
        match = match.play(Play(seat, cards))
    assert match.state.reveals[-1].letters == (Letter(4, "Boo"),)
    assert match.play(Heckle(4, "Hiss")).state.reveals[-1].heckles == (Letter(4, "Hiss"),)


@pytest.mark.parametrize("signed", [True, False])
@pytest.mark.parametrize("heckled_after", range(4))
def test_everyone_has_a_letter_of_her_own_whenever_someone_who_is_out_writes(heckled_after, signed):
    match = bereaved().with_chance(Random(0))
    moves = [SendLetter(seat, f"From {seat}", signed) for seat in match.state.living]
    moves.insert(heckled_after, Heckle(4, "Boo"))
    for move in moves:
        assert view_of(match.state, move.seat).letter is None
        match = match.play(move)
    for state in (match.state, Match.replay(RULES, RULES.anonymised(match.record)).state):
        assert {it.words for it in state.unpublished} == {"Boo", "From 0", "From 2", "From 3"}
