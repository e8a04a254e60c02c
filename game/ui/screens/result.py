"""A finished game: who won, how it went, and what to do next."""

from abc import abstractmethod

from htpy import Node, button, div, p

from game.catalog import GAMES
from game.core.match import Match
from game.core.record import Record
from game.core.rules import Move, State
from game.party.local_party import LocalParty
from game.play.scheduler import Action
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.screens import exporting, launch
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.finished import Finished
from game.ui.screens.room import room_warning
from game.ui.screens.tonight import ShowsTonight
from game.ui.table.screen import Ending, Undo
from game.ui.table.view import log_button, menu_button
from game.ui.toolkit.messages import key, tap
from game.ui.toolkit.widgets import action, dialog_title, dock, icon, page, top_bar

CHANGED = "That game was changed or deleted in another tab."


class Result(Finished[State, Move], ShowsTonight, Ending):
    keys = (
        ("A", "Play again"),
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

    def again_label(self) -> str:
        return "Rematch"

    def resume(self) -> None:
        self._close_if_untrue()

    def _close_if_untrue(self) -> bool:
        """Close if another tab has deleted this game or undone its ending. Returns whether so."""
        saves, game_id = self.app.saves, self.record.id
        if not self._was_saved or self.app.party.several_devices or self not in self.ui.screens:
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

    @property
    def _party_can_go_on(self) -> bool:
        """Whether the party can go on from here. Several phones go on only from their last game."""
        party = self.app.party
        if not party.several_devices:
            return True
        return party.due.match_id == self.record.id and not party.has_ended

    def rematch(self) -> None:
        def begin() -> None:
            self.app.party.rematch(self.match)
            self.app.navigation.show_party()

        if isinstance(self.app.party, LocalParty):
            launch.once_free(self.app, self.record.game, begin)
        else:  # the table opens once the host has started the match
            self.app.party.rematch(self.match)

    def set_up(self, game: str) -> None:
        if self.match.rules.has_opponents(self.match.state):
            self.app.party.gather(self.match)
        self.app.party.go_to_lobby(game)
        self.app.navigation.show_party()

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

    def _tonight(self) -> Node:
        party = self.app.party
        tonight = party.lobby.tonight if party.played_tonight(self.record.id) else None
        if tonight is None or tonight.games < 2:
            return None
        return self.tonight_view(tonight, screens_of(self.record.game).setup(self.app).portrait)

    def _other_game_buttons(self) -> Node:
        others = [game for game in GAMES if game != self.record.game]
        kinds = {game: screens_of(game).tile(self.ui.settings).kind for game in others}
        return div(".row")[
            (action(f"Play {kind}", "play", tap("set_up", game)) for game, kind in kinds.items()),
            action("Change players", "person", tap("set_up", self.record.game)),
        ]

    def _main_button(self) -> Node:
        party = self.app.party
        if not self._party_can_go_on:
            return party.has_ended and p(".dock-note", role="status")["The party has ended."]
        if party.has_controls:
            return action(self.again_label(), "refresh", tap("rematch"), key("a"), main=True)
        return action(
            "To the lobby", "phones", tap("set_up", self.record.game), key("a"), main=True
        )

    def view(self) -> Node:
        title = screens_of(self.record.game).tile(self.ui.settings).title
        update_ready = self.ui.platform.device().update_ready
        return [
            top_bar(title, log_button(), menu_button()),
            page(
                div(".stack")[
                    room_warning(self.app.storage.share_used),
                    _undo(self.undo, usable=not self._shared),
                    self._tonight(),
                    self.triumph(),
                    self._party_can_go_on
                    and self.app.party.has_controls
                    and self._other_game_buttons(),
                    self.share_buttons(),
                ],
                div(".stack")[self.story()],
                update_ready and action("Update ready: restart", "refresh", tap("update")),
            ),
            dock(
                action("Review", "chart", tap("show_replay"), key("v")),
                self._main_button(),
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
                self.app.party.several_devices
                and action("The party", "phones", tap("show_members")),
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
