"""One player's hand. On a shared phone, it closes when the page loses focus."""

from functools import partial
from typing import NamedTuple

from htpy import Node

from game.bulimia.advice.coach import Coach
from game.bulimia.talk.moves import Answer
from game.bulimia.talk.pacts import Proposal
from game.play.scheduler import Action
from game.ui.bulimia.hand.arranging import ARRANGING_KEYS, Arranging
from game.ui.bulimia.hand.coach import CoachPage, short_line, with_promises
from game.ui.bulimia.hand.draft import restored
from game.ui.bulimia.hand.pact_list import PactList
from game.ui.bulimia.hand.pacts import PactStrip, Plan, came_to_nothing, strip_for, strip_for_snubs
from game.ui.bulimia.hand.seated import CardSeat, Seated
from game.ui.bulimia.hand.view import Props, hand_view, prompt
from game.ui.bulimia.hand.writing import PressDialog, UnsentDialog
from game.ui.table.screen import TABLE_KEYS
from game.ui.toolkit.screen import Ui


class HandExits(NamedTuple):
    menu: Action
    sheets: Action
    leave: Action | None  # for Back, where there is no cover to go back to


class Hand(Seated, Arranging):
    keys = (
        *ARRANGING_KEYS,
        ("H", "Help from the coach"),
        ("P", "Offer a promise. A to F choose who gets it"),
        ("O", "Send the offer"),
        ("Y N", "Accept or refuse an offer"),
        ("V", "View your offers and promises"),
        ("W", "Write a letter"),
        ("G", "The news"),
        *TABLE_KEYS,
    )

    def __init__(self, ui: Ui, seat: CardSeat, exits: HandExits, apart: bool = False) -> None:
        """`apart` if others are choosing at the same time, on their own phones."""
        super().__init__(ui, seat)
        self.apart, self._proposals = apart, self.choices.view.proposals
        self.exits, self.private = exits, exits.leave is None
        self.plan: Plan | None = None
        self.coach: Coach | None = None  # once the player has asked about this hand
        self._latest_pair: tuple[int, int] | None = None  # who is in the latest offer or answer
        self._say_what_is_due()

    def resume(self) -> None:
        if self.seat.update.private:  # a dialog may have changed the draft
            self.draft = restored(self.seat.draft.value, self.choices.view)

    def before_paint(self) -> None:
        super().before_paint()
        if self.apart and self in self.ui.screens:
            self._announce_new_proposals()

    def _announce_new_proposals(self) -> None:
        """Announce offers and answers from other phones, which may come at any moment."""
        view, seen = self.choices.view, self._proposals
        self._proposals = view.proposals
        if self.plan and self.plan.partner is not None and not self.plan.offer(self.choices):
            self.plan = None
            self.ui.notify("Too late for that offer.")
        for proposal in (it for it in view.proposals if it not in seen):
            if (proposal.seat == view.seat) != (proposal.accepted is None):  # by a rival
                self._latest_pair = None if self._offers_from_people else proposal.parties
                self.ui.say(self._strip(proposal).speech)
                self.ui.cue("card")

    def back(self) -> None:
        (self.drop_plan if self.plan else self.exits.leave or super().back)()

    def show_menu(self) -> None:
        self.exits.menu()

    def show_sheets(self) -> None:
        self.exits.sheets()

    def show_press(self) -> None:
        self.ui.open(PressDialog(self.ui, self.seat))

    def show_pacts(self) -> None:
        self.ui.open(PactList(self.ui, self.seat, self.apart))

    def show_coach(self) -> None:
        self.plan = None
        self.ui.open(CoachPage(self.ui, self.seat, self.coach, partial(setattr, self, "coach")))

    @property
    def _coach_line(self) -> str:
        if not (self.coach and self.draft.complete):
            return ""
        return short_line(with_promises(self.coach, self.choices).judge(self.draft.gifts))

    # Giving cards.

    def drop(self, place: str | int, seat: int) -> None:
        self._latest_pair = None
        super().drop(place, seat)

    def seal(self) -> None:
        if self.draft.unsent_line(self.choices.view):
            self.ui.open(UnsentDialog(self.ui, self.seat, self._seal))
        else:
            self._seal()

    def _seal(self) -> None:
        self.ui.cue("seal")
        self.seat.send(self.draft.play(self.choices.view))
        self.seat.draft.keep(None)

    # Pacts.

    def plan_offer(self) -> None:
        self.plan, self._latest_pair = Plan(), None
        self._say_what_is_due()

    def pick(self, seat: int) -> None:
        self.plan = (self.plan or Plan()).picking(seat)
        self._say_what_is_due()

    def drop_plan(self) -> None:
        self.plan = None

    def send_offer(self) -> None:
        offer = (self.plan or Plan()).offer(self.choices)
        assert offer
        self.plan, self._latest_pair = None, (offer.seat, offer.to)
        self.seat.send(offer)
        self._say_what_is_due()

    def answer(self, to: int, verdict: str) -> None:
        """Accept or refuse an offer.

        The strip then shows the outcome, so that a second tap answers no other offer.
        """
        me = self.choices.view.seat
        self._latest_pair = (to, me)
        self.seat.send(Answer(me, to, accept=verdict == "accept"))
        self._say_what_is_due()

    def _say_what_is_due(self) -> None:
        if self.seat.update.private and self.choices.view.hand:
            props = self._props
            self.ui.say(props.strip.speech if props.strip else "", prompt(props))

    @property
    def _offers_from_people(self) -> list[Proposal]:
        bots = self.seat.update.players.bots
        return [it for it in self.choices.open_offers if not bots[it.seat]]

    @property
    def _proposals_on_show(self) -> list[Proposal]:
        """The proposals that the strip is about: one, or several offers that all failed."""
        view, plan = self.choices.view, self.plan
        if plan:
            if plan.partner is None:
                return []
            return [Proposal(view.turn, view.seat, plan.partner, plan.target)]
        if latest := [it for it in view.proposals if it.parties == self._latest_pair]:
            refused = [it for it in view.proposals if it.seat == view.seat and it.accepted is False]
            return refused if self.apart and latest[0] in refused else latest
        bots = self.seat.update.players.bots
        untold = [it for it in came_to_nothing(view) if not bots[it.to]]
        if untold and not (self.draft.given or self.apart):
            return untold
        return [*self._offers_from_people, *reversed(self.choices.open_offers)][:1]

    def _strip(self, *proposals: Proposal) -> PactStrip:
        players = self.seat.update.players
        if len(proposals) > 1:
            return strip_for_snubs(list(proposals), players, self.choices.view)
        return strip_for(proposals[0], self.edition, players, self.choices, self.apart)

    @property
    def _props(self) -> Props:
        edition, players, choices = self.edition, self.seat.update.players, self.choices
        proposals = self._proposals_on_show
        strip = self._strip(*proposals) if proposals else None
        return Props(
            edition,
            players,
            choices,
            self.draft,
            self.needs or {},
            self.hint_is_due("hand") and not self.plan,
            self.plan,
            strip,
            self.apart,
            self._coach_line,
        )

    def view(self) -> Node:
        return hand_view(self._props)
