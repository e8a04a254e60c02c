"""When a player may offer, answer, write a letter or heckle."""

from collections.abc import Iterable
from dataclasses import replace

from game.bulimia.state import Reveal, State
from game.bulimia.talk.letters import Letter, publish
from game.bulimia.talk.moves import Answer, Heckle, Line, Offer, SendLetter, Talk, Words
from game.bulimia.talk.promises import OFFERS_A_TURN, MadeOffer, judge
from game.core import limits
from game.core.errors import require
from game.core.text import plain


def apply(state: State, move: Talk) -> tuple[State, tuple[Heckle, ...]]:
    """The state after some talk. Only a heckle between turns is public at once, with an event."""
    match move:
        case Offer():
            return _offer(state, move), ()
        case Answer():
            return _answer(state, move), ()
        case SendLetter():
            return _send_letter(state, move), ()
        case Heckle() if state.hands:
            return _heckle_in_mid_turn(state, move), ()
        case Heckle():
            return _heckle(state, move), (move,)


def disclose(state: State, reveal: Reveal) -> tuple[State, Reveal]:
    """End the turn's talk: its promises and letters join the reveal, and other offers lapse."""
    weights = [lady.weight for lady in reveal.before]
    promises = tuple(judge(deal, weights, reveal.plays) for deal in state.offers if deal.accepted)
    letters = publish(state.unpublished)
    past = (*state.past_offers, *state.offers)
    state = replace(state, offers=(), unpublished=(), past_offers=past)
    return state, replace(reveal, promises=promises, letters=letters)


def bar_to_offer(offers: Iterable[MadeOffer], seat: int, to: int) -> str | None:
    """The rule, if any, by which this turn's offers forbid another."""
    own = [offer for offer in offers if seat in offer.parties]
    if any(offer.parties == (seat, to) for offer in own):
        return "a player makes each rival at most one offer a turn"
    if any(offer.seat == to and offer.accepted is not False for offer in own):
        return "an offer is refused before one is made in return"
    if sum(offer.seat == seat for offer in own) >= OFFERS_A_TURN:
        return f"a player makes at most {OFFERS_A_TURN} offers a turn"
    return None


def answered(offers: Iterable[MadeOffer], answer: Answer) -> tuple[MadeOffer, ...]:
    return tuple(
        offer._replace(accepted=answer.accept)
        if offer.parties == (answer.to, answer.seat) and offer.accepted is None
        else offer
        for offer in offers
    )


def may_heckle(state: State, seat: int) -> bool:
    """Whether this seat is out, and has not written since the last reveal or the last deal."""
    if not state.reveals or state.outcome or seat not in range(state.seats) or seat in state.living:
        return False
    if state.hands:
        return state.letter_of(seat) is None
    return all(heckle.author != seat for heckle in state.reveals[-1].heckles)


def _offer(state: State, offer: Offer) -> State:
    require(
        offer.seat != offer.to and {offer.seat, offer.to} <= set(state.actors),
        "a promise is offered between two players who hold cards and have not yet played",
    )
    require(
        offer.target is None or offer.target in set(state.living) - {offer.seat, offer.to},
        "two players team up against a third player who is still in the game",
    )
    bar = bar_to_offer(state.offers, offer.seat, offer.to)
    require(bar is None, str(bar))
    made = MadeOffer(state.turn, offer.seat, offer.to, offer.target)
    return replace(state, offers=(*state.offers, made))


def _answer(state: State, answer: Answer) -> State:
    require(answer.seat in state.actors, "an offer is answered before playing")
    offers = answered(state.offers, answer)
    require(offers != state.offers, "only an open offer is answered")
    return replace(state, offers=offers)


def _send_letter(state: State, letter: SendLetter) -> State:
    in_time = state.actors if letter.seat is None else letter.seat in state.actors
    require(in_time, "a letter is written after the deal and before playing")
    has_written = state.all_have_written if letter.seat is None else state.letter_of(letter.seat)
    require(not has_written, "a player writes one letter a turn")
    _require_printable(state, letter.words)
    return replace(state, unpublished=(*state.unpublished, letter))


def _heckle_in_mid_turn(state: State, heckle: Heckle) -> State:
    """Queue a heckle made while the others choose, as a signed letter for the next news."""
    require(may_heckle(state, heckle.seat), "a player who is out writes one letter a turn")
    _require_printable(state, heckle.words)
    return replace(state, unpublished=(*state.unpublished, SendLetter(heckle.seat, heckle.words)))


def _heckle(state: State, heckle: Heckle) -> State:
    require(may_heckle(state, heckle.seat), "a player who is out writes one letter between turns")
    _require_printable(state, heckle.words)
    *earlier, last = state.reveals
    heckles = (*last.heckles, Letter(heckle.seat, heckle.words))
    return replace(state, reveals=(*earlier, replace(last, heckles=heckles)))


def _require_printable(state: State, words: Words) -> None:
    if isinstance(words, Line):
        require(words.about in (None, *range(state.seats)), "a letter is about a seat at the table")
    else:
        longest = limits.LETTER_LENGTH
        require(len(words) <= longest, f"a letter has at most {longest} characters")
        require(plain(words), "a letter is not blank")
