"""A hand, everybody's figure and every card's rule, on one small screen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from htpy import Node, button, div, p, small, span, strong, u

from game.bulimia.cards import Card
from game.bulimia.talk import options
from game.bulimia.view import View
from game.ui.bulimia import card_view, words
from game.ui.messages import FOCUS, entry, key, tap
from game.ui.widgets import (
    action,
    flag,
    hint,
    icon,
    icon_button,
    picture,
    player_name,
    top_bar,
    unseen,
    when,
)

if TYPE_CHECKING:
    from game.ui.bulimia.hand import Hand

Promises = Mapping[int, frozenset[Card]]

SEAT_KEYS = "abcdef"
NOTABLE_RISK = 0.05


def view(hand: Hand) -> Node:
    draft, known = hand.draft, hand.knowledge
    promises, gifts = options.promises(known), draft.gifts
    out = [seat for seat in range(len(known.ladies)) if seat not in draft.order]
    goal = f"Finish nearest 120, and see that no other {hand.edition.player} does."
    return div(".table.two-sided.hand")[
        top_bar(hand, words.turn_title(known.turn, known.turns), hand.tools()),
        div(".hand-top")[
            hint(hand, "hand", goal) or _offer(hand, known),
            div(".rivals", role="group", aria_label="Who gets the next card")[
                (_recipient(hand, seat, gifts.get(seat), promises) for seat in draft.order),
                (_departed(hand, seat) for seat in out),
            ],
            p(".prompt")[hand.prompt()],
        ],
        div(".cards", role="group", aria_label="Your hand")[
            (_card(hand, place, promises) for place in range(len(draft.hand)))
        ],
        _buttons(hand, known),
    ]


def _offer(hand: Hand, known: View) -> Node:
    """The first offer still waiting for an answer."""
    for proposal in options.open_offers(known):
        terms = hand.edition.gazette(hand.table.record.names).terms(
            known, proposal.seat, proposal.target
        )
        return div(".offer", id=f"offer-{proposal.seat}")[
            button(".offer-words", tap(hand.show_pacts))[
                picture(hand.edition.avatar(proposal.seat)),
                span[strong["Offer: "], terms.title, ". ", u["Terms"]],
            ],
            icon_button("close", "Refuse the offer", tap(hand.answer, proposal.seat, "refuse")),
            icon_button("check", "Accept the offer", tap(hand.answer, proposal.seat, "accept")),
        ]
    return None


def _recipient(hand: Hand, seat: int, gift: Card | None, promises: Promises) -> Node:
    draft, edition = hand.draft, hand.edition
    mine, pledged = seat == draft.view.seat, seat in promises
    betrays = pledged and gift is not None and gift not in promises[seat]
    about = f", gets {edition.faces[gift].name}" if gift else ", no card yet"
    about += ", which breaks your word" if betrays else ", under a pact" if pledged else ""
    return button(
        tap(hand.aim, seat),
        entry(hand.drop, seat),
        key(SEAT_KEYS[draft.order.index(seat)]),
        class_=["rival", edition.colour(seat), {"mine": mine}],
        aria_pressed=flag(seat == draft.target),
        data_drop=True,
    )[
        span(".who")[mine and small["You "], player_name(hand.table.record.names[seat])],
        picture(edition.avatar(seat)),
        strong(".figure")[draft.view.ladies[seat].weight],
        card_view.miniature(edition, gift) if gift else span(".mini.empty"),
        pledged and picture("dagger" if betrays else "handshake", "pledge"),
        unseen(about),
        _likely(hand, seat, gift),
    ]


def _likely(hand: Hand, seat: int, gift: Card | None) -> Node:
    if not hand.app.settings.aid:
        return None
    if not hand.outlook:
        return small(".likely")["…"]
    low, _, high, risk = hand.outlook.range_for(seat, gift)
    if risk >= NOTABLE_RISK:
        return small(".likely")[unseen(", likely"), f" {low}–{high} · out {risk:.0%}"]
    return small(".likely")[f" likely {low}–{high}"]


def _departed(hand: Hand, seat: int) -> Node:
    lady = hand.draft.view.ladies[seat]
    return div(".rival.out")[
        span(".who")[player_name(hand.table.record.names[seat])],
        picture(hand.edition.avatar(seat, lady)),
        small[words.gap(hand.edition, lady)],
    ]


def _card(hand: Hand, place: int, promises: Promises) -> Node:
    draft, edition = hand.draft, hand.edition
    card, holder = draft.hand[place], draft.holder(place)
    keeps_word = draft.target is not None and card in promises.get(draft.target, ())
    return button(
        tap(hand.give, place),
        key(str(place + 1)),
        FOCUS if place == 0 else {},
        class_=["card", card_view.family(card), {"given": holder is not None}],
        data_drag=place,
    )[
        card_view.face(edition, card),
        holder is not None
        and [
            span(class_=["holder", edition.colour(holder)])[picture(edition.avatar(holder))],
            unseen(f", given to {hand.table.names[holder]}"),
        ],
        keeps_word
        and holder is None
        and [picture("handshake", "pledge"), unseen(", keeps your word")],
    ]


def _buttons(hand: Hand, known: View) -> Node:
    has_bots = any(hand.table.match.bots[seat] for seat in known.living)
    offers = len(options.open_offers(known))
    return div(".thumbs")[
        has_bots
        and button(".button.minor", tap(hand.show_pacts), key("p"))[
            "Pacts", bool(offers) and span(".count")[offers, unseen(" waiting")]
        ],
        button(".button.minor", tap(hand.show_press), key("w"))[
            "Press", bool(known.press) and [icon("check"), unseen(" written")]
        ],
        action("Seal", "lock", when(hand.draft.play, tap(hand.seal)), key("s"), main=True),
    ]
