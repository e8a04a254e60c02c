"""The table's public faces. None of them shows a card that is still secret."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, div, h2, li, p, span, ul

from game.bulimia.talk.rules import may_heckle
from game.ui.bulimia import sheet_view, words
from game.ui.bulimia.ceremony import Ceremony
from game.ui.bulimia.pile_view import pile_view
from game.ui.bulimia.standings import standings
from game.ui.messages import FOCUS, key, tap
from game.ui.widgets import (
    action,
    dock,
    hint,
    icon,
    page,
    picture,
    player_name,
    top_bar,
    unseen,
    when,
)

if TYPE_CHECKING:
    from game.ui.bulimia.table import CardTable


def view(table: CardTable) -> Node:
    state, ceremony = table.match.state, table.ceremony
    turn = ceremony.reveal.turn if ceremony else state.turn
    bar = top_bar(table, words.turn_title(turn, state.turns), table.tools())
    if ceremony is None:
        return div(".table")[bar, _cover(table)]
    if ceremony.stage == "standings":
        return [bar, _pause(table, ceremony)]
    if ceremony.stage == "gate":
        return div(".table")[bar, _gate(table)]
    return div(".table.two-sided.reveal")[bar, _piles(table, ceremony)]


def _cover(table: CardTable) -> Node:
    seat, edition = table.next_human, table.edition
    if seat is None:
        return div(".cover")[picture("envelope", "hero-picture"), h2[edition.conferring]]
    lift = when(table.armed, tap(table.show_hand))
    # The button is far from where Seal was, and wakes late.
    return div(class_=["cover", edition.colour(seat)])[
        span(".portrait")[picture(edition.avatar(seat))],
        h2[span(".kicker")["Pass the phone to "], player_name(table.record.names[seat])],
        action("Show my hand", "eye", lift, key("n"), FOCUS, main=True),
        p["Everyone else, look away."],
        _roll_call(table),
    ]


def _roll_call(table: CardTable) -> Node:
    state = table.match.state

    def one(seat: int) -> Node:
        sealed = seat not in state.actors
        return li(class_={"sealed": sealed})[
            picture(table.edition.avatar(seat)),
            sealed and icon("check"),
            unseen(f"{table.names[seat]} has {'sealed' if sealed else 'yet to play'}"),
        ]

    humans = (seat for seat in state.living if not table.match.bots[seat])
    return ul(".roll-call")[map(one, humans)]


def _gate(table: CardTable) -> Node:
    return div(".cover")[
        picture("envelope", "hero-picture"),
        h2[span(".kicker")["Every hand is sealed. "], "Gather round!"],
        action("Reveal", "eye", when(table.armed, tap(table.go_on)), key("n"), FOCUS, main=True),
        p["Put the phone where everyone can see it."],
    ]


def _piles(table: CardTable, ceremony: Ceremony) -> Node:
    onward = "Standings" if ceremony.is_last_pile else f"Next {table.edition.player}"
    label = onward if ceremony.pile_is_done else "Turn them all"
    return [
        table.edition.gauge(ceremony.ladies, ceremony.pile.seat),
        pile_view(table.edition, ceremony, table.record.names),
        div(".thumbs")[
            action("Skip", "skip", tap(table.skip), key("s")),
            action(label, None, tap(table.go_on), key("n"), FOCUS, main=True),
        ],
    ]


def _pause(table: CardTable, ceremony: Ceremony) -> Node:
    state, edition, names = table.match.state, table.edition, table.record.names
    gazette = edition.gazette(names)
    hecklers = (s for s, bot in enumerate(table.match.bots) if not bot and may_heckle(state, s))
    plotting = "Tap anyone to see their pile again. Then plot: no deal is binding."
    centrefold = [
        edition.gauge(ceremony.ladies),
        p(".state-of-play")[words.state_of_play(edition, state, table.names)],
        standings(edition, ceremony.reveal, names, table.show_pile),
        not state.outcome and hint(table, "plotting", plotting),
    ]
    return [
        page(
            [action(f"Heckle as {table.names[s]}", "chat", tap(table.heckle, s)) for s in hecklers],
            sheet_view.sheet(edition, gazette, gazette.sheets(state)[-1], centrefold),
        ),
        dock(_onward(table)),
    ]


def _onward(table: CardTable) -> Node:
    state = table.match.state
    if state.outcome:
        return action("See the result", "star", tap(table.show_result), key("n"), FOCUS, main=True)
    label = "Deal a tie-break" if state.turn > state.turns else f"Deal turn {state.turn}"
    deal = when(not table.jumping, tap(table.deal))
    return [
        table.only_bots_left and table.jump_button(),
        action(label, "play", deal, key("n"), FOCUS, main=True),
    ]
