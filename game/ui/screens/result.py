"""A finished game: who won, how it went, and what to do next."""

from abc import abstractmethod

from htpy import Node, button, div, p

from game.catalog import live_rules_of
from game.core.match import Match
from game.core.record import Record
from game.core.rules import Move, State
from game.play.scheduler import Action
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.screens import exporting, launch
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.finished import Finished
from game.ui.screens.room import room_warning
from game.ui.table.screen import Ending, Undo
from game.ui.table.view import log_button, menu_button
from game.ui.toolkit.messages import key, tap
from game.ui.toolkit.widgets import action, dialog_title, dock, icon, page, top_bar


class Result(Finished[State, Move], Ending):
    replay_label = "Replay"
    again_label = "Rematch"
    keys = (
        ("A", "Play again"),
        ("V", "Step through the game"),
        ("U", "Undo the last move, where that is offered"),
        ("L", "The move log"),
        ("M", "The menu, with Export and Delete"),
    )

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app, match)
        self.bookmark = f"result {match.record.id}"
        app.ui.say(self.headline())

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def triumph(self) -> Node:
        """Who won. Buttons come below it, so its height must not wait for any job."""

    @abstractmethod
    def story(self) -> Node:
        """How the game went. It comes last, and may grow at its end."""

    def rematch(self) -> None:
        if self.party:
            self.party.rematch()
        else:
            launch.start_game(self.app, live_rules_of(self.record.game).rematch(self.match))

    def show_replay(self) -> None:
        self.ui.open(screens_of(self.record.game).replay(self.app, self.match))

    def share(self) -> None:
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

    def view(self) -> Node:
        title = screens_of(self.record.game).tile(self.ui.settings).title
        warning = room_warning(self.app.storage.share_used)
        story = [
            div(".stack")[warning, _undo(self.undo), self.triumph(), self.share_buttons()],
            div(".stack")[self.story()],
        ]
        note = self.party.rematch_note if self.party else None
        return _view(
            title,
            story,
            (self.replay_label, self.again_label),
            self.ui.platform.device().update_ready,
            note,
        )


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
                action("Export this game", "download", tap("export")),
                action("Delete this game", "trash", tap("delete")),
            ],
        ]


def _undo(undo: Undo | None) -> Node:
    if undo is None:
        return None
    return div(".last-move")[
        p[undo.line], button(".button.small", tap("take_back"), key("u"))[icon("undo"), "Undo"]
    ]


def _view(
    title: str, story: Node, labels: tuple[str, str], update_ready: bool, note: str | None
) -> Node:
    """`note` takes the place of Rematch."""
    return [
        top_bar(title, log_button(), menu_button()),
        page(story, update_ready and action("Update ready: restart", "refresh", tap("update"))),
        dock(
            action(labels[0], "chart", tap("show_replay"), key("v")),
            p(".dock-note", role="status")[note]
            if note
            else action(labels[1], "refresh", tap("rematch"), key("a"), main=True),
        ),
    ]
