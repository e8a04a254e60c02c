"""What bots say about offers, and as the cards land. No bot says a line twice in a game."""

from functools import lru_cache
from typing import NamedTuple

from game.bulimia.bots.temperament import temperament
from game.bulimia.history import weigh_in
from game.bulimia.reveal_timing import Bots, is_last_turn, occasions
from game.bulimia.state import Pile, Reveal
from game.bulimia.talk.promises import MadeOffer
from game.bulimia.view import SpectatorView, View
from game.ui.bulimia.news.printer import Phrasebook, Printer


class Reaction(NamedTuple):
    seat: int
    words: str


@lru_cache(1)
def reactions(book: Phrasebook, public: SpectatorView, bots: Bots) -> dict[int, Reaction | None]:
    """What a bot says about each seat's pile in the latest reveal. None speaks in the finale."""
    printer = Printer(book, weigh_in(public.ladies, public.reveals))

    def reaction(reveal: Reveal, pile: Pile) -> Reaction | None:
        for seat, topic in occasions(reveal, pile, bots):
            if words := printer.fresh(f"{temperament(public, seat).voice}.{topic}"):
                return Reaction(seat, words)
        return None

    by_turn = [{pile.seat: reaction(it, pile) for pile in it.piles} for it in public.reveals]
    return {} if is_last_turn(public.reveals[-1], public.turns) else by_turn[-1]


def offer_quotes(book: Phrasebook, view: View) -> dict[MadeOffer, str]:
    """For each of the player's offers, what a bot on the other side said: its offer or answer."""
    printer = Printer(book, weigh_in(view.ladies, view.reveals) + view.seat)
    return {it: _quote(printer, view, it) for it in (*view.past_offers, *view.offers)}


def _quote(printer: Printer, view: View, offer: MadeOffer) -> str:
    speaker = offer.partner(view.seat)
    if speaker == offer.seat:
        topic = "truce" if offer.target is None else "plot"
    elif offer.accepted is None:
        return ""
    else:
        topic = "yes" if offer.accepted else "no"
    stems = [f"{temperament(view, speaker).voice}.{topic}", f"say.{topic}"]
    earlier = (it for reveal in view.reveals[: offer.turn - 1] for it in reveal.promises)
    if topic == "no" and any(speaker in it.parties and view.seat in it.breakers for it in earlier):
        stems.insert(0, "say.never-again")
    return printer.fresh(*stems, target=offer.target)
