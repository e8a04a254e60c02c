"""The ways into a game: new, resumed, or from a link."""

from collections.abc import Callable
from functools import partial

from game.catalog import GAMES
from game.core.errors import RecordError
from game.party.local_party import LocalParty
from game.play.scheduler import Action
from game.saves.causes import cause_of
from game.saves.games import SavedGame
from game.saves.storage import HOSTED_GAME_KEY
from game.ui.app import App
from game.ui.games import GameScreens, screens_of
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.screen import Screen

JOIN_PREFIX = "#join="
PUT_ASIDE = "Your unfinished game will be put aside. You can pick it up again from Records."


def enter(app: App, game: str, screen: Callable[[GameScreens], Screen]) -> None:
    """Open one of a game's screens, after its preface if one is due."""
    screens = screens_of(game)
    preface = screens.preface(app.ui, lambda: app.ui.open(screen(screens)))
    app.ui.open(preface or screen(screens))


def set_up(app: App, game: str) -> None:
    """Take the party to the lobby for this game."""

    def go_to_lobby() -> None:
        app.party.go_to_lobby(game)
        app.navigation.show_party()

    if app.party.has_controls:
        _once_party_is_free(app, go_to_lobby)
    else:
        on_this_phone(app, lambda _: go_to_lobby())


def _once_party_is_free(app: App, then: Action) -> None:
    """Go on, asking first if that interrupts a game on several phones."""
    party = app.party
    if party.several_devices and party.due.match_id and not (party.match and party.match.over):
        text = "The game that everyone is playing will be put aside. The party stays together."
        app.ui.open(Confirm(app.ui, "Change the game?", text, "Change the game", then))
    else:
        then()


def reopen_setup(app: App, game: str) -> None:
    if game in GAMES:
        set_up(app, game)


def on_this_phone(app: App, then: Callable[[LocalParty], None]) -> None:
    """Do something with the party of this phone alone, asking first if others would wait."""

    def go_on() -> None:
        then(app.switch_to_one_phone())

    if app.party.several_devices:
        text = "The other phones may have to wait for you. Your place is kept, and Home leads back."
        app.ui.open(Confirm(app.ui, "Step out of the party?", text, "Step out", go_on))
    else:
        go_on()


def once_free(app: App, game: str, begin: Action) -> None:
    """Begin a game, asking first if that puts an unfinished one aside."""
    if app.saves.in_progress(game) is None or not isinstance(app.party, LocalParty):
        begin()
    else:
        app.ui.open(Confirm(app.ui, "Start a new game?", PUT_ASIDE, "Start a new game", begin))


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
        app.navigation.return_to_phones()
    elif (
        not saved.finished
        and app.party.several_devices
        and app.party.includes_people_of(saved.match)
    ):
        assert isinstance(app.party, LocalParty)
        _once_party_is_free(app, partial(_resume, app, saved, app.party))
    elif at_table or not saved.finished:
        on_this_phone(app, partial(_resume, app, saved))
    else:
        match = app.saves.relabelled(saved.match)
        enter(app, match.record.game, lambda screens: screens.result(app, match))


def _resume(app: App, saved: SavedGame, party: LocalParty) -> None:
    if (renamed := app.saves.relabelled(saved.match)) is not saved.match:
        saved.write(renamed)
    party.open(saved)
    app.navigation.show_party()


def open_damaged(app: App, key: str) -> None:
    from game.ui.screens.damaged import Damaged

    app.ui.open(Damaged(app, key, partial(open_saved, app)))


def open_page(app: App, word: str, text: str = "") -> None:
    """Open one of `GameScreens.links`."""
    if (opener := page_opener(word)) is None:
        return
    app.ui.hide_secrets()
    try:
        screen = opener(app, text)
    except RecordError as error:
        app.ui.notify(f"That link cannot be opened: {cause_of(error)}.")
        return
    screen.bookmark = screen.bookmark or f"page {word}={text}"
    app.ui.close_all()
    app.ui.open(screen)


def page_opener(word: str) -> Callable[[App, str], Screen] | None:
    return next(filter(None, (screens_of(game).links.get(word) for game in GAMES)), None)


def open_replay(app: App, packed: str) -> None:
    """Open the game that is packed into a link."""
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


def restart(app: App) -> None:
    """Restart into the release that is waiting, asking first if that would lose a game."""
    ui = app.ui
    if app.storage.has_unsaved:
        text = (
            "This browser has not saved your latest games. Export them from Records, or lose them."
        )
        ui.open(Confirm(ui, "Restart now?", text, "Restart", ui.platform.apply_update))
    else:
        ui.platform.apply_update()
