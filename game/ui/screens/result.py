"""A finished game: who won, how it went, and what to do next."""

from abc import abstractmethod

from htpy import Node, button, div, p

from game.core.match import Match
from game.core.record import Record
from game.core.rules import Move, State
from game.party.commands import ChooseGame, Rematch
from game.party.line_up import line_up
from game.party.live_party import Overview
from game.play.scheduler import Action
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.screens import exporting, launch
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.finished import Finished
from game.ui.screens.party_controls import PartyControls
from game.ui.screens.room import room_warning
from game.ui.screens.tonight import tonight_panel
from game.ui.table.screen import Ending, Undo
from game.ui.table.view import log_button, menu_button
from game.ui.toolkit.messages import does, key, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted, listed
from game.ui.toolkit.widgets import action, dialog_title, dock, icon, page, top_bar

CHANGED = "That game was changed or deleted in another tab."


class Result(Finished[State, Move], Ending):
    keys = (
        ("A", "A rematch"),
        ("N", "The next game"),
        ("V", "Review the game"),
        ("U", "Undo the last move, where that is offered"),
        ("L", "The move log"),
        ("M", "The menu, with Export and Delete"),
    )

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app, match)
        self.bookmark = f"result {match.record.id}"
        self._shared = False
        self._was_saved = app.saves.holds(match.record.id)
        app.ui.say(self.headline())

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def triumph(self) -> Node:
        """The view of who won. Buttons come below it, so its height must not depend on any job."""

    @abstractmethod
    def story(self) -> Node:
        """The view of how the game went. It comes last, and may grow at its end."""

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

    def may_share(self) -> bool:
        """Whether this result still stands. Once it is shared, its last move cannot be undone."""
        self._shared = True
        return not self._close_if_untrue()

    def _rematch(self) -> None:
        def begin() -> None:
            self.app.party.send(Rematch(self.record.id))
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
        self.ui.open(screens_of(self.record.game).replay(self.app, self.match))

    def share(self) -> None:
        if self.may_share():
            exporting.share_replay(self.ui, self.record)

    def share_buttons(self) -> Node:
        return action("Share the replay", "share", tap("share"))

    def take_back(self) -> None:
        assert self.undo
        self.undo.action()

    def show_menu(self) -> None:
        self.ui.open(ResultMenu(self.app, self.record, self.back))

    def update(self) -> None:
        launch.restart(self.app)

    def _tonight(self, view: Overview) -> Node:
        counts = self.record.id in view.party.evening.game_ids and view.facts.tonight.games > 1
        portrait = screens_of(self.record.game).setup(self.app).portrait
        return counts and tonight_panel(view.facts.tonight, portrait)

    def ways_on(self, controls: PartyControls) -> Node:
        """The buttons that lead to another game."""
        view, rematch = controls.view, Rematch(self.record.id)
        if not view.own_members and view.phone:
            return p(".dock-note", role="status")["The party has ended."]
        can_rematch = view.allows(rematch)
        again = controls.sends(rematch, "rematch", by=self._rematch)
        return [
            action("Next game", "person", tap("next_game"), key("n"), main=not can_rematch),
            can_rematch
            and [action("Rematch", "refresh", again, key("a"), main=True), _who_plays(view)],
        ]

    def view(self) -> Node:
        title = screens_of(self.record.game).tile(self.ui.settings).title
        update_ready = self.ui.platform.device().update_ready
        controls = PartyControls(self.app)
        return [
            top_bar(title, log_button(), menu_button()),
            page(
                div(".stack")[
                    room_warning(self.app.storage.share_used),
                    _undo(self.undo, usable=not self._shared),
                    self._tonight(controls.view),
                    self.triumph(),
                    self.share_buttons(),
                ],
                div(".stack")[self.story()],
                update_ready and action("Update ready: restart", "refresh", tap("update")),
            ),
            dock(
                action("Review", "chart", tap("show_replay"), key("v")),
                self.ways_on(controls),
            ),
        ]


class ResultMenu(AppScreen):
    dialog = True

    def __init__(self, app: App, record: Record, on_deleted: Action) -> None:
        super().__init__(app)
        self.game, self.on_deleted = record, on_deleted

    def export(self) -> None:
        self.back()
        exporting.download(self.app, self.game)

    def delete(self) -> None:
        self.back()
        text = "Its score and its win leave your records too."
        ask_to_delete(self.app, self.app.saves.key_of(self.game.id), "game", self.on_deleted, text)

    def view(self) -> Node:
        return [
            dialog_title("Menu"),
            div(".menu")[
                bool(self.app.linked_party)
                and action(
                    "The party", "phones", does(self.app.navigation.show_members, "show_members")
                ),
                action("Export this game", "download", tap("export")),
                action("Delete this game", "trash", tap("delete")),
            ],
        ]


def _undo(undo: Undo | None, usable: bool) -> Node:
    if undo is None:
        return None
    return div(".last-move")[
        p[undo.line],
        button(".button.small", tap("take_back", when=usable), key("u"))[icon("undo"), "Undo"],
    ]


def _who_plays(view: Overview) -> Node:
    """Names the players of a rematch, and anyone who sits it out."""
    shown = line_up(view.party)
    people, bots = (
        [it for it in shown.places if not it.bot],
        sum(bool(it.bot) for it in shown.seats),
    )
    playing = [isolated(it.name) for it in people if it in shown.seats] + [
        counted(bots, "bot")
    ] * bool(bots)
    resting = listed(isolated(it.name) for it in people if it not in shown.seats)
    return (
        len(shown.seats) > 1
        and p(".who-plays")[f"Rematch: {listed(playing)}.", resting and f" Sitting out: {resting}."]
    )
