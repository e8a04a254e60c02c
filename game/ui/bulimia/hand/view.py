"""A hand, everybody's figure and every card's rule, on one small screen."""

from typing import NamedTuple

from htpy import Node, button, div, li, p, small, span, strong, ul

from game.bulimia.advice.needs import CONDITIONS, Need, Needs
from game.bulimia.cards import Card
from game.bulimia.regard import Attitude
from game.bulimia.state import Lady
from game.bulimia.talk_options import Choices
from game.play.seat import Players
from game.ui.bulimia import card_view, odds, words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.hand.draft import Draft
from game.ui.bulimia.hand.pacts import (
    Bar,
    PactStrip,
    Plan,
    bar_to_offering,
    came_to_nothing,
    strip_view,
)
from game.ui.bulimia.top_bar import card_bar
from game.ui.toolkit.messages import FOCUS, Attributes, entry, key, memoised_view, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import action, flag, hint, icon, picture, player_name, unseen

SEAT_KEYS = "abcdef"
ATTITUDES = {"trusts": "heart", "resents": "anger"}
COUNTS = {2: "Two", 3: "Three", 4: "Four", 5: "Five"}


class Props(NamedTuple):
    edition: Edition
    players: Players
    choices: Choices
    draft: Draft
    needs: Needs  # empty until they have been worked out
    teaching: bool = False
    plan: Plan | None = None
    strip: PactStrip | None = None
    apart: bool = False  # the others are choosing too, on their own phones
    coach_line: str = ""


PROMPT_NAME = 16  # characters, so that the prompt keeps to one line


def prompt(hand: Props) -> str:
    draft, choices, target = hand.draft, hand.choices, hand.draft.target
    if (plan := hand.plan) and plan.partner is None:
        return "Tap who should get your offer."
    if plan and plan.target is None and len(plan.pickable(choices)) > 1:
        return "Or tap someone to team up against."
    if plan:
        return "You can break a promise, but all will see."
    ready = draft.complete and target not in dict(draft.given)
    if ready and hand.strip and hand.strip.to_answer:
        return "Answer the offer, or tap Done to ignore it."
    if ready and choices.open_offers:
        return "An offer is waiting. Tap Offers to answer it."
    if ready and choices.betrayed(draft.gifts):
        return "These cards break your promise."
    if hand.coach_line and (target is None or ready):
        return hand.coach_line
    if target is None:
        return "Tap Done, or tap a card to change it."
    if ready:
        return "Tap Done, or tap a given card to swap."
    if target == choices.view.seat and hand.teaching and hand.strip:  # in the hint's place
        return "Everyone gets a card. Tap one to keep."
    if target == choices.view.seat:
        return "Tap the card to keep for yourself."
    name = hand.players.names[target]
    name = name if len(name) <= PROMPT_NAME else name[: PROMPT_NAME - 1] + "…"
    return f"Tap a card for {isolated(name)}."


def hand_view(hand: Props) -> Node:
    draft, known = hand.draft, hand.choices.view
    buttons = (
        _offer_buttons(hand.plan, hand.choices)
        if hand.plan
        else _buttons(
            bar_to_offering(hand.choices),
            len(known.proposals) + len(came_to_nothing(known)),
            bool(hand.choices.open_offers),
            "sent" if known.press else "unsent" if draft.unsent_line(known) else "",
            draft.complete,
        )
    )
    bar = card_bar(words.turn_title(known.turn, known.turns), bool(known.reveals), True)
    return arranging_view(hand, bar, buttons)


def arranging_view(hand: Props, bar: Node, buttons: Node) -> Node:
    """The players and the cards, between a top bar and some buttons."""
    draft = hand.draft
    out = [seat for seat in range(len(hand.choices.view.ladies)) if seat not in draft.order]
    marked = _marked_cards(hand)
    return div(".table.two-sided.hand")[
        bar,
        div(".hand-top")[
            _strip_or_hint(hand),
            _marks(hand.edition),
            div(
                ".rivals",
                role="group",
                aria_label="Who gets your offer" if hand.plan else "Who gets the next card",
            )[
                (_recipient(hand, seat) for seat in draft.order),
                (_eliminated(hand, seat) for seat in out),
            ],
            p(".prompt")[prompt(hand)],
        ],
        div(".cards", role="group", aria_label="Your hand")[
            (_card(hand, place, card in marked) for place, card in enumerate(draft.hand))
        ],
        buttons,
    ]


