"""A hand: the board with the cards given so far, the cards still held, and the buttons."""

from htpy import Node, button, div, li, p, span, ul

from game.bulimia.cards import Card
from game.bulimia.pile import resolve
from game.bulimia.state import Lady
from game.bulimia.talk_options import OwnView
from game.play.seat import Players
from game.ui.bulimia import card_view
from game.ui.bulimia.board import Lane, board_view, lanes_of
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.hand.draft import Draft
from game.ui.bulimia.top_bar import turn_bar
from game.ui.toolkit.messages import FOCUS, key, memoised_view, tap
from game.ui.toolkit.widgets import action, picture, unseen

ATTITUDES = {"trusts": "heart", "resents": "anger"}


def hand_view(
    edition: Edition, players: Players, own: OwnView, draft: Draft, line: Node, buttons: Node
) -> Node:
    """The whole screen. The `line` above the cards is an offer, a hint's reason or a lesson."""
    view = own.view
    lanes = [_lane(own, draft, *it) for it in enumerate(lanes_of(players, view.ladies))]
    keeping = own.promised.get(draft.target, ()) if draft.target is not None else ()
    cards = (
        _card(edition, card, place, card in keeping, not draft.complete)
        if draft.holder(place) is None
        else li(".slot")
        for place, card in enumerate(draft.hand)
    )
    return div(".table.card-table.hand")[
        turn_bar(view.turn, view.turns),
        board_view(edition, lanes),
        div(".below")[line, ul(".cards")[cards], div(".thumbs")[buttons]],
    ]


def _lane(own: OwnView, draft: Draft, seat: int, lane: Lane) -> Lane:
    """The seat's lane, moved to where its card alone would take it."""
    if not lane.lady.alive:
        return lane
    card, attitude = draft.gifts.get(seat), not lane.is_person and own.attitudes[seat]
    weight, fate, _ = resolve(lane.lady.weight, [card] if card else [])
    is_done = seat not in own.view.actors
    marks = (attitude and ATTITUDES[attitude], _promise_mark(own, seat, card), is_done and "done")
    return lane._replace(
        name="You" if seat == own.view.seat else lane.name,
        lady=Lady(weight, fate),
        card=card,
        marks=tuple(mark for mark in marks if mark),
        lit=seat == draft.target,
        on_tap="" if seat == draft.target else "aim",
        takes_cards=True,
    )


def breaks_promise(own: OwnView, seat: int, card: Card) -> bool:
    return card not in own.promised.get(seat, (card,))


def _promise_mark(own: OwnView, seat: int, card: Card | None) -> str | None:
    if seat not in own.promised:
        return None
    if card and breaks_promise(own, seat, card):
        return "dagger"
    accepted = (it for it in own.view.offers if it.accepted)
    is_agreed = any(it.recipient(own.view.seat) == seat for it in accepted)
    return "handshake" if is_agreed else "envelope"


@memoised_view
def _card(edition: Edition, card: Card, place: int, keeps_promise: bool, is_needed: bool) -> Node:
    return li[
        button(
            tap("give", place, when=is_needed),
            key(str(place + 1)),
            FOCUS if is_needed else {},
            class_=["card", card_view.family(card)],
            title=edition.faces[card].rule,
            data_drag=str(place),
        )[
            card_view.face(edition, card),
            keeps_promise and [picture("handshake", "mark"), unseen(", keeps your promise")],
        ]
    ]


@memoised_view
def hand_buttons(
    target_portrait: str | None, is_own: bool, has_hint: bool, talk_is_due: bool
) -> Node:
    """Talk and Hint, and then Done, or until then whose card is next."""
    return [
        button(tap("show_talk"), key("t"), class_=["button", {"due": talk_is_due}])[
            "Talk", talk_is_due and unseen(": something is waiting")
        ],
        has_hint and action("Hint", None, tap("ask_for_hint"), key("h")),
        p(".next-card")[span["Keep a card" if is_own else "A card for"], picture(target_portrait)]
        if target_portrait
        else action("Done", "check", tap("done"), key("s"), FOCUS, main=True),
    ]


def hint_buttons() -> Node:
    return [
        action("Leave it", None, tap("back")),
        action("Take it", None, tap("take_hint"), key("u"), FOCUS, main=True),
    ]
