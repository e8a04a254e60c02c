"""The ways into a game: new, resumed, or from a link."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalog import GAMES, replay
from game.core.errors import RecordError
from game.core.match import Match
from game.core.record import Record
from game.play.live_match import LiveMatch
from game.play.scheduler import Action
from game.play.seat import AnySeat, AnyUpdate, Seat, Seats, Send
from game.saves.causes import cause_of
from game.saves.drafts import StoredDraft
from game.saves.games import SavedGame
from game.saves.tables import HOSTED_GAME_KEY
from game.ui.app import App
from game.ui.games import GameScreens, on_demand, screens_of
from game.ui.screens.confirm import Confirm
from game.ui.table.screen import Exits, Table
from game.ui.toolkit.party import Party
from game.ui.toolkit.screen import Screen

LINK = re.compile(r"#([a-z]+)(?:=|%3[Dd]|%253[Dd])?(.*)", re.DOTALL)  # as chat apps encode it
JOIN_PREFIX = "#join="

return_as = on_demand("screens.own_phones", "return_as")
_follow_invitation = on_demand("screens.own_phones", "follow_invitation")


def enter(app: App, game: str, screen: Callable[[GameScreens], Screen]) -> None:
    """Open one of a game's screens, after its preface if one is due."""
    screens = screens_of(game)
    preface = screens.preface(app.ui, lambda: app.ui.open(screen(screens)))
    app.ui.open(preface or screen(screens))


def start_game(app: App, record: Record) -> None:
    once_free(app, record.game, partial(begin_game, app, record))


def begin_game(app: App, record: Record) -> None:
    saved = save_new(app, record)
    app.ui.close_all()
    _sit_down(app, saved)


def save_new(app: App, record: Record) -> SavedGame:
    game_id = app.saves.free_id(f"{app.bot_rng.getrandbits(64):016x}")
    dated = replace(record, id=game_id, date=app.ui.platform.now())
    saved = app.saves.add(replay(screens_of(record.game).prepared(app, dated)))
    app.ui.platform.keep_storage()
    return saved


def once_free(app: App, game: str, begin: Action) -> None:
    """Begin a game, asking first if that puts an unfinished one aside."""
    if app.saves.in_progress(game) is None:
        begin()
    else:
        text = "Your unfinished game will be put aside. You can pick it up again from Records."
        app.ui.open(Confirm(app.ui, "Start a new game?", text, "Start a new game", begin))


def open_saved(app: App, game_id: str, at_table: bool = False) -> None:
    """Open a saved game: its table if it is unfinished, or else its result."""
    try:
        saved = app.saves.open(game_id)
    except RecordError:
        open_damaged(app, app.saves.key_of(game_id))
        return
    if saved is None:
        app.ui.notify("That game is no longer saved on this device.")
    elif not saved.finished and app.storage.get(HOSTED_GAME_KEY) == game_id:
        return_as(app, "host", partial(_sit_down, app, saved))
    elif at_table or not saved.finished:
        _sit_down(app, saved)
    else:
        enter(app, saved.match.record.game, lambda screens: screens.result(app, saved.match))


def open_damaged(app: App, key: str) -> None:
    from game.ui.screens.damaged import Damaged

    app.ui.open(Damaged(app, key, partial(open_saved, app)))


def arrive(app: App, fragment: str, bookmark: str | None) -> None:
    place, _, what = (bookmark or "").partition(" ")
    word, text = found.groups() if (found := LINK.match(fragment)) else ("", "")
    if word == "replay":
        _follow_link(app, text)
    elif word == "join":
        _follow_invitation(app, text)
    elif _opener(word):
        open_page(app, word, text)
    elif place == "page":
        open_page(app, *what.partition("=")[::2])
    elif place == "link":
        _follow_link(app, what)
    elif place == "join":
        _follow_invitation(app, what)
    elif place in ("host", "guest"):
        return_as(app, place)
    elif place in ("table", "result"):
        open_saved(app, what, at_table=place == "table")