@memoised_view
def _marks(edition: Edition) -> Node:
    return ul(".marks", aria_label="What the numbers mean")[
        (li[strong[mark], " ", meaning] for mark, meaning in edition.marks.items())
    ]


def _strip_or_hint(hand: Props) -> Node:
    if strip := hand.strip:
        partner = strip.proposal.partner(hand.choices.view.seat)
        name = isolated(hand.players.names[partner])
        live = hand.apart and strip.to_answer and not hand.players.bots[partner]
        return strip_view(strip, hand.edition.portrait(partner), name, live)
    if hand.teaching:
        return hint("hand", _lesson(hand))
    # Its room is kept, or an offer from another phone would move the cards.
    return hand.apart and div(".pact.vacant")[p["New offers show here."]]


def _lesson(hand: Props) -> str:
    if hand.draft.complete:
        return "Done sends your cards, in secret. Letter puts your words in the news."
    others = len(hand.draft.order) - 1
    if not hand.draft.given and others in COUNTS:
        return f"Give everyone a card, you too. {COUNTS[others]} more will land on you."
    return "The arrow shows what your card alone would do. Everyone else sends one too."


def _marked_cards(hand: Props) -> frozenset[Card]:
    if hand.strip and hand.strip.line:
        return hand.choices.keeping(hand.strip.proposal)
    return frozenset(
        card for seat, cards in hand.choices.promises if seat == hand.draft.target for card in cards
    )


class _Recipient(NamedTuple):
    seat: int
    name: str
    lady: Lady
    mine: bool
    bot: bool
    attitude: Attitude | None  # a bot's, towards the holder of this hand
    gift: Card | None
    alone: Lady | None  # were the gift the whole pile. None if its effect depends on the pile
    need: Need | None
    pledged: bool
    betrayed: bool
    sealed: bool


def _recipient(hand: Props, seat: int) -> Node:
    draft, choices, plan = hand.draft, hand.choices, hand.plan
    gift = draft.gifts.get(seat)
    recipient = _Recipient(
        seat,
        hand.players.names[seat],
        choices.view.ladies[seat],
        mine=seat == choices.view.seat,
        bot=bool(hand.players.bots[seat]),
        attitude=choices.attitudes[seat] if hand.players.bots[seat] else None,
        gift=gift,
        alone=choices.alone(seat, gift) if gift and gift not in CONDITIONS else None,
        need=hand.needs.get((seat, gift)) if gift else None,
        pledged=seat in dict(choices.promises),
        betrayed=seat in choices.betrayed(draft.gifts),
        sealed=hand.apart and seat not in choices.view.actors,
    )
    pickable = seat in plan.pickable(choices) if plan else None
    pressed = seat in plan if plan else seat == draft.target
    return _drawn_recipient(hand.edition, recipient, draft.order.index(seat), pickable, pressed)


@memoised_view
def _drawn_recipient(
    edition: Edition, it: _Recipient, place: int, pickable: bool | None, pressed: bool
) -> Node:
    """One seat's button. `pickable` is None unless the player is planning a pact."""
    about = f", gets {edition.faces[it.gift].name}" if it.gift else ", no card yet"
    about += (
        ", which breaks your promise" if it.betrayed else ", with a promise" if it.pledged else ""
    )
    control: Attributes = (
        {**tap("aim", it.seat), **entry("drop", it.seat), "data-drop": True}
        if pickable is None
        else tap("pick", it.seat, when=pickable)
    )
    rival = ["rival", edition.colour(it.seat)]
    return button(control, key(SEAT_KEYS[place]), class_=rival, aria_pressed=flag(pressed))[
        _who(edition, it.seat, it.name, it.lady.weight, it.mine, it.bot, it.attitude),
        card_view.miniature(edition, it.gift) if it.gift else span(".mini.empty"),
        it.pledged and picture("dagger" if it.betrayed else "handshake", "pledge"),
        it.sealed and span(".sealed")[icon("lock"), unseen(", is done")],
        unseen(about),
        small(".alone")[_forecast(edition, it)],
    ]


