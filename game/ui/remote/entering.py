"""The ways into a party of several phones. None of them costs a seat or a party unasked."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.catalog import GAMES
from game.core.errors import RecordError
from game.play.scheduler import Action
from game.remote.hosted import Hosted, load_hosted, new_party
from game.remote.hosted_party import HostedParty
from game.remote.invitation import KEY_BYTES, PROTOCOL, protocol_of, read_invitation
from game.remote.joined_party import JoinedParty
from game.remote.messages import FINAL
from game.remote.network import Network
from game.remote.visit import Visit, load_visit
from game.saves.storage import GUEST_KEY, HOST_KEY, HOSTED_GAME_KEY, VISITING_KEY
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.remote.leaving import lacking_note
from game.ui.remote.waiting import OtherRelease
from game.ui.screens import launch
from game.ui.screens.confirm import Confirm
from game.ui.screens.own_phones import Answer
from game.ui.toolkit.preferences import PACE

CUT_LINK = "This link is cut short or damaged", "Scan the host’s code, or ask for the link again."


def host_party(app: App, network: Network) -> None:
    """Open the party on this phone to others. A large display starts with no seat of its own."""
    local = app.switch_to_one_phone()
    gathering, game = local.gathering, local.game
    if app.ui.platform.device().large_display:
        gathering = replace(gathering, people=(), typed_name="")
    hosted = new_party(network.cipher, game, gathering)
    _once_out_of_parties(app, network, "start a new one", partial(_host, app, network, hosted))


def resume_hosting(app: App, network: Network) -> None:
    hosted, game_id = load_hosted(app.storage), app.storage.get(HOSTED_GAME_KEY)
    with suppress(ValueError):
        if hosted:
            _host(app, network, hosted)
            return
    app.storage.remove(HOSTED_GAME_KEY)
    app.storage.remove(HOST_KEY)
    app.switch_to_one_phone()
    app.ui.go_home()
    app.ui.notify("That party has ended.")
    if game_id:
        launch.open_saved(app, game_id)


def resume_visit(app: App, network: Network) -> None:
    if visit := load_visit(app.storage):
        _visit(app, network, visit)
    else:
        app.storage.remove(GUEST_KEY)
        app.storage.remove(VISITING_KEY)
        app.switch_to_one_phone()
        app.ui.go_home()
        app.ui.notify("You are no longer in a party. Scan the host’s code to join one.")


def may_ask_to_join(app: App, network: Network, code: str) -> bool:
    """Whether an invitation is to a party that is new here. If not, this opens what it leads to."""
    ui = app.ui
    try:
        protocol = protocol_of(code)
        secret = read_invitation(code).secret if protocol <= PROTOCOL else b""
    except RecordError:
        ui.close_all()
        ui.open(Answer(ui, *CUT_LINK))
        return False
    hosted, visit, visited = load_hosted(app.storage), load_visit(app.storage), None
    with suppress(RecordError):
        visited = read_invitation(visit.code).secret if visit else None
    if hosted and hosted.secret == secret.hex():
        _return(app, partial(resume_hosting, app, network))
    elif visit and visit.status not in FINAL and visited == secret:
        _return(app, partial(resume_visit, app, network))
    elif protocol != PROTOCOL:
        ui.close_all()
        ui.open(OtherRelease(app, protocol, bookmark=f"join {code}"))
    else:
        return True
    return False


def _return(app: App, resume: Action) -> None:
    app.navigation.show_party() if app.party.several_devices else resume()


def join_party(app: App, network: Network, code: str, name: str) -> None:
    def join() -> None:
        person = app.people.find_or_add(name or "Guest")
        key = network.cipher.random(KEY_BYTES).hex()
        _visit(
            app,
            network,
            Visit(read_invitation(code).code, key, person.name, person.id, person.avatar),
        )

    _once_out_of_parties(app, network, "join this one", join)


def _once_out_of_parties(app: App, network: Network, purpose: str, then: Action) -> None:
    """Go on at once, or after asking if this device hosts a party or has a place in one."""
    hosted, visit = load_hosted(app.storage), load_visit(app.storage)
    visit = visit if visit and app.storage.get(VISITING_KEY) is not None else None

    def end_them() -> None:
        app.switch_to_one_phone()
        with suppress(ValueError):
            if hosted := load_hosted(app.storage):
                _hosted_party(app, network, hosted).end()
        with suppress(ValueError):
            if visit:
                JoinedParty(app.services, network, visit).leave()
        then()

    if hosted:
        text = (
            f"Your guests will be told, and any unfinished game stays here. {lacking_note(hosted)}"
        )
        app.ui.open(Confirm(app.ui, f"End your party, and {purpose}?", text, "End it", end_them))
    elif visit:
        text = "You will lose your place in it, and a bot will finish any game for you."
        app.ui.open(
            Confirm(app.ui, f"Leave your party, and {purpose}?", text, "Leave it", end_them)
        )
    else:
        then()


def _hosted_party(app: App, network: Network, hosted: Hosted) -> HostedParty:
    return HostedParty(app.services, network, hosted, partial(_shared_settings, app))


def _host(app: App, network: Network, hosted: Hosted) -> None:
    app.switch_to_one_phone()
    app.set_party(_hosted_party(app, network, hosted))
    app.navigation.show_party()


def _visit(app: App, network: Network, visit: Visit) -> None:
    app.switch_to_one_phone()
    try:
        app.set_party(JoinedParty(app.services, network, visit))
    except ValueError:
        app.storage.remove(VISITING_KEY)
        app.ui.close_all()
        app.ui.open(Answer(app.ui, *CUT_LINK))
    else:
        app.party.flush()
        app.navigation.show_party()


def _shared_settings(app: App) -> Mapping[str, str]:
    settings = app.ui.settings
    of_games = (screens_of(game).shared_settings(settings).items() for game in GAMES)
    return {PACE.name: settings[PACE], **{name: it for items in of_games for name, it in items}}
