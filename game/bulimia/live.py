"""How the card game is played live."""

from dataclasses import replace
from random import Random

from game.bulimia.bots import talk
from game.bulimia.bots.temperament import temperament
from game.bulimia.cast import in_role
from game.bulimia.events import Event
from game.bulimia.moves import Deal, Move, Play, Weigh
from game.bulimia.regard import LASTING, regard
from game.bulimia.reveal_timing import timing
from game.bulimia.state import State
from game.bulimia.talk.moves import Answer, Heckle, Offer, SendLetter
from game.bulimia.talk.promises import MadeOffer
from game.bulimia.talk_options import OwnView
from game.bulimia.talk_rules import answered, may_heckle
from game.bulimia.view import SpectatorView, spectator_view
from game.core.live_rules import LiveRules
from game.core.match import Match
from game.core.record import Player, Record
from game.core.seating import Seating

Game = Match[State, Move]


def public_view(match: Game) -> SpectatorView:
    dealt = [step for step in match.steps if step.state.hands]
    latest_turn = (step for step in dealt if step.state.turn == dealt[-1].state.turn)
    several_people = any(step.bots.count(None) > 1 for step in latest_turn)
    return spectator_view(match.state, match.record, several_people)


def own_view(match: Game, seat: int) -> OwnView:
    view = talk.seen_by(match, seat)
    if seat not in view.actors:  # or the update's size would tell a relay who wrote
        view = replace(view, letter=None)
    return OwnView(view, may_heckle(match.state, seat))


def predict(own: OwnView, move: Move) -> OwnView:
    """A seat's view as it will be once the host has applied this move."""
    view = own.view
    match move:
        case Play():
            view = replace(view, actors=tuple(seat for seat in view.actors if seat != view.seat))
        case SendLetter():
            view = replace(view, letter=move)
        case Offer(seat, to, target):
            view = replace(view, offers=(*view.offers, MadeOffer(view.turn, seat, to, target)))
        case Answer():
            view = replace(view, offers=answered(view.offers, move))
    return OwnView(view, own.may_heckle and not isinstance(move, Heckle))


def unpublished_letter(match: Game, seat: int) -> int | None:
    """The step of this seat's letter, while nobody has seen it and it can be dropped."""
    if seat not in match.state.actors or (line := match.state.letter_of(seat)) is None:
        return None
    return max(number for number, step in enumerate(match.steps) if step.move == line)


def next_bot(match: Game) -> int | None:
    """The bot to play next. Bots go last, so that a person's promise can still sway them."""
    actors = match.state.actors
    return actors[0] if actors and all(match.bots[seat] for seat in actors) else None


def react(match: Game, rng: Random) -> Game:
    match match.steps[-1].move:
        case Deal():
            return talk.opening_talk(match, rng)
        case Offer():
            return talk.answer(match, rng)
        case Play() if not match.state.hands:
            return talk.heckling(match, rng).marked(unwatched=True)
    return match


def carry_over(match: Game, rematch: Record) -> Record:
    """Give each bot that plays again its character from this match, and some of its grudges.

    A grudge follows a person, whatever her seat or face is now.
    """
    before = zip(match.seating.holders, match.record.avatars, strict=True)
    seat_of = {holder.person or avatar: seat for seat, (holder, avatar) in enumerate(before)}
    old_seats = {
        avatar: seat_of.get(player.person or avatar)
        for player, avatar in zip(Seating.opening(rematch).holders, rematch.avatars, strict=True)
    }

    def with_memory(player: Player, avatar: int) -> Player:
        if (seat := old_seats[avatar]) is None:
            return player
        view = talk.seen_by(match, seat)
        feelings = regard(view)
        others = map(old_seats.get, range(max(old_seats) + 1))
        lasting = [
            0 if other is None or other == seat else round(100 * LASTING * feelings[other])
            for other in others
        ]
        return in_role(player, "" if player.person else temperament(view, seat).voice, lasting)

    return replace(rematch, players=tuple(map(with_memory, rematch.players, rematch.avatars)))


def without_letter(match: Game, seat: int) -> Game:
    step = unpublished_letter(match, seat)
    return match if step is None else match.without(step)


LIVE_RULES = LiveRules[State, Move](
    public=public_view,
    private=own_view,
    types=(SpectatorView, OwnView, Event),
    mover=lambda _, move: None if isinstance(move, Weigh | Deal) else move.seat,
    retractable=unpublished_letter,
    seats_to_come=lambda state: state.living,
    actors=lambda public: public.actors,
    decision=lambda match: (match.state.turn, bool(match.state.hands)),  # all choose at once
    predict=predict,
    next_bot=next_bot,
    play_bot=talk.play_hand,
    react=react,
    rests=lambda state: bool(state.reveals) and not state.hands,
    reveal_timing=timing,
    gathers_for_reveal=lambda public: public.several_people,
    carry_over=carry_over,
    vacated=without_letter,
    travels_with={SendLetter: Play},
)