def open_page(app: App, word: str, text: str = "") -> None:
    """One of `GameScreens.links`."""
    if (opener := _opener(word)) is None:
        return
    app.ui.hide_secrets()
    try:
        screen = opener(app, text)
    except RecordError as error:
        app.ui.notify(f"That link cannot be opened: {cause_of(error)}.")
        return
    screen.bookmark = f"page {word}={text}"
    app.ui.close_all()
    app.ui.open(screen)


def _opener(word: str) -> Callable[[App, str], Screen] | None:
    return next(filter(None, (screens_of(game).links.get(word) for game in GAMES)), None)


def restart(app: App) -> None:
    """Into the release that is waiting."""
    ui = app.ui
    if app.storage.has_unsaved:
        text = (
            "This browser has not saved your latest games. Export them from Records, or lose them."
        )
        ui.open(Confirm(ui, "Restart now?", text, "Restart", ui.platform.apply_update))
    else:
        ui.platform.apply_update()


def _sit_down(app: App, saved: SavedGame) -> None:
    if app.storage.get(HOSTED_GAME_KEY) == saved.id:  # it goes on here alone
        app.storage.remove(HOSTED_GAME_KEY)
    if not saved.finished:
        app.saves.set_in_progress(saved.match.record)
    enter(app, saved.match.record.game, partial(_table, app, saved))


def _table(app: App, saved: SavedGame, screens: GameScreens) -> Screen:
    app.live = live = LiveMatch(saved, app.chance_rng, app.bot_rng, app.ui.notify)
    seat = partial(seat_at, app, live.connect, saved.id)
    # Even one who has left to a bot: in the game that another tab saves, she may not have.
    people = (number for number, it in enumerate(live.match.record.players) if it.bot is None)
    seats = Seats(seat(None), {number: seat(number) for number in people})
    table = table_of(app, saved.match.record.game, seats, lambda: live.match)
    table.best_lookup = screens.to_beat and screens.to_beat(app.saves, saved.match)
    table.bookmark = f"table {saved.id}"
    return table


def seat_at(
    app: App,
    connect: Callable[[int | None, Callable[[AnyUpdate], None]], Send],
    game_id: str,
    number: int | None,
) -> AnySeat:
    return Seat(partial(connect, number), StoredDraft(app.storage, game_id, number))


def table_of(
    app: App,
    game: str,
    seats: Seats[AnySeat],
    match: Callable[[], Match[Any, Any] | None],
    party: Party | None = None,
) -> Table[Any]:
    """A guest has no `match` until it is over."""
    screens, live = screens_of(game), app.live

    def show_menu() -> None:
        from game.ui.screens.menu import Menu

        app.ui.open(Menu(app, game, seats, whole.record if (whole := match()) else None))

    def show_result() -> None:
        if (whole := match()) is None:
            return
        for own in seats.own.values():
            own.draft.keep(None)
        app.ui.close_all()
        result = screens.result(app, whole).at(party)
        if undo := table.undo_of_ending():
            result.undo = undo._replace(action=partial(return_to_table, undo.action))
        app.ui.open(result)
        result.celebrate()

    def return_to_table(then: Action) -> None:
        app.live = live
        app.ui.close_all()
        app.ui.open(table)
        then()

    table = screens.table(app.ui, seats, Exits(show_menu, show_result)).at(party)
    return table


def _follow_link(app: App, packed: str) -> None:
    from game.saves import link

    def replay_screen(screens: GameScreens) -> Screen:
        screen = screens.replay(app, match)
        screen.bookmark = bookmark
        return screen

    app.ui.hide_secrets()
    try:
        match = link.unpack(packed)
    except RecordError as error:
        app.ui.notify(f"That link cannot be opened: {cause_of(error)}.")
        return
    bookmark = f"link {packed}"
    app.ui.close_all()
    enter(app, match.record.game, replay_screen)
    app.ui.top.bookmark = bookmark  # it may be a preface
