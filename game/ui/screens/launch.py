"""The ways into a game: new, resumed, or from a link."""

from collections.abc import Callable
from functools import partial

from game.catalog import GAMES
from game.core.errors import RecordError
from game.play.scheduler import Action
from game.saves.games import SavedGame
from game.ui.app import App
from game.ui.games import GameScreens, screens_of
from game.ui.mishaps import cause_of
from game.ui.toolkit.confirm import Confirm, ask_if
from game.ui.toolkit.screen import Screen

JOIN_PREFIX = "#join="
PUT_ASIDE = "Your unfinished game will be put aside. You can pick it up again from Records."
INTERRUPTS = "The game that everyone is playing will be put aside. The party stays together."
STEPS_OUT = "The other phones may have to wait for you. Your place is kept, and Home leads back."
UNSAVED = "This browser has not saved your latest games. Export them from Records, or lose them."
GOES_ON_HERE = "Any unfinished game goes on here, passed round."
NOT_ON_A_SCREEN = "That game’s players are not all in this party. End the party to play it here."


def enter(app: App, game: str, screen: Callable[[GameScreens], Screen]) -> None:
    """Open one of a game's screens, after its preface if one is due."""
    screens = screens_of(game)
    preface = screens.preface(app.ui, lambda: app.ui.open(screen(screens)))
    app.ui.open(preface or screen(screens))


def set_up(app: App, game: str) -> None:
    """Open the line-up for this game. An empty one gets the owner, or else a made-up name."""
    from game.party.commands import Add, ChooseGame
    from game.party.party import Member

    def choose() -> None:
        app.party.send(ChooseGame(game))
        view, person = app.party.overview(), app.people.owner
        if not (view.party.members or view.is_shared_screen):
            if person is None or person.hidden:
                person = app.people.typed(app.offered_name(screens_of(game).setup(app).names))
            app.party.send(Add(Member.of(person)._replace(invented=not app.people.get(person.id))))
        app.navigation.show_line_up()

    def ask() -> None:
        may_choose = app.party.overview().allows(ChooseGame(game))
        _ask_before_interrupting(app, choose) if may_choose else on_this_phone(app, choose)

    app.navigation.reopen_hosted_party(then=ask)


def _ask_before_interrupting(app: App, then: Action) -> None:
    """Go on, asking first if that interrupts a game that other phones are playing."""
    view = app.party.overview()
    interrupts = view.party.phones and view.facts.in_play
    ask_if(interrupts, app.ui, "Change the game?", INTERRUPTS, "Change the game", then)


def on_this_phone(app: App, then: Action) -> None:
    """Do something with the party of this phone alone, asking first if others would wait."""

    def go_on() -> None:
        app.navigation.step_out()
        then()

    ask_if(app.linked_party, app.ui, "Step out of the party?", STEPS_OUT, "Step out", go_on)


def ask_before_putting_aside(app: App, game: str, begin: Action) -> None:
    """Begin a game, asking first if that puts an unfinished one on this device aside."""
    puts_aside = app.saves.in_progress(game) and not app.party.overview().is_guest
    ask_if(puts_aside, app.ui, "Start a new game?", PUT_ASIDE, "Start a new game", begin)


def ask_to_end_offline(app: App) -> None:
    text = f"Nobody can be told. {GOES_ON_HERE}"
    app.ui.open(Confirm(app.ui, "End the party?", text, "End the party", partial(go_on_alone, app)))


def go_on_alone(app: App) -> None:
    """Close the stored party to other phones, and go on with its game or its line-up."""
    app.navigation.step_out()
    app.own_party.end_hosting()
    party = app.own_party.party
    listing = app.saves.listing(party.match_id or "")
    open_saved(app, listing.id) if listing and not listing.over else set_up(app, party.game)


def open_saved(app: App, game_id: str, at_table: bool = False) -> None:
    """Open a saved game: its table if it is unfinished, or else its result."""
    try:
        saved = app.saves.open(game_id)
    except RecordError:
        open_damaged(app, app.saves.key_of(game_id))
        return
    if saved is None:
        app.ui.notify("That game is no longer saved on this device.")
    elif at_table or not saved.finished:
        _resume(app, saved)
    else:
        match = app.saves.relabelled(saved.match)
        enter(app, match.record.game, lambda screens: screens.result(app, match))


def _resume(app: App, saved: SavedGame) -> None:
    """Make it the party's match if its players are members, or else play it on this phone."""
    from game.party.own_party import opening
    from game.party.stored_party import stored_ledger

    def open_it() -> None:
        if (renamed := app.saves.relabelled(saved.match)) is not saved.match:
            saved.write(renamed)
        app.party.open(saved)
        app.navigation.show_party()

    view, hosted = app.party.overview(), stored_ledger(app.services)
    if hosted and hosted.party.match_id == saved.id:
        app.navigation.return_to_phones()
    elif view.allows(opening(app.saves, saved.match)):
        _ask_before_interrupting(app, open_it)
    elif view.is_shared_screen:
        app.ui.notify(NOT_ON_A_SCREEN)
    else:
        on_this_phone(app, open_it)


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
    update = app.ui.platform.apply_update
    ask_if(app.storage.has_unsaved, app.ui, "Restart now?", UNSAVED, "Restart", update)
