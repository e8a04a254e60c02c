"""The card table's public views. None of them shows a card that is still secret."""

from typing import NamedTuple

from htpy import Node, div, h2, p, span

from game.bulimia.view import Board
from game.play.seat import Players
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.press.sheet import Sheet
from game.ui.bulimia.table.sheet import short_sheet
from game.ui.bulimia.table.standings import standings
from game.ui.table.view import jump_button
from game.ui.toolkit.messages import FOCUS, key, memoised_view, tap
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.phrases import listed
from game.ui.toolkit.widgets import action, dock, hint, page, picture

PLOTTING = "Tap anyone to see their cards again."


class Pause(NamedTuple):
    edition: Edition
    players: Players
    board: Board
    sheet: Sheet
    hecklers: tuple[int, ...]
    hint: bool
    can_deal: bool
    can_jump: bool
    playing_out: bool
    can_be_ready: bool
    not_ready: tuple[int, ...]  # on several phones, the seats that the deal waits for


def conferring_view(edition: Edition) -> Node:
    return div(".cover")[picture("envelope", "hero-picture"), h2[edition.conferring]]


def gate_view(armed: bool) -> Node:
    return div(".cover")[
        picture("envelope", "hero-picture"),
        h2[span(".kicker")["Everyone is done. "], "Come and look!"],
        action("Show the cards", "eye", tap("reveal", when=armed), key("n"), FOCUS, main=True),
        p["Put the phone where everyone can see it."],
    ]


@memoised_view
def reveal_buttons(can_skip: bool, can_pause: bool, can_turn: bool) -> Node:
    """Skip, and beside it Pause or the button that turns the held card over."""
    turn = can_turn and action("Turn it over", "eye", tap("turn_over"), key("n"), FOCUS, main=True)
    pause = can_pause and action("Pause", None, tap("show_pile"), key("p"), FOCUS)
    return div(".thumbs")[can_skip and action("Skip", "skip", tap("skip"), key("s")), turn or pause]


def pause_view(pause: Pause) -> Node:
    edition, board, names = pause.edition, pause.board, pause.players.names
    ranking = [
        p(".state-of-play")[words.state_of_play(edition, board, in_sentences(names))],
        standings(edition, board.reveals[-1], names, tappable=True),
        pause.hint and hint("plotting", PLOTTING),
    ]
    return [
        page(
            [
                action(f"Write a letter as {isolated(names[it])}", "chat", tap("heckle", it))
                for it in pause.hecklers
            ],
            short_sheet(edition, edition.gazette(names), pause.sheet, ranking, pause.players.bots),
        ),
        dock(
            (pause.can_jump or pause.playing_out) and jump_button(pause.playing_out),
            _deal_buttons(pause),
        ),
    ]


def _deal_buttons(pause: Pause) -> Node:
    board, names = pause.board, pause.players.names
    label = "Start an extra turn" if board.turn > board.turns else f"Start turn {board.turn}"
    if not pause.not_ready:
        return pause.can_deal and action(label, "play", tap("deal"), key("n"), FOCUS, main=True)
    waiting = listed(isolated(names[it]) for it in pause.not_ready)
    waiting = waiting if len(pause.not_ready) <= 2 else f"{len(pause.not_ready)} people"
    return [
        pause.can_deal and action("Start now", None, tap("deal")),
        action("Ready", "check", tap("ready"), key("n"), FOCUS, main=True)
        if pause.can_be_ready
        else p(".dock-note", role="status")[f"Waiting for {waiting}"],
    ]
