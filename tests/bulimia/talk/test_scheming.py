from dataclasses import replace
from random import Random

import pytest

from game.bulimia import stock_lines
from game.bulimia import talk_options as options
from game.bulimia.bots import gossip, scheming
from game.bulimia.bots import talk as table
from game.bulimia.bots.temperament import TEMPERAMENTS, temperament
from game.bulimia.talk.moves import Offer, SendLetter
from game.bulimia.talk.promises import MadeOffer, Promise
from game.bulimia.view import view_of
from game.core.bots import finish
from game.core.seating import HandOver
from tests.bulimia.talk.tables import dealt, game, whole_game

TRIES = 60


def seated(voice, seed):
    """A freshly dealt table of bots, the seat with this voice, and her neighbour."""
    match = game(seats=6, humans=0).with_chance(Random(seed))
    view = view_of(match.state, 0)
    seat = next(seat for seat in range(6) if temperament(view, seat).voice == voice)
    return match, seat, (seat + 1) % 6


def with_truce(view, partner):
    return replace(view, offers=(MadeOffer(view.turn, partner, view.seat, None, True),))


def after_a_promise(view, partner, kept):
    """The same hand a turn later, with nothing to remember but what her partner did."""
    promise = Promise((view.seat, partner), None, (), (True, kept))
    reveal = replace(
        whole_game(1).state.reveals[0], before=view.ladies, piles=(), promises=(promise,)
    )
    return replace(view, reveals=(reveal,))


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_promise_changes_what_a_bot_sends(level):
    bound = free = 0
    for seed in range(12):
        match, seat, partner = seated("loyal", seed)
        view = view_of(match.state, seat)
        keeping = options.promised_cards(with_truce(view, partner))[partner]
        plays = [
            finish(table.take_turn(it, level, Random(seed)))[-1]
            for it in (with_truce(view, partner), view)
        ]
        bound += plays[0].gifts[partner] in keeping
        free += plays[1].gifts[partner] in keeping
    assert bound >= 10
    assert bound >= free + 3


def times_she_means_it(voice, prepare=lambda view, partner: view):
    total = 0
    for seed in range(TRIES):
        match, seat, partner = seated(voice, seed)
        view = with_truce(prepare(view_of(match.state, seat), partner), partner)
        total += bool(scheming.wishes(view, Random(seed)))
    return total


def test_the_sweet_one_betrays_and_the_loyal_one_does_not():
    assert times_she_means_it("sweet") < TRIES / 2 < TRIES * 0.9 < times_she_means_it("loyal")


def test_a_betrayed_bot_betrays_in_return():
    wronged = times_she_means_it("bitter", lambda view, it: after_a_promise(view, it, kept=False))
    trusting = times_she_means_it("bitter", lambda view, it: after_a_promise(view, it, kept=True))
    assert wronged < trusting / 2


def test_a_truce_with_a_leader_is_worth_less_on_the_last_turn():
    def level_pegging(turns):
        def prepare(view, partner):
            ladies = list(view.ladies)
            ladies[partner] = ladies[partner]._replace(weight=120)
            return replace(
                after_a_promise(view, partner, kept=True), ladies=tuple(ladies), turns=turns
            )

        return prepare

    early, late = (times_she_means_it("shrewd", level_pegging(turns)) for turns in (6, 2))
    assert late < early - TRIES / 10


def test_a_betrayed_bot_refuses_the_next_offer():
    accepted = {True: 0, False: 0}
    for seed in range(TRIES):
        match, seat, partner = seated("bitter", seed)
        for kept in accepted:
            view = after_a_promise(view_of(match.state, seat), partner, kept)
            offer = MadeOffer(2, partner, seat, None)
            accepted[kept] += scheming.answer(view, offer, Random(seed)).accept
    assert accepted[False] < accepted[True] / 3


def test_characters_differ_around_the_table_and_last_the_game():
    match = whole_game(1)
    first, last = view_of(match.steps[1].state, 0), view_of(match.state, 3)
    characters = [temperament(first, seat) for seat in range(6)]
    assert characters == [temperament(last, seat) for seat in range(6)]
    assert set(characters) == set(TEMPERAMENTS)


def test_a_lone_human_has_an_offer_most_turns_and_never_more_than_two():
    counts = []
    for seed in range(TRIES):
        rng = Random(seed)
        match = table.opening_talk(game(seats=6, humans=1).with_chance(rng), rng)
        counts.append(len(options.open_offers(view_of(match.state, 0))))
        assert all(it.accepted is not None for it in match.state.offers if it.to != 0)
    assert set(counts) == {0, 1, 2}
    assert counts.count(0) < TRIES / 3


def test_a_bot_answers_at_once_and_cannot_be_asked_again():
    match = table.answer(dealt(humans=1).play(Offer(0, 1)), Random(0))
    assert match.state.offers[-1].accepted is not None
    assert options.approachable(view_of(match.state, 0)) == (2, 3, 4)


def test_a_bot_can_take_over_a_seat_in_the_middle_of_its_talk():
    match = dealt(("truce", 1, 0), ("press", 0, "Goodbye")).play(HandOver(0, "easy"))
    for seed in range(10):
        (play,) = finish(table.take_turn(view_of(match.state, 0), "easy", Random(seed)))
        assert 0 not in match.play(play).state.actors


def test_a_bots_anonymous_line_is_any_of_those_that_every_seat_shares():
    for seat in range(5):
        view = view_of(dealt().state, seat)
        filed = [gossip.letter(view, Random(seed)) for seed in range(1000)]
        leaks = {
            press.words for press in filed if isinstance(press, SendLetter) and not press.signed
        }
        assert leaks == set(stock_lines.common_lines(view_of(dealt().state, 0)))


def test_three_suggestions_are_offered_and_none_is_about_herself():
    for step in whole_game(4).steps:
        for seat in step.state.actors:
            lines = gossip.suggestions(view_of(step.state, seat))
            assert len({line.key for line in lines}) == 3
            assert all(line.about != seat for line in lines)
