"""A finished game: who won, how it went, and what to do next."""

from abc import abstractmethod
from functools import partial
from typing import Any

from htpy import Node, button, div, h2, p, section

from game.core.match import Match
from game.core.rules import Move, State
from game.party.commands import ChooseGame, Command, Rematch
from game.party.line_up import line_up
from game.party.live_party import Overview
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.screens import exporting, launch
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.finished import Finished
from game.ui.screens.party_controls import PartyControls
from game.ui.screens.room import room_warning
from game.ui.screens.tonight import tonight_panel
from game.ui.table.screen import Ending, Undo
from game.ui.table.view import menu_button
from game.ui.toolkit.messages import does, key, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import listed
from game.ui.toolkit.widgets import action, dialog_title, dock, icon, icon_button, top_bar

CHANGED = "That game was changed or deleted in another tab."


class Result(Finished[State, Move], Ending):
    """One layout for every game: the winner, everyone's score, Tonight, and a picture."""

    key_lists = ("result",)
    share_label = "Share"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app, match)
        self._was_saved = app.saves.holds(match.record.id)
        self.bookmark = f"result {match.record.id}" if self._was_saved else None
        app.ui.say(self.headline())

    @abstractmethod
    def headline(self) -> str:
        """Who has won."""

    @abstractmethod
    def scores_view(self) -> Node:
        """Everyone's score. It must fit above the fold, at a height that no job changes."""

    @abstractmethod
    def picture_view(self) -> Node:
        """The game's own picture. On a television, each element at its top level is a column."""

    def resume(self) -> None:
        self._close_if_untrue()

    def _close_if_untrue(self) -> bool:
        """Close if another tab has deleted this game or undone its ending. Returns whether so."""
        saves, game_id = self.app.saves, self.record.id
        if not self._was_saved or self.app.linked_party or self not in self.ui.screens:
            return False
        saved = saves.listing(game_id)
        if saved is None:
            untrue = not saves.holds(game_id)
        else:
            scores = self.match.rules.scores(self.match.state)
            untrue = not saved.over or saved.scores not in ([], list(scores))
        if untrue:
            self.ui.notify(CHANGED)
            self.back()
        return untrue

    def begin_with(self, *commands: Command) -> None:
        """Send the commands that start another game, and go to its table."""

        def begin() -> None:
            for command in commands:
                self.app.party.send(command)
            if self.app.party.party.match_id != self.record.id:  # a guest must wait for the host
                self.app.navigation.show_party()

        launch.ask_before_putting_aside(self.app, self.record.game, begin)

    def next_game(self) -> None:
        """Open the line-up. A phone without the controls only leaves this result."""
        if self.app.party.overview().allows(ChooseGame(self.record.game)):
            launch.set_up(self.app, self.record.game)
        else:
            self.app.navigation.show_line_up()

    def show_replay(self) -> None:
        self.undo = None  # the review tells what the last move should have been
        self.ui.open(screens_of(self.record.game).replay(self.app, self.match))

    def share(self) -> None:
        """Share this result if it still stands. After that, its last move cannot be undone."""
        self.undo = None
        if not self._close_if_untrue():
            self.send_out()

    def send_out(self) -> None:
        exporting.share_replay(self.ui, self.record)

    def show_menu(self) -> None:
        self.ui.open(ResultMenu(self))

    def update(self) -> None:
        launch.restart(self.app)

    def _tonight(self, view: Overview) -> Node:
        counts = self.record.id in view.party.evening.game_ids and view.facts.tonight.games > 1
        portrait = screens_of(self.record.game).setup(self.app).portrait
        faces = dict(zip(self.match.seating.people, self.record.avatars, strict=True))
        return counts and tonight_panel(view.facts.tonight, portrait, faces)

    def ways_on(self, controls: PartyControls) -> Node:
        """The buttons that lead to another game. Someone who is alone only plays again."""
        view, rematch = controls.view, Rematch(self.record.id)
        if not view.own_members and view.phone:
            return p(".dock-note.whole", role="status")["The party has ended."]
        can_rematch = view.allows(rematch)
        again = controls.sends(rematch, "rematch", by=partial(self.begin_with, rematch))
        if len(self.record.players) == 1 and not self.app.linked_party:
            return can_rematch and action("Play again", "refresh", again, key("a"), main=True)
        return [
            action("Next game", "person", tap("next_game"), key("n"), main=not can_rematch),
            can_rematch
            and [action("Rematch", "refresh", again, key("a"), main=True), _who_sits_out(view)],
        ]

    def view(self) -> Node:
        title = screens_of(self.record.game).tile(self.ui.settings).title
        update_ready = self.ui.platform.device().update_ready
        update = update_ready and icon_button("refresh", "Update ready: restart", tap("update"))
        controls = PartyControls(self.app)
        ways_on = self.ways_on(controls)
        share = tap("share", when=self.job() is None)  # what is shared must be final
        return [
            top_bar(title, update, menu_button()),
            div(".result")[
                div(".outcome")[
                    section(".triumph")[h2[self.headline()], self.scores_view()],
                    self._tonight(controls.view),
                    _undo(self.undo),
                    room_warning(self.app.storage.share_used),
                ],
                self.picture_view(),
            ],
            dock(
                action("Review", "chart", tap("show_replay"), key("v")),
                self.share_label and action(self.share_label, "share", share, main=not ways_on),
                ways_on,
            ),
        ]


class ResultMenu(AppScreen):
    dialog = True

    def __init__(self, result: Result[Any, Any]) -> None:
        super().__init__(result.app)
        self.result = result

    def show_log(self) -> None:
        self.back()
        self.result.show_log()

    def export(self) -> None:
        self.back()
        exporting.download(self.app, self.result.record)

    def delete(self) -> None:
        self.back()
        saved = self.app.saves.key_of(self.result.record.id)
        text = "Its score and its win leave your records too."
        ask_to_delete(self.app, saved, "game", self.result.back, text)

    def view(self) -> Node:
        show_members = does(self.app.navigation.show_members, "show_members")
        return [
            dialog_title("Menu"),
            div(".menu")[
                action("Move log", "log", tap("show_log"), key("l")),
                bool(self.app.linked_party) and action("The party", "phones", show_members),
                action("Export this game", "download", tap("export")),
                self.app.saves.holds(self.result.record.id)
                and action("Delete this game", "trash", tap("delete")),
            ],
        ]


def _undo(undo: Undo | None) -> Node:
    if undo is None:
        return None
    take_back = button(".button.small", does(undo.action, "take_back"), key("u"))
    return div(".last-move")[p[undo.line], take_back[icon("undo"), "Undo"]]


def _who_sits_out(view: Overview) -> Node:
    """Names anyone who would sit a rematch out."""
    shown = line_up(view.party)
    resting = listed(isolated(it.name) for it in shown.places if it not in shown.seats)
    return resting and p(".dock-note.whole")[f"Sitting out next: {resting}."]
