"""What the daily challenge and a friend's have in common: give a name, and play those dice."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace
from typing import Any

from htpy import Node, div, h2, input, label, p, section

from game.core.bots import Work
from game.core.errors import RecordError
from game.core.limits import NAME_LENGTH
from game.core.record import Player, Record
from game.core.text import name_key, plain
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.settings import Setting
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.gutbuster.names import EATERS
from game.ui.screens import launch
from game.ui.screens.setup import LAST_SETUPS
from game.ui.toolkit.messages import entry, tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.preferences import OWN_NAME
from game.ui.toolkit.widgets import action, dock, icon_button, page, picture, top_bar

# Or deleting a poor first attempt would earn another.
TRIED = Setting[list[Any]]("seeds_tried", [], lambda value: type(value) is list)
TRIES_REMEMBERED = 30


class Entry(AppScreen):
    skin = "fair"
    title: str
    result_label = "Your result"
    next_modules = ("gutbuster.live", "ui.gutbuster.table.screen", "ui.gutbuster.result.screen")

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.game = record
        self.name = app.ui.settings[OWN_NAME] or _last_name(app)
        self.attempts: list[Listing] | None = None  # on this seed, oldest first

    @abstractmethod
    def introduction(self) -> tuple[str, str]:
        """A headline, and a few lines."""

    def resume(self) -> None:
        self.attempts = None

    def job(self) -> Job[Any] | None:
        if self.attempts is None:
            return Job("attempts", self._find_attempts, lambda it: setattr(self, "attempts", it))
        return super().job()

    def _find_attempts(self) -> Work[list[Listing]]:
        listings, _ = yield from self.app.saves.survey()
        return [it for it in reversed(listings) if it.record.seed == self.game.seed]

    def rename(self, name: str) -> None:
        self.name = plain(name)[:NAME_LENGTH]

    @property
    def _player(self) -> str:
        return self.name.strip() or EATERS[0]

    @property
    def _try(self) -> str:
        return f"{self.game.seed} {name_key(self._player)}"

    @property
    def first_attempt(self) -> Listing | None:
        who = name_key(self._player)
        return next((it for it in self.attempts or () if name_key(it.record.names[0]) == who), None)

    @property
    def _is_practice(self) -> bool:
        return bool(self.first_attempt) or self._try in self.ui.settings[TRIED]

    def start(self) -> None:
        record = replace(self.game, players=(Player(self._player),), practice=self._is_practice)
        tried = [*(it for it in self.ui.settings[TRIED] if it != self._try), self._try]

        def begin() -> None:
            self.ui.settings.change(
                {OWN_NAME.name: self.name, TRIED.name: tried[-TRIES_REMEMBERED:]}
            )
            launch.begin_game(self.app, record)

        launch.once_free(self.app, record.game, begin)

    def show_rules(self) -> None:
        self.ui.open(screens_of(self.game.game).rules(self.ui))

    def open_first(self) -> None:
        assert self.first_attempt
        launch.open_saved(self.app, self.first_attempt.id)

    def view(self) -> Node:
        ready = self.attempts is not None
        return _view(
            self.title,
            *self.introduction(),
            self.name,
            self.first_attempt,
            self.result_label,
            self._is_practice,
            ready,
        )


def _last_name(app: App) -> str:
    with suppress(RecordError):
        last = Record.from_json(app.ui.settings[LAST_SETUPS].get("gut-buster"))
        return next((player.name for player in last.players if player.bot is None), "")
    return ""


def _view(
    title: str,
    headline: str,
    lines: str,
    name: str,
    first: Listing | None,
    result_label: str,
    practice: bool,
    ready: bool,
) -> Node:
    field = input(
        "#own-name",
        entry("rename"),
        value=name,
        placeholder=EATERS[0],
        maxlength=NAME_LENGTH // 2,
        dir="auto",
        autocomplete="nickname",
        spellcheck="false",
        enterkeyhint="done",
    )
    buttons: list[Node]
    if not ready:  # nothing stands where another button may be about to
        standing, buttons = "Looking for an earlier attempt…", []
    elif first and not first.over:
        standing = "Your first attempt is under way."
        buttons = [action("Carry on", "play", tap("open_first"), main=True)]
    elif practice:
        score = f", {counted(first.mark or 0, 'bite')}," if first else ""
        standing = f"Your first attempt{score} is the one that counts. Another is practice."
        result = (
            action(result_label, "chart", tap("open_first")) if first and not first.digest else None
        )
        buttons = [result, action("Practise", "refresh", tap("start"), main=True)]
    else:
        standing = "Your first attempt is the one that counts. There is no coach."
        buttons = [action("Start", "play", tap("start"), main=True)]
    return [
        top_bar(title, icon_button("help", "Rules", tap("show_rules"))),
        page(
            section(".triumph.invitation")[picture("logo-dice"), h2[headline], p[lines]],
            section(".panel")[
                label(for_="own-name")["Your name"],
                div(".name-field")[field],
                p(role="status")[standing],
            ],
        ),
        dock(buttons),
    ]
