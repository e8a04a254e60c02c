"""Everyone who has finished a game here, and a page for each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from htpy import Node, h2, p, section

from game.core.bots import Work
from game.core.text import name_key
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.ui.app import App, AppScreen
from game.ui.game_records import GameRecords
from game.ui.games import screens_of
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import figures_table, page, picture, player_name, top_bar

Who = tuple[str, bool]  # an identity, and whether it is a bot's
RIVALS_SHOWN = 20


@dataclass
class Career:
    """She is spelt, and pictured, as she last was."""

    name: str
    bot: bool
    face: str
    manner: str
    seats: list[tuple[Listing, int]] = field(default_factory=list)  # newest first
    contested: Counter[str] = field(default_factory=Counter)  # by game
    won: Counter[str] = field(default_factory=Counter)

    @property
    def summary(self) -> str:
        contested = self.contested.total()
        alone = len(self.seats) - contested
        parts = (
            contested and f"Won {self.won.total()} of {contested}",
            alone and f"played {counted(alone, 'game')} alone",
        )
        line = "; ".join(part for part in parts if part)
        return line[0].upper() + line[1:]


def careers(listings: Sequence[Listing], games: Mapping[str, GameRecords]) -> Work[list[Career]]:
    """People first. A game that she left to a bot is neither won nor played."""
    found: dict[Who, Career] = {}
    for listing in filter(lambda it: it.over, listings):
        record, game = listing.record, games[listing.record.game]
        contested = game.solo_result(listing) is None
        for seat, name in enumerate(record.names):
            if seat not in listing.stand_ins:
                if (who := _who(listing, seat)) not in found:
                    player, avatar = record.players[seat], record.avatars[seat]
                    manner = game.manner(player, avatar) if player.bot else ""
                    found[who] = Career(name, who[1], game.face(avatar), manner)
                found[who].seats.append((listing, seat))
                found[who].contested[record.game] += contested
                found[who].won[record.game] += contested and seat in listing.winners
        yield
    return sorted(found.values(), key=lambda it: (it.bot, -len(it.seats), -it.won.total()))


def _who(listing: Listing, seat: int) -> Who:
    return name_key(listing.record.names[seat]), bool(listing.record.players[seat].bot)


@dataclass
class Rivalry:
    name: str
    bot: bool
    ahead: int = 0
    behind: int = 0
    level: int = 0


def rivalries(career: Career, games: Mapping[str, GameRecords]) -> Work[list[Rivalry]]:
    """By who finished ahead of whom. A team-mate is no rival."""
    found: dict[Who, Rivalry] = {}
    for listing, seat in career.seats:
        placings = games[listing.record.game].placings(listing)
        own = next(it for it in placings if seat in it.seats)
        for theirs in placings:
            for other in set(theirs.seats).difference(own.seats, listing.stand_ins):
                who = _who(listing, other)
                rivalry = found.setdefault(who, Rivalry(listing.record.names[other], who[1]))
                rivalry.ahead += own.rank > theirs.rank
                rivalry.behind += own.rank < theirs.rank
                rivalry.level += own.rank == theirs.rank
        yield
    return sorted(found.values(), key=lambda it: -(it.ahead + it.behind + it.level))


class PlayerPage(AppScreen):
    def __init__(self, app: App, career: Career, games: Mapping[str, GameRecords]) -> None:
        super().__init__(app)
        self.career, self.games = career, games
        self.rivalries: list[Rivalry] | None = None
        self.sections = [
            section
            for name, game in games.items()
            for section in game.player_sections(
                [it for it in career.seats if it[0].record.game == name]
            )
        ]

    def job(self) -> Job[Any] | None:
        if self.rivalries is None:
            return Job("rivals", lambda: rivalries(self.career, self.games), self._counted)
        return next(filter(None, (section.job() for section in self.sections)), None)

    def _counted(self, found: list[Rivalry]) -> None:
        self.rivalries = found[:RIVALS_SHOWN]

    def view(self) -> Node:
        career = self.career
        wins = [
            (screens_of(game).tile(self.ui.settings).title, career.won[game], played)
            for game, played in career.contested.items()
            if played
        ]
        sections = self.rivalries is not None and [it.view() for it in self.sections]
        return _view(career, wins, sections, self.rivalries or ())


def named(name: str, bot: bool) -> Node:
    return [player_name(name), bot and " (bot)"]


def _view(
    career: Career, wins: Sequence[tuple[str, int, int]], sections: Node, rivals: Sequence[Rivalry]
) -> Node:
    rows = [(named(it.name, it.bot), it.ahead, it.level, it.behind) for it in rivals]
    return [
        top_bar("Records"),
        page(
            section(".panel.career")[
                picture(career.face),
                h2[named(career.name, career.bot)],
                bool(career.manner) and p(".aside")[career.manner],
                p[career.summary],
                len(wins) > 1 and figures_table(("Against others", "Won", "Played"), wins),
            ],
            bool(rows)
            and section(".panel")[
                h2["Against each rival"], figures_table(("Rival", "Ahead", "Level", "Behind"), rows)
            ],
            sections,
        ),
    ]
