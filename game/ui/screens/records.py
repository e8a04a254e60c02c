"""Every saved game, the figures that come out of them, and the way in and out for files."""

from collections import Counter
from typing import NamedTuple

from htpy import (
    Node,
    button,
    div,
    h2,
    li,
    p,
    section,
    small,
    span,
    strong,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)

from game.catalog import GAMES
from game.ui import launch
from game.ui.app import App
from game.ui.games import tile_of
from game.ui.gutbuster.bests import Bests
from game.ui.messages import tap
from game.ui.phrases import counted, day, isolated, listed
from game.ui.saves.shelf import Entry
from game.ui.screen import Screen
from game.ui.screens import importing
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.damaged import Damaged
from game.ui.widgets import action, icon, icon_button, page, picture, player_name, top_bar

GAMES_AT_A_TIME = 10


class Contestant(NamedTuple):
    name: str
    bot: bool


class Records(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shown = GAMES_AT_A_TIME

    def resume(self) -> None:
        self.entries, self.damaged = self.app.shelf.survey()
        self.bests = Bests(self.entries)
        self.job = self.bests.find_perfect_play()

    def open_game(self, index: int) -> None:
        launch.open_saved(self.app, self.entries[index].id)

    def open_damaged(self, index: int) -> None:
        self.app.open(Damaged(self.app, self.damaged[index]))

    def delete(self, index: int) -> None:
        ask_to_delete(self.app, self.app.shelf.key_of(self.entries[index].id), "game", self.resume)

    def show_more(self) -> None:
        self.shown += GAMES_AT_A_TIME

    def import_file(self) -> None:
        importing.choose_file(self.app)

    def view(self) -> Node:
        games = enumerate(self.entries[: self.shown])
        return [
            top_bar(self, "Records"),
            page(
                self.bests.view(),
                map(self._wins, GAMES),
                section(".panel")[
                    h2["Games"],
                    ul(".games")[
                        map(self._damaged, range(len(self.damaged[: self.shown]))),
                        (self._game(index, entry) for index, entry in games),
                    ],
                    not (self.entries or self.damaged)
                    and p["Play a game, and it will be waiting here."],
                    self.shown < max(len(self.entries), len(self.damaged))
                    and action("Earlier", "down", tap(self.show_more)),
                ],
                section(".panel")[
                    h2["Take them with you"],
                    p["One file holds your games, records and settings. Importing only ever adds."],
                    div(".row")[
                        action("Export", "download", tap(self.export_everything)),
                        action("Import", "upload", tap(self.import_file)),
                    ],
                ],
            ),
        ]

    def _wins(self, game: str) -> Node:
        played: Counter[Contestant] = Counter()
        won: Counter[Contestant] = Counter()
        for entry in self.entries:
            record = entry.record
            if record.game == game and entry.over and not _is_unopposed(entry):
                who = [
                    Contestant(name, bool(it.bot))
                    for name, it in zip(record.names, record.players, strict=True)
                ]
                played.update(who)
                won.update(who[seat] for seat in entry.winners if not record.changed_hands(seat))

        def row(who: Contestant) -> Node:
            return tr[
                th(scope="row")[player_name(who.name), who.bot and " (bot)"],
                td[won[who]],
                td[played[who]],
            ]

        ranked = sorted(played, key=lambda who: (who.bot, -won[who], played[who]))
        return (
            bool(ranked)
            and section(".panel")[
                h2[f"Wins: {tile_of(game, self.app.settings).title}"],
                table(".figures")[
                    thead[tr[th["Player"], th["Won"], th["Played"]]], tbody[map(row, ranked)]
                ],
            ]
        )

    def _game(self, index: int, entry: Entry) -> Node:
        record, tile = entry.record, tile_of(entry.record.game, self.app.settings)
        facts = [tile.title, day(record.date), *(["coached"] if record.coached else [])]
        return li[
            button(".game", tap(self.open_game, index))[
                picture(tile.picture),
                span[
                    strong[_headline(entry)],
                    small[" · ".join(facts)],
                ],
            ],
            not entry.over and icon_button("trash", "Delete this game", tap(self.delete, index)),
        ]

    def _damaged(self, index: int) -> Node:
        return li[
            button(".game", tap(self.open_damaged, index))[
                icon("warning"),
                span[strong["A save that cannot be read"], small["Rescue or export it"]],
            ]
        ]


def _is_unopposed(entry: Entry) -> bool:
    seats = len(entry.record.players)
    return seats == 1 or (seats == 2 and bool(entry.record.options.get("team_feast")))


def _headline(entry: Entry) -> str:
    names = [isolated(name) for name in entry.record.names]
    if not entry.over:
        return f"Unfinished: {listed(names)}"
    if _is_unopposed(entry) and entry.mark is not None:
        unit = "bite" if entry.record.options.get("ambassador") else "round"
        return f"{listed(names)}: {counted(entry.mark, unit)}"
    return f"Won by {listed(names[seat] for seat in entry.winners) or 'nobody'}"
