"""What a bot thinks of its rivals, from how they have treated it."""

from dataclasses import replace
from typing import Literal

from game.bulimia.history import gifts
from game.bulimia.view import View

Attitude = Literal["trusts", "resents"]

FOR_KEEPING_FAITH = 0.3
FOR_BETRAYING_THE_BOT = -0.7
FOR_BETRAYING_ANOTHER = -0.15
FOR_A_REFUSAL = -0.1
FOR_EACH_POINT_OF_HARM = -0.012
TURNS_A_CARD_RANKLES = 2
LASTING = 0.6  # the share of its regard that a bot takes into a rematch
STRONG = 0.3  # the least regard, for or against, that shows as an attitude


def regard(view: View) -> list[float]:
    """The bot's regard for each seat, from -1 for a sworn enemy to 1 for a proven friend."""
    earlier = view.cast[view.seat].regard if view.cast else [0] * len(view.ladies)
    scores = [it / 100 for it in earlier]
    for gift in gifts(view.reveals[-TURNS_A_CARD_RANKLES:]):
        if gift.to == view.seat:
            scores[gift.sender] += FOR_EACH_POINT_OF_HARM * gift.harm
    for promise in (promise for reveal in view.reveals for promise in reveal.promises):
        for party, kept in zip(promise.parties, promise.kept, strict=True):
            if view.seat in promise.parties:
                scores[party] += FOR_KEEPING_FAITH if kept else FOR_BETRAYING_THE_BOT
            elif not kept:
                scores[party] += FOR_BETRAYING_ANOTHER
    for offer in (*view.past_offers, *view.offers):
        if offer.seat == view.seat and offer.accepted is False:
            scores[offer.to] += FOR_A_REFUSAL
    return [max(-1.0, min(1.0, score)) for score in scores]


def attitude(view: View, bot: int) -> Attitude | None:
    """A bot's attitude to the view's seat. That view holds all that has passed between the two."""
    feeling = regard(replace(view, seat=bot))[view.seat]
    return "trusts" if feeling >= STRONG else "resents" if feeling <= -STRONG else None
