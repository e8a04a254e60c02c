"""The table's public faces. None of them shows a card that is still secret."""

from typing import NamedTuple

from htpy import Node, div, h2, p, span

from game.bulimia.view import Board
from game.play.seat import Players
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.press.sheet import Sheet
from game.ui.bulimia.table.progress import RevealProgress
from game.ui.bulimia.table.script import Beat
from game.ui.bulimia.table.sheet import sheet
from game.ui.bulimia.table.stage import stage
from game.ui.bulimia.table.standings import standings
from game.ui.table.view import jump_button
from game.ui.toolkit.messages import FOCUS, key, memoised_view, tap
from game.ui.toolkit.phrases import in_sentences, isolated
from game.ui.toolkit.widgets import action, dock, hint, page, picture

PLOTTING = "Tap anyone to see their pile again. Then plot: no deal is binding."
HOST_PACES = "The host paces the reveal."
HOST_DEALS = "The host deals when all are ready."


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
    deals: bool  # False on a guest's phone


def conferring_view(edition: Edition) -> Node:
    return div(".cover")[picture("envelope", "hero-picture"), h2[edition.conferring]]


def gate_view(armed: bool) -> Node:
    return div(".cover")[
        picture("envelope", "hero-picture"),
        h2[span(".kicker")["Every hand is sealed. "], "Gather round!"],
        action("Reveal", "eye", tap("reveal", when=armed), key("n"), FOCUS, main=True),
        p["Put the phone where everyone can see it."],
    ]


def reveal_view(
    edition: Edition, names: tuple[str, ...], progress: RevealProgress, beat: Beat, paces: bool
) -> Node:
    gauge = edition.gauge(progress.ladies, progress.pile.seat)
    thumbs = _reveal_buttons() if paces else div(".thumbs")[p(".dock-note")[HOST_PACES]]
    return [gauge, stage(edition, names, progress, beat), thumbs]


@memoised_view
def _reveal_buttons() -> Node:
    return div(".thumbs")[
        action("Skip", "skip", tap("skip"), key("s")),
        action("Pause", None, tap("show_pile"), key("p"), FOCUS),
    ]


def pause_view(pause: Pause) -> Node:
    edition, board, names = pause.edition, pause.board, pause.players.names
    table = [
        p(".state-of-play")[words.state_of_play(edition, board, in_sentences(names))],
        standings(edition, board.reveals[-1], names, tappable=True),
        pause.hint and hint("plotting", PLOTTING),
    ]
    label = "Deal a tie-break" if board.turn > board.turns else f"Deal turn {board.turn}"
    return [
        page(
            [
                action(f"Heckle as {isolated(names[it])}", "chat", tap("heckle", it))
                for it in pause.hecklers
            ],
            sheet(edition, edition.gazette(names), pause.sheet, table),
        ),
        dock(
            (pause.can_jump or pause.playing_out) and jump_button(pause.playing_out),
            action(label, "play", tap("deal", when=pause.can_deal), key("n"), FOCUS, main=True)
            if pause.deals
            else p(".dock-note")[HOST_DEALS],
        ),
    ]
