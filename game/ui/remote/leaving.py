"""The deliberate steps that end a party, or leave one."""

from game.remote.hosted import Hosted
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.ui.app import App
from game.ui.screens import launch
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import listed


def ask_to_end(app: App, party: HostedParty) -> None:
    """An unfinished game then goes on at this device, with every seat."""

    def end() -> None:
        match, game = party.open_match, party.game
        unfinished = match.id if match and not match.live.finished else None
        gathering = party.gathering
        party.end()
        local = app.switch_to_one_phone()
        if gathering.people != ():  # a shared screen's own people stay as they were
            local.keep_gathering(gathering)
        if unfinished:
            launch.open_saved(app, unfinished)
        elif party.hosted.guests or party.hosted.finished:
            app.ui.go_home()
        else:
            launch.set_up(app, game)

    playing = party.open_match and not party.open_match.live.finished
    if not (party.hosted.guests or playing):
        end()
        return
    game = "The game goes on here, passed round, with no connection needed." if playing else ""
    text = " ".join(filter(None, ["Every guest will be told.", game, lacking_note(party.hosted)]))
    app.ui.open(Confirm(app.ui, "End the party?", text, "End the party", end))


def lacking_note(hosted: Hosted) -> str:
    """A sentence that names the guests whose phones still lack a finished game, if any do."""
    names = [isolated(it.name or "Someone") for it in hosted.guests if hosted.unsent_games(it)]
    if not names:
        return ""
    verb = "has" if len(names) == 1 else "have"
    return f"{listed(names)} {verb} not been sent every game yet. Keep this app open until then."


def ask_to_leave(app: App, party: JoinedParty) -> None:
    def leave() -> None:
        party.leave()
        app.switch_to_one_phone()
        app.ui.go_home()

    if party.is_seated:
        text = "A bot finishes any game for you. To come back, scan the code again."
        app.ui.open(Confirm(app.ui, "Leave the party?", text, "Leave", leave))
    else:
        leave()
