"""All of one player's offers and pacts, on a page over the hand."""

from htpy import Node, div, h2, li, p, q, strong, ul

from game.bulimia.talk.moves import Answer
from game.bulimia.talk.pacts import Proposal
from game.ui.bulimia.hand import pacts
from game.ui.bulimia.hand.seated import CardSeat, Seated
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import page, picture, top_bar


class PactList(Seated):
    """The page of offers and pacts.

    Offers received come first, oldest first, so that a new one moves no Accept or Refuse button.
    """

    def __init__(self, ui: Ui, seat: CardSeat, apart: bool) -> None:
        super().__init__(ui, seat)
        self.apart = apart

    def answer(self, to: int, verdict: str) -> None:
        self.seat.send(Answer(self.choices.view.seat, to, accept=verdict == "accept"))
        self.ui.say("Agreed." if verdict == "accept" else "Refused.")

    def view(self) -> Node:
        view, bar = self.choices.view, pacts.bar_to_offering(self.choices)
        current = sorted(view.proposals, key=lambda it: it.seat == view.seat)
        earlier = pacts.came_to_nothing(view)
        return [
            top_bar("Offers and promises"),
            page(
                ul(".pact-list")[map(self._row, current)]
                if current
                else p["You have no offers or promises this turn."],
                bar and p[bar.in_full],
                bool(earlier) and [h2["Last turn"], ul(".pact-list")[map(self._row, earlier)]],
            ),
        ]

    def _row(self, proposal: Proposal) -> Node:
        choices, names = self.choices, in_sentences(self.names)
        strip = pacts.strip_for(
            proposal, self.edition, self.seat.update.players, choices, self.apart
        )
        partner = proposal.partner(choices.view.seat)
        title = (
            f"Peace with {names[partner]}"
            if proposal.target is None
            else f"Team up with {names[partner]} against {names[proposal.target]}"
        )
        return li(".pact", id=pacts.element_id("listed", proposal))[
            picture(self.edition.portrait(partner)),
            div[
                p[strong[title]],
                p[
                    strip.title,
                    strip.line and [" ", pacts.named_terms(proposal, self.edition, names, choices)],
                    strip.quote and [" ", q[strip.quote]],
                ],
            ],
            strip.to_answer and pacts.answer_buttons(proposal, names[partner]),
        ]