@memoised_view
def _who(
    edition: Edition,
    seat: int,
    name: str,
    weight: int,
    mine: bool,
    bot: bool,
    attitude: Attitude | None,
) -> Node:
    mood = attitude and [picture(ATTITUDES[attitude], "mood"), unseen(f", who {attitude} you,")]
    return [
        span(".who")[mine and small["You "], bot and _bot_mark(), player_name(name), mood],
        picture(edition.portrait(seat)),
        strong(".figure")[weight],
    ]


def _bot_mark() -> Node:
    return [icon("bot"), unseen("Bot ")]


def _forecast(edition: Edition, it: _Recipient) -> Node:
    """What the seat's card would do: an arrow for a plain card, and its need for any other."""
    if it.alone:
        change = f"{it.lady.weight} → {it.alone.weight if it.alone.alive else 'out'}"
        return [unseen(", which alone makes "), strong[change]]
    if it.need:
        often = span(".how-often")[odds.how_often(it.need.chance)]
        return [unseen(". "), strong[odds.condition(edition, it.need)], unseen(": "), often]
    return "It depends" if it.gift else words.gap(edition, it.lady)


def _eliminated(hand: Props, seat: int) -> Node:
    lady = hand.choices.view.ladies[seat]
    return div(".rival.out")[
        span(".who")[
            bool(hand.players.bots[seat]) and _bot_mark(), player_name(hand.players.names[seat])
        ],
        picture(hand.edition.portrait(seat, lady)),
        small[words.gap(hand.edition, lady)],
    ]


def _card(hand: Props, place: int, marked: bool) -> Node:
    draft, holder = hand.draft, hand.draft.holder(place)
    spare = holder is None and len(draft.given) == len(draft.order)
    name = "" if holder is None else hand.players.names[holder]
    card, seat = draft.hand[place], draft.target if holder is None else holder
    need = None if seat is None or hand.plan else hand.needs.get((seat, card))
    counts = odds.how_often_it_counts(need) if need else ""
    usable = hand.plan is None
    return _drawn_card(hand.edition, card, place, holder, name, counts, marked, spare, usable)


@memoised_view
def _drawn_card(
    edition: Edition,
    card: Card,
    place: int,
    holder: int | None,
    name: str,
    counts: str,
    marked: bool,
    discard: bool,
    usable: bool,
) -> Node:
    return button(
        tap("give", place, when=usable),
        key(str(place + 1)),
        FOCUS if place == 0 else {},
        class_=[
            "card",
            card_view.family(card),
            {"given": holder is not None or discard, "marked": marked},
        ],
        data_drag=str(place) if usable else None,
    )[
        card_view.face(edition, card),
        counts and span(".likelihood")[unseen(". "), span[counts]],
        holder is not None
        and [
            span(class_=["holder", edition.colour(holder)])[picture(edition.portrait(holder))],
            unseen(f", given to {isolated(name)}"),
        ],
        discard and span(".discard")[unseen(", "), "Left over"],
        marked and [picture("handshake", "pledge"), unseen(", marked: it keeps your promise")],
    ]


@memoised_view
def _buttons(bar: Bar | None, dealings: int, waiting: bool, line: str, can_seal: bool) -> Node:
    """The buttons under the hand.

    `waiting` is whether an offer needs an answer, and `line` is "sent", "unsent" or "" for the
    player's line of press.
    """
    return div("#hand-buttons.thumbs")[
        button(".button.minor", tap("plan_offer", when=not bar), key("p"))[
            "Promise", bar and [" ", small[bar.in_short]]
        ],
        button(tap("show_pacts"), key("v"), class_=["button", "minor", {"due": waiting}])[
            "Offers", bool(dealings) and [" ", small["waiting" if waiting else dealings]]
        ],
        button(tap("show_press"), key("w"), class_=["button", "minor", {"due": line == "unsent"}])[
            "Letter", line and [" ", small["not sent" if line == "unsent" else line]]
        ],
        action("Done", "lock", tap("seal", when=can_seal), key("s"), main=True),
    ]


def _offer_buttons(plan: Plan, choices: Choices) -> Node:
    label = "Offer peace" if plan.target is None else "Offer to team up"
    # Where Done was, a second tap would play the hand.
    return div(".thumbs")[
        action(label, "chat", tap("send_offer", when=plan.offer(choices)), key("o"), main=True),
        button(".button.minor", tap("drop_plan"), key("p"))["Cancel"],
    ]
