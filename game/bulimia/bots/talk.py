"""The bots' side of the talk, in the order that a turn needs it. Each sees only its own view."""

from random import Random

from game.bulimia.bots import gossip, scheming, think
from game.bulimia.bots.temperament import temperament
from game.bulimia.cast import cast_of
from game.bulimia.moves import Move
from game.bulimia.state import State
from game.bulimia.talk.letters import publish, stock_keys
from game.bulimia.talk.moves import Line, SendLetter
from game.bulimia.talk_options import open_offers
from game.bulimia.talk_rules import may_heckle
from game.bulimia.view import View, view_of
from game.core.bots import Work
from game.core.match import Match

Game = Match[State, Move]

OFFERS_TO_A_HUMAN = (0, 1, 1, 1, 1, 2)  # a turn's limit for one person: one of these, at random


def seen_by(match: Game, seat: int) -> View:
    return view_of(match.state, seat, cast_of(match.record))


def opening_talk(match: Game, rng: Random) -> Game:
    """The match after the bots' offers to people, and then to each other. Called once a deal."""
    seats = rng.sample(match.state.actors, len(match.state.actors))
    bots = [seat for seat in seats if match.bots[seat]]
    forward = {bot: temperament(seen_by(match, bot), bot).forward for bot in bots}
    for human in (seat for seat in seats if seat not in bots):
        wanted = rng.choice(OFFERS_TO_A_HUMAN)
        for bot in sorted(bots, key=lambda bot: rng.random() / forward[bot]):
            if wanted and (offer := scheming.offer(seen_by(match, bot), [human], rng)):
                match, wanted = match.play(offer), wanted - 1
    for bot in (bot for bot in bots if rng.random() < forward[bot] * 0.75):
        if offer := scheming.offer(seen_by(match, bot), bots, rng):
            match = answer(match.play(offer), rng)
    return match


def answer(match: Game, rng: Random) -> Game:
    """The match after a bot has answered the latest offer, if that was made to a bot."""
    offer = match.state.offers[-1]
    if not match.bots[offer.to]:
        return match
    return match.play(scheming.answer(seen_by(match, offer.to), offer, rng))


def take_turn(view: View, level: str, rng: Random) -> Work[tuple[Move, ...]]:
    """A bot's letter, if it has one, and then its play."""
    letter, wishes = gossip.letter(view, rng), scheming.wishes(view, rng)
    yield
    play = yield from think(view, level, rng, wishes or None)
    return (letter, play) if letter else (play,)


def play_hand(match: Game, seat: int, level: str, rng: Random) -> Work[Game]:
    """The match after a bot's whole turn: its answers, its letter and its play.

    The line is left out if another player has already sent the same stock line.
    """
    for offer in open_offers(seen_by(match, seat)):  # made to the person whose seat it was
        match = match.play(scheming.answer(seen_by(match, seat), offer, rng))
    filed = stock_keys(publish(match.state.unpublished))
    for move in (yield from take_turn(seen_by(match, seat), level, rng)):
        if not (
            isinstance(move, SendLetter)
            and isinstance(move.words, Line)
            and move.words.key in filed
        ):
            match = match.play(move)
    return match


def heckling(match: Game, rng: Random) -> Game:
    """The match after any heckles from the bots that are out. Called once after each reveal."""
    for seat, level in enumerate(match.bots):
        may = level and may_heckle(match.state, seat)
        if may and (heckle := gossip.heckle(seen_by(match, seat), rng)):
            match = match.play(heckle)
    return match
