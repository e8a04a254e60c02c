"""One harness that every game must pass. A new game adds a row to GAMES."""

import json
from dataclasses import replace
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalog, read_record, replay
from game.bulimia import talk_options as options
from game.bulimia.moves import Play
from game.bulimia.talk.moves import Answer, Offer, SendLetter
from game.bulimia.view import view_of
from game.core.record import Player, Record
from game.core.seating import HandOver
from game.gutbuster.rules import OPTION_NAMES, legal_moves

MOST_MOVES = 20_000


class Game(NamedTuple):
    tables: st.SearchStrategy  # of (options, seats)
    random_move: object
    with_other_secrets: object  # the same position, but for what one seat may not know


@st.composite
def dice_tables(draw):
    chosen = draw(st.fixed_dictionaries({}, optional=dict.fromkeys(OPTION_NAMES, st.booleans())))
    return chosen, draw(st.sampled_from([2, 4] if chosen.get("team_feast") else [1, 2, 3, 4]))


def random_card_move(state, rng):
    view = view_of(state, rng.choice(state.actors))
    talk = [Offer(view.seat, to) for to in options.approachable(view)]
    talk += [Answer(view.seat, it.seat, rng.random() < 0.5) for it in options.open_offers(view)]
    talk += [] if view.letter else [SendLetter(view.seat, "Well!", signed=rng.random() < 0.5)]
    if talk and rng.random() < 0.4:
        return rng.choice(talk)
    hand = iter(rng.sample(view.hand, len(view.hand)))
    return Play(view.seat, tuple(next(hand) if lady.alive else None for lady in view.ladies))


def with_other_cards(state, seat):
    def others_blanked(items):
        return tuple(it if n == seat or not it else ("?",) * len(it) for n, it in enumerate(items))

    return replace(
        state,
        hands=others_blanked(state.hands),
        plays=others_blanked(state.plays),
        unpublished=tuple(it for it in state.unpublished if it.seat == seat),
        offers=tuple(it for it in state.offers if seat in it.parties),
        past_offers=tuple(it for it in state.past_offers if seat in it.parties),
    )


GAMES = {
    "gut-buster": Game(
        dice_tables(),
        lambda state, rng: rng.choice(legal_moves(state)),
        lambda state, _seat: state,
    ),
    "bulimia": Game(
        st.tuples(st.sampled_from([{}, {"turns": 3}, {"turns": 6}]), st.sampled_from([5, 6])),
        random_card_move,
        with_other_cards,
    ),
}


@pytest.mark.parametrize("name", catalog.GAMES)
@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_random_play_ends_replays_the_same_and_shows_no_secret(name, data, seed):
    game, rng = GAMES[name], Random(seed)
    chosen, seats = data.draw(game.tables)
    match = replay(Record(name, chosen, (Player("Ada"),) * seats)).with_chance(rng)
    match = match.play(HandOver(seats - 1, "easy"))
    while not match.over:
        assert len(match.steps) < MOST_MOVES
        seat, view = rng.randrange(seats), match.rules.view
        assert view(match.state, seat) == view(game.with_other_secrets(match.state, seat), seat)
        match = match.play(game.random_move(match.state, rng)).with_chance(rng)

    assert replay(read_record(json.dumps(match.record.to_json()))).steps == match.steps
    cut = match.after(rng.randrange(len(match.steps)))
    assert replay(cut.record).steps == cut.steps
