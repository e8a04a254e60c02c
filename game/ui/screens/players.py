"""Every person on this device, and every bot that has finished a game, with a page for each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from htpy import Node, h2, p, section

from game.core.bots import Work
from game.core.text import name_key
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.people import Person
from game.ui.app import App, AppScreen
from game.ui.game_records import GameRecords
from game.ui.games import screens_of
from game.ui.screens.edit_person import EditPerson
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import action, figures_table, page, picture, player_name, top_bar

RIVALS_SHOWN = 20


@dataclass
class Career:
    """One player's finished games."""

    id: str  # a person's, or a bot's name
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
        line = "; ".join(part for part in parts if part) or "No finished games yet"
        return line[0].upper() + line[1:]


def careers(
    listings: Sequence[Listing], people: Sequence[Person], games: Mapping[str, GameRecords]
) -> Work[list[Career]]:
    """Everyone's career, people before bots.

    A game counts for whoever finished it, and for nobody if a stand-in did.
    """
    faces = next(iter(games.values()))
    found = {it.id: Career(it.id, it.name, False, faces.face(it.avatar), "") for it in people}
    for listing in filter(lambda it: it.over, listings):
        record, game, seating = listing.record, games[listing.record.game], listing.seating
        contested = game.solo_result(listing) is None
        for seat in set(range(len(record.players))).difference(seating.stand_ins):
            if (who := _who(listing, seat)) not in found:
                player, avatar = record.players[seat], record.avatars[seat]
                face, manner = game.face(avatar), game.manner(player, avatar)
                found[who] = Career(who, seating.names[seat], True, face, manner)
            found[who].seats.append((listing, seat))
            found[who].contested[record.game] += contested
            found[who].won[record.game] += contested and seat in listing.winners
        yield
    return sorted(found.values(), key=lambda it: (it.bot, -len(it.seats), -it.won.total()))


def _who(listing: Listing, seat: int) -> str:
    holder = listing.seating.holders[seat]
    return holder.person or f"bot:{name_key(holder.name)}"


@dataclass
class Rivalry:
    name: str
    bot: bool
    ahead: int = 0
    behind: int = 0
    level: int = 0


def rivalries(career: Career, games: Mapping[str, GameRecords]) -> Work[list[Rivalry]]:
    """How often this player finished ahead of each other one. A team-mate is no rival."""
    found: dict[str, Rivalry] = {}
    for listing, seat in career.seats:
        placings = games[listing.record.game].placings(listing)
        own = next(it for it in placings if seat in it.seats)
        for theirs in placings:
            for other in set(theirs.seats).difference(own.seats, listing.seating.stand_ins):
                holder = listing.seating.holders[other]
                rivalry = found.setdefault(
                    _who(listing, other), Rivalry(holder.name, bool(holder.bot))
                )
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

    def edit(self) -> None:
        self.ui.open(
            EditPerson(self.app, self.career.id, next(iter(self.games.values())).face, self.back)
        )

    def resume(self) -> None:
        if person := self.app.people.get(self.career.id):
            face = next(iter(self.games.values())).face(person.avatar)
            self.career = replace(self.career, name=person.name, face=face)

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
                not career.bot and action("Rename or merge", "pen", tap("edit")),
                len(wins) > 1 and figures_table(("Against others", "Won", "Played"), wins),
            ],
            bool(rows)
            and section(".panel")[
                h2["Against each rival"], figures_table(("Rival", "Ahead", "Level", "Behind"), rows)
            ],
            sections,
        ),
    ]
