"""Dealing with the bots, from a player's private screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, blockquote, button, div, h2, li, p, section, small, span, strong, ul

from game.bulimia.talk import options
from game.bulimia.talk import table as talk
from game.bulimia.talk.moves import Offer
from game.bulimia.talk.pacts import OFFERS_A_TURN, Proposal
from game.ui.app import App
from game.ui.bulimia.edition import InEdition
from game.ui.messages import FOCUS, key, tap
from game.ui.screen import Screen
from game.ui.screens.table import AtTable
from game.ui.widgets import action, dialog_title, dock, page, picture, player_name, top_bar

if TYPE_CHECKING:
    from game.ui.bulimia.hand import Hand

STATUS = {True: "Agreed", False: "Refused", None: "Offered"}


class PactDesk(InEdition, AtTable):
    def __init__(self, app: App, hand: Hand) -> None:
        super().__init__(app)
        self.hand, self.table = hand, hand.table
        self.gazette = self.edition.gazette(self.table.record.names)

    def answer(self, bot: int, verdict: str) -> None:
        self.hand.answer(bot, verdict)

    def pick_victim(self, bot: int) -> None:
        self.app.open(Victims(self.app, self, bot))

    def propose(self, bot: int, target: int | None = None) -> None:
        offer = Offer(self.hand.draft.view.seat, bot, target)
        if self.table.commit(talk.propose(self.table.match, offer, self.app.whim)):
            known = self.hand.knowledge
            reply = known.proposals[-1]
            self.app.say(f"{STATUS[reply.accepted]}.", self.gazette.said(known, reply))

    def view(self) -> Node:
        known = self.hand.knowledge
        waiting = {proposal.seat for proposal in options.open_offers(known)}
        bots = [seat for seat in known.living if self.table.match.bots[seat]]
        intro = f"Make up to {OFFERS_A_TURN} offers a turn. None binds, but the reveal tells all."
        return [
            top_bar(self, "Pacts", self.log_button()),
            page(
                p(".aside")[intro], map(self._bot, sorted(bots, key=lambda bot: bot not in waiting))
            ),
            dock(action("Back to my hand", None, tap(self.back), key("p"), FOCUS, main=True)),
        ]

    def _bot(self, bot: int) -> Node:
        known = self.hand.knowledge
        persona = self.gazette.persona(known, bot)
        return section(".panel", id=f"bot-{bot}")[
            div(".pile-head")[
                picture(self.edition.avatar(bot)),
                h2[player_name(self.table.record.names[bot])],
                strong[self.edition.figure(known.ladies[bot].weight)],
            ],
            p(".aside")[strong[persona.label], ". ", persona.description],
            (self._proposal(bot, it) for it in known.proposals if bot in it.parties),
            bot in options.approachable(known) and self._approach(bot),
        ]

    def _proposal(self, bot: int, proposal: Proposal) -> Node:
        known = self.hand.knowledge
        terms = self.gazette.terms(known, bot, proposal.target)
        return div(class_=["proposal", STATUS[proposal.accepted].lower()])[
            p[span(".tag")[STATUS[proposal.accepted]], " ", strong[terms.title]],
            blockquote[self.gazette.said(known, proposal)],
            proposal.accepted is not False and small[terms.rule],
            proposal in options.open_offers(known)
            and div(".row")[
                action("Refuse", "close", tap(self.answer, bot, "refuse")),
                action("Accept", "check", tap(self.answer, bot, "accept"), main=True),
            ],
        ]

    def _approach(self, bot: int) -> Node:
        has_victims = bool(options.targets(self.hand.knowledge, bot))
        return div(".row")[
            action("Offer a truce", None, tap(self.propose, bot)),
            has_victims and action("Gang up on…", None, tap(self.pick_victim, bot)),
        ]


class Victims(Screen):
    dialog = True

    def __init__(self, app: App, desk: PactDesk, bot: int) -> None:
        super().__init__(app)
        self.desk, self.bot = desk, bot

    def propose(self, target: int) -> None:
        self.back()
        self.desk.propose(self.bot, target)

    def view(self) -> Node:
        desk, known = self.desk, self.desk.hand.knowledge

        def victim(seat: int) -> Node:
            return button(".game", tap(self.propose, seat))[
                picture(desk.edition.avatar(seat)),
                span[desk.gazette.terms(known, self.bot, seat).rule],
            ]

        return [
            dialog_title(self, f"Gang up with {desk.table.names[self.bot]}"),
            ul(".games")[(li[victim(seat)] for seat in options.targets(known, self.bot))],
        ]
