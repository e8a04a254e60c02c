"""Pacts, in the strip above a hand: one at a time, with the cards that would keep it marked."""

from typing import NamedTuple

from htpy import Node, div, p, q, strong

from game.bulimia.cards import ORDER
from game.bulimia.talk.moves import Offer
from game.bulimia.talk.pacts import OFFERS_A_TURN, Proposal, outwards
from game.bulimia.talk_options import Choices
from game.bulimia.view import View
from game.play.seat import Players
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.messages import key, memoised_view, tap
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import listed
from game.ui.toolkit.widgets import icon_button, picture


class Plan(NamedTuple):
    """An offer that the player is putting together."""

    partner: int | None = None
    target: int | None = None

    def picking(self, seat: int) -> "Plan":
        """The plan after a tap on a seat: first the partner, then the target.

        A second tap on either unpicks it.
        """
        if self.partner in (None, seat):
            return Plan(seat if self.partner is None else None)
        return Plan(self.partner, None if self.target == seat else seat)

    def offer(self, choices: Choices) -> Offer | None:
        return next((it for it in choices.offers if (it.to, it.target) == self), None)

    def pickable(self, choices: Choices) -> set[int]:
        if self.partner is None:
            return {offer.to for offer in choices.offers}
        targets = (offer.target for offer in choices.offers if offer.to == self.partner)
        return {self.partner if target is None else target for target in targets}


class Bar(NamedTuple):
    """Why the player can make no offer."""

    in_short: str
    in_full: str


def bar_to_offering(choices: Choices) -> Bar | None:
    view = choices.view
    if choices.offers:
        return None
    if sum(it.seat == view.seat for it in view.proposals) >= OFFERS_A_TURN:
        made = f"You have made {OFFERS_A_TURN} offers, which is the most in one turn."
        return Bar(f"{OFFERS_A_TURN} a turn", made)
    if view.actors == (view.seat,):
        return Bar("all are done", "You can make no offer, because everyone else is done.")
    taken = "You can make no offer: you have one with everyone who is still choosing."
    return Bar("no one left", taken)


def came_to_nothing(view: View) -> list[Proposal]:
    """The player's offers of last turn that were refused or never answered."""
    own = (it for it in view.past_proposals if (it.turn, it.seat) == (view.turn - 1, view.seat))
    return [it for it in own if not it.accepted]


class PactStrip(NamedTuple):
    proposal: Proposal
    title: str
    line: str
    quote: str = ""  # a bot's own words
    to_answer: bool = False

    @property
    def speech(self) -> str:
        return " ".join(filter(None, (self.title, self.line, self.quote)))


def strip_for(
    proposal: Proposal, edition: Edition, players: Players, choices: Choices, apart: bool
) -> PactStrip:
    """The strip for an offer that the player is planning, has made or has received."""
    view, names = choices.view, in_sentences(players.names)
    other, past = proposal.partner(view.seat), proposal.turn < view.turn
    name, gazette = names[other], edition.gazette(players.names)
    deal = "peace" if proposal.target is None else f"to team up against {names[proposal.target]}"
    made = past or proposal in view.proposals
    quote = gazette.said(view, proposal) if made and players.bots[other] else ""
    terms = _terms(proposal, names, choices)
    if past:
        offer = "offer of peace" if proposal.target is None else f"offer {deal}"
        return PactStrip(proposal, f"Last turn, {name} {_rejection(proposal)} your {offer}.", "")
    if not made:
        manner = gazette.persona(view, other).description if players.bots[other] else ""
        attitude = players.bots[other] and choices.attitudes[other]
        who = f"{name}, who {attitude} you," if attitude else name
        return PactStrip(proposal, f"Offer {who} {deal}?", terms, manner)
    if proposal in choices.open_offers:
        return PactStrip(proposal, f"{name} offers {deal}.", terms, quote, to_answer=True)
    if proposal.accepted is None and apart:
        state = "has not answered yet" if other in view.actors else "is done, and did not answer"
        return PactStrip(proposal, f"Offered. {name} {state}.", terms)
    if proposal.accepted is None:
        return PactStrip(proposal, f"Offered. You learn later if {name} agrees.", terms)
    answered = proposal.seat == view.seat
    if proposal.accepted:
        return PactStrip(
            proposal, f"{name} agrees." if answered else "Agreed.", terms, quote * answered
        )
    return PactStrip(proposal, f"{name} refuses." if answered else "Refused.", "", quote * answered)


def strip_for_snubs(proposals: list[Proposal], players: Players, view: View) -> PactStrip:
    """One strip for several of the player's offers that were refused or never answered."""
    names = in_sentences(players.names)
    told = listed(f"{names[it.to]} {_rejection(it)}" for it in proposals)
    when = "Your offers last turn" if proposals[0].turn < view.turn else "Your offers"
    return PactStrip(proposals[-1], f"{when}: {told}.", "")


def _rejection(proposal: Proposal) -> str:
    return "never answered" if proposal.accepted is None else "refused"


def _obligation(proposal: Proposal, names: tuple[str, ...], view: View) -> str:
    """What the pact asks of the player, such as "keep peace with Ada" or "push Ada up"."""
    seat = proposal.recipient(view.seat)
    name = names[seat]
    way = "up" if outwards(view.ladies[seat].weight) > 0 else "down"
    return f"keep peace with {name}" if proposal.target is None else f"push {name} {way}"


def named_terms(
    proposal: Proposal, edition: Edition, names: tuple[str, ...], choices: Choices
) -> str:
    """The terms for a page on which the hand, and so its marks, cannot be seen."""
    cards = sorted(choices.keeping(proposal), key=ORDER.__getitem__)
    if not cards:
        return _terms(proposal, names, choices)
    obligation = _obligation(proposal, names, choices.view)
    return f"Your cards that {obligation}: {listed(edition.faces[card].name for card in cards)}."


def _terms(proposal: Proposal, names: tuple[str, ...], choices: Choices) -> str:
    obligation = _obligation(proposal, names, choices.view)
    return (
        f"Marked cards {obligation}."
        if choices.keeping(proposal)
        else f"No card of yours would {obligation}."
    )


def element_id(place: str, proposal: Proposal) -> str:
    return f"{place}-pact-{proposal.turn}-{proposal.seat}-{proposal.to}"


def answer_buttons(offer: Proposal, offerer: str, with_keys: bool = False) -> Node:
    return [
        icon_button(
            icon,
            f"{verdict.capitalize()} the offer from {offerer}",
            tap("answer", offer.seat, verdict),
            key(letter) if with_keys else {},
        )
        for icon, verdict, letter in (("close", "refuse", "n"), ("check", "accept", "y"))
    ]


@memoised_view
def strip_view(strip: PactStrip, portrait: str, partner: str, live: bool) -> Node:
    """The strip above the hand.

    A `live` offer came from another phone, and may have just taken the place of a bot's. Its
    buttons are at the other end, so that a tap meant for the bot's answers nothing.
    """
    classes = {"pact": True, "asking": strip.to_answer, "mirrored": live}
    return div(id=element_id("shown", strip.proposal), class_=classes)[
        picture(portrait),
        p[strong[strip.title], " ", strip.line, strip.quote and [" ", q[strip.quote]]],
        strip.to_answer and answer_buttons(strip.proposal, partner, with_keys=True),
    ]
