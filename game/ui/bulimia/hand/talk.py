"""Offers and promises: the line for an incoming offer, and the dialog behind Talk."""

from collections.abc import Iterable, Sequence

from htpy import Node, button, div, h3, li, p, q, strong, ul

from game.bulimia.talk.moves import Answer, Offer
from game.bulimia.talk.promises import MadeOffer
from game.bulimia.talk_options import approachable, open_offers, targets
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.hand.letters import LetterDialog
from game.ui.bulimia.hand.seated import Seated
from game.ui.bulimia.news.bot_talk import offer_quotes
from game.ui.toolkit.messages import key, tap
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.widgets import action, dialog_title, flag, icon_button, picture, player_name

TERMS = "Peace is a harmless card each way. A team pushes its target away from 120."
ANSWERS = {True: "Agreed.", False: "Refused.", None: "No answer yet."}


class Answering(Seated):
    """A private screen on which an offer can be answered."""

    def answer(self, to: int, verdict: str) -> None:
        self.seat.send(Answer(self.own.view.seat, to, accept=verdict == "accept"))
        self.ui.say(ANSWERS[verdict == "accept"])


class TalkDialog(Answering):
    dialog = True
    partner: int | None = None  # of the offer that is being made

    def pick(self, seat: int) -> None:
        self.partner = seat

    def offer(self, target: int | None = None) -> None:
        assert self.partner is not None
        self.seat.send(Offer(self.own.view.seat, self.partner, target))

    def write_letter(self) -> None:
        self.back()
        self.ui.open(LetterDialog(self.ui, self.seat))

    def _sentence(self, offer: MadeOffer) -> str:
        """What the offer is, and how it has been answered."""
        view, names = self.own.view, in_sentences(self.names)
        if offer in open_offers(view):
            return question(offer, names)
        partner = names[offer.partner(view.seat)]
        terms = f"Peace with {partner}."
        if offer.target is not None:
            terms = f"A team with {partner} against {names[offer.target]}."
        if offer.turn == view.turn:
            return f"{terms} {ANSWERS[offer.accepted]}"
        return f"{terms} {'Not answered' if offer.accepted is None else 'Refused'} last turn."

    def _offers(self) -> Node:
        """This turn's offers, and those of the player's own that came to nothing last turn."""
        view, bots = self.own.view, self.seat.update.players.bots
        own_past = (
            it for it in view.past_offers if (it.turn + 1, it.seat) == (view.turn, view.seat)
        )
        offers = [*(it for it in own_past if not it.accepted), *view.offers]
        quotes = offer_quotes(self.edition.phrasebook(self.names), view)

        def row(offer: MadeOffer) -> Node:
            partner = offer.partner(view.seat)
            quote = bots[partner] and quotes[offer]
            return li(".offer", id=f"offer-{offer.turn}-{offer.seat}-{offer.to}")[
                picture(self.edition.portrait(partner)),
                p[strong[self._sentence(offer)], quote and [" ", q[quote]]],
                offer in open_offers(view) and answer_buttons(offer),
            ]

        return bool(offers) and ul(".menu")[map(row, offers)]

    def _faces(self, message: str, seats: Iterable[int], chosen: int | None = None) -> Node:
        return div(".talk-faces")[
            (
                button(tap(message, seat), aria_pressed=message == "pick" and flag(seat == chosen))[
                    picture(self.edition.portrait(seat)), player_name(self.names[seat])
                ]
                for seat in seats
            )
        ]

    def view(self) -> Node:
        view, partner = self.own.view, self.partner
        partners = approachable(view)
        rivals = targets(view, partner) if partner is not None and partner in partners else None
        return [
            dialog_title("Talk"),
            self._offers(),
            len(view.actors) < len(view.living)
            and p(".aside")["Whoever is done can take no offer."],
            bool(partners) and [h3["Offer a promise to"], self._faces("pick", partners, partner)],
            rivals is not None
            and [
                action("Offer peace", None, tap("offer"), key("o"), main=True),
                bool(rivals) and [h3["Or team up against"], self._faces("offer", rivals)],
                p(".aside")[TERMS],
            ],
            action("Your letter" if view.letter else "Write a letter", "pen", tap("write_letter")),
        ]


def question(offer: MadeOffer, names: Sequence[str]) -> str:
    if offer.target is None:
        return f"{names[offer.seat]} offers peace."
    return f"{names[offer.seat]}: team against {names[offer.target]}?"


def offer_line(edition: Edition, offer: MadeOffer, names: Sequence[str]) -> Node:
    return div(".offer", id=f"offer-from-{offer.seat}")[
        picture(edition.portrait(offer.seat)),
        p[strong[question(offer, in_sentences(names))]],
        answer_buttons(offer),
    ]


def answer_buttons(offer: MadeOffer) -> Node:
    return [
        icon_button("close", "No", tap("answer", offer.seat, "refuse"), key("n")),
        icon_button("check", "Yes", tap("answer", offer.seat, "accept"), key("y")),
    ]
