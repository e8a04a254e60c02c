"""What everyone sees while hands are chosen: the standings, and something to talk about."""

from collections.abc import Iterator
from typing import NamedTuple

from htpy import Node, aside, button, div, h2, li, p, span, strong, ul

from game.bulimia.history import weigh_in
from game.bulimia.regard import STRONG
from game.bulimia.state import leaders, living
from game.bulimia.stock_lines import WORDINGS
from game.bulimia.talk.moves import Line
from game.bulimia.view import Board
from game.play.seat import Players
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.press.sheet import Sheet
from game.ui.bulimia.table.standings import figure_with_remark
from game.ui.toolkit.messages import FOCUS, key, tap
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.phrases import listed
from game.ui.toolkit.widgets import action, icon, picture, player_name, unseen

LESSON = (
    "Finish nearest 120. Each turn, everyone secretly sends everyone a card, to help or to hurt."
)


class Cover(NamedTuple):
    edition: Edition
    players: Players
    board: Board
    waiting: tuple[int, ...]  # who may take the phone
    armed: bool
    teaching: bool
    sheet: Sheet | None  # the latest
    away: tuple[int, ...] = ()  # whose own phones are silent
    hecklers: tuple[int, ...] = ()  # who are out, and may write for the next sheet
    may_nudge: bool = False


def cover_view(cover: Cover) -> Node:
    edition, board = cover.edition, cover.board
    alone = not board.several_people
    show = tap("show_hand", when=cover.armed)
    return [
        edition.gauge(board.ladies),
        _gossip(cover),
        h2(".call")[call(cover)],
        ul(".takers")[(_seat(cover, seat) for seat in range(len(board.ladies)))],
        alone and div(".thumbs")[action("Show my hand", "eye", show, key("n"), FOCUS, main=True)],
        cover.may_nudge and not cover.waiting and _while_waiting(cover),
    ]


def _while_waiting(cover: Cover) -> Node:
    """The buttons for a player on their own phone who has sealed or is out."""
    return div(".thumbs.minor-row")[
        cover.sheet is not None and button(".button", tap("show_sheets"))["Read the news"],
        (button(".button", tap("heckle", it))["Write a letter"] for it in cover.hecklers[:1]),
        button(".button", tap("show_members"))["Nudge"],
    ]


def call(cover: Cover) -> str:
    """The cover's heading: who should take the phone, or whom the game is waiting for."""
    names, waiting = cover.players.names, cover.waiting
    if not cover.board.several_people:
        return cover.edition.opening
    if not waiting:
        people = [isolated(names[n]) for n in cover.board.actors if not cover.players.bots[n]]
        if len(people) > 2:
            return f"{len(people)} are still choosing"
        return f"Waiting for {listed(people)}" if people else cover.edition.conferring
    if len(waiting) == 1:
        return f"Pass the phone to {isolated(names[waiting[0]])}"
    return "Pass the phone. Tap your own name."


def _seat(cover: Cover, seat: int) -> Node:
    edition, lady, board = cover.edition, cover.board.ladies[seat], cover.board
    person = lady.alive and cover.players.bots[seat] is None and board.several_people
    takes, first = person and seat in cover.waiting, seat in cover.waiting[:1]
    sealed = person and seat not in board.actors
    lift = tap("show_hand", *([] if first else [seat]), when=cover.armed) if takes else {}
    remark = "done" if sealed else words.gap(edition, lady)
    if person and not (sealed or takes):
        remark = "away" if seat in cover.away else "choosing…"
    return li(class_=[edition.colour(seat), {"out": not lady.alive}])[
        (button(".button", lift, {**key("n"), **FOCUS} if first else {}) if takes else div)[
            picture(edition.portrait(seat, lady)),
            span(".who")[
                player_name(cover.players.names[seat]),
                figure_with_remark(lady.weight, remark, sealed and icon("check")),
            ],
            takes and unseen(": show my hand"),
            seat in leaders(board.ladies) and [picture("crown", "crown"), unseen(", nearest")],
        ]
    ]


def _gossip(cover: Cover) -> Node:
    """The gossip panel. It shows another item each time the phone is passed on."""
    items, board = list(_items(cover)), cover.board
    emblem, lead, text = items[(len(living(board.ladies)) - len(board.actors)) % len(items)]
    return aside(".gossip", aria_label="Gossip")[
        picture(emblem), p(dir="auto")[strong[lead], " ", text]
    ]


def _items(cover: Cover) -> Iterator[tuple[str, str, str]]:
    edition, board, sheet = cover.edition, cover.board, cover.sheet
    if sheet:
        yield from (("dagger", "Remember:", text) for pact, text in sheet.pacts if pact.breakers)
        yield from (("newspaper", it.fact, it.joke) for it in sheet.briefs)
        letters = (it for it in sheet.letters if not it.postscript)
        yield from (("envelope", f"{it.byline} wrote:", it.text) for it in letters)
        yield "newspaper", sheet.lead.fact, sheet.lead.joke
    elif cover.teaching:
        yield "lightbulb", f"{edition.opening}.", LESSON
    else:
        yield from _grudges(cover)
        gazette, seed = edition.gazette(cover.players.names), weigh_in(board.ladies, board.reveals)
        for seat in reversed(range(len(board.ladies))):
            rumour = Line(f"rumour.{(seed + seat) % WORDINGS['rumour']}", seat)
            yield "envelope", "People say:", gazette.quote(rumour)


def _grudges(cover: Cover) -> Iterator[tuple[str, str, str]]:
    """Gossip about the grudges that bots have brought from the last game, the deepest first."""
    names, bots = in_sentences(cover.players.names), cover.players.bots
    feelings = sorted(
        (regard, bot, person)
        for bot, role in enumerate(cover.board.cast)
        for person, regard in enumerate(role.regard)
        if bots[bot] and not bots[person] and regard <= -100 * STRONG
    )
    for _, bot, person in feelings:
        yield (
            "anger",
            "Still angry:",
            f"{names[bot]} has not forgiven {names[person]} for last time.",
        )
