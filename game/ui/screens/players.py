"""Every person on this device, and every bot that has finished a game, with a page for each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from htpy import Node, h2, p, section

from game.core.bots import Work
from game.core.record import Player
from game.core.text import name_key
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.people import Directory
from game.ui.app import App, AppScreen
from game.ui.game_records import Duel, GameRecords
from game.ui.games import screens_of
from game.ui.screens.edit_person import EditPerson
from game.ui.screens.who import company_of
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import action, figures_table, page, picture, player_name, top_bar

RIVALS_SHOWN = 20


@dataclass
class Rivalry:
    name: str
    bot: bool
    ahead: int = 0
    behind: int = 0
    level: int = 0


@dataclass
class Career:
    """One player's finished games."""

    id: str  # a person's, or a bot's name
    name: str = ""
    bot: bool = False
    face: str = ""
    manner: str = ""
    company: str = ""
    hidden: bool = False
    # By game: each listing and the player's seat in it, oldest first.
    seats: dict[str, list[tuple[Listing, int]]] = field(default_factory=dict)
    contested: Counter[str] = field(default_factory=Counter)  # by game
    won: Counter[str] = field(default_factory=Counter)
    rivalries: dict[str, Rivalry] = field(default_factory=dict)  # a team-mate is no rival
    duels: Sequence[Duel] = ()  # with this player first in each

    @property
    def played(self) -> int:
        return sum(map(len, self.seats.values()))

    @property
    def summary(self) -> str:
        contested = self.contested.total()
        alone = self.played - contested
        duels_won = sum(own.score > theirs.score for own, theirs in self.duels)
        parts = (
            contested and f"Won {self.won.total()} of {contested}",
            self.duels and f"won {duels_won} of {counted(len(self.duels), 'challenge')}",
            alone and f"played {counted(alone, 'game')} alone",
        )
        line = "; ".join(part for part in parts if part) or "No finished games yet"
        return line[0].upper() + line[1:]

    @property
    def rivals(self) -> list[Rivalry]:
        """The rivalries with the duels added in, most games first."""
        found = {who: replace(it) for who, it in self.rivalries.items()}
        for own, theirs in self.duels:
            rivalry = found.setdefault(theirs.id, Rivalry(theirs.name, bot=False))
            rivalry.ahead += own.score > theirs.score
            rivalry.behind += own.score < theirs.score
            rivalry.level += own.score == theirs.score
        return sorted(found.values(), key=lambda it: -it.ahead - it.behind - it.level)


class Careers:
    """The `Tally` of every career.

    A game counts for whoever finished it, and for nobody if a stand-in did.
    """

    def __init__(self, games: Mapping[str, GameRecords]) -> None:
        self._games = games
        self._by_id: dict[str, Career] = {}
        self._bots: dict[str, tuple[Listing, int]] = {}  # each one's latest game and seat

    def add(self, listing: Listing) -> None:
        name, seating = listing.record.game, listing.seating
        contested = self._games[name].solo_result(listing) is None
        stand_ins = seating.stand_ins
        players = [
            (seat, _id_of(seating.holders[seat]), placing)
            for placing in self._games[name].placings(listing)
            for seat in placing.seats
            if seat not in stand_ins
        ]
        for seat, who, own in players:
            career = self._by_id.get(who) or self._by_id.setdefault(who, Career(who))
            career.seats.setdefault(name, []).append((listing, seat))
            career.contested[name] += contested
            career.won[name] += contested and seat in listing.winners
            if not seating.holders[seat].person:
                self._bots[who] = listing, seat
            for other, rival, theirs in players:
                if theirs is not own:
                    if (rivalry := career.rivalries.get(rival)) is None:
                        holder = seating.holders[other]
                        rivalry = career.rivalries[rival] = Rivalry(holder.name, bool(holder.bot))
                    rivalry.ahead += own.rank > theirs.rank
                    rivalry.behind += own.rank < theirs.rank
                    rivalry.level += own.rank == theirs.rank

    def of(self, directory: Directory, duels: Sequence[Duel]) -> Work[list[Career]]:
        """The careers of these people and then of the bots, with their names and faces."""
        face = next(iter(self._games.values())).face
        found = [
            replace(
                self._by_id.get(it.id) or Career(it.id),
                name=it.name,
                face=face(it.avatar),
                company=company_of(directory, it),
                hidden=it.hidden,
            )
            for it in directory.people
        ]
        for career in found:
            career.duels = [
                it for a, b in duels for it in ((a, b), (b, a)) if it[0].id == career.id
            ]
        for who, (listing, seat) in list(self._bots.items()):
            record, game = listing.record, self._games[listing.record.game]
            name, avatar = listing.seating.names[seat], record.avatars[seat]
            bot = replace(self._by_id[who], name=name, bot=True, face=game.face(avatar))
            bot.manner = game.manner(record.players[seat], avatar)
            found.append(bot)
            yield
        return sorted(found, key=lambda it: (it.bot, -it.played, -it.won.total()))


def _id_of(holder: Player) -> str:
    return holder.person or f"bot:{name_key(holder.name)}"


class PlayerPage(AppScreen):
    def __init__(self, app: App, career: Career, games: Mapping[str, GameRecords]) -> None:
        super().__init__(app)
        self.career, self.games = career, games
        self.sections = [
            section
            for name, game in games.items()
            for section in game.player_sections(career.seats.get(name, [])[::-1])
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
        return next(filter(None, (section.job() for section in self.sections)), None)

    def view(self) -> Node:
        career = self.career
        wins = [
            (screens_of(game).tile(self.ui.settings).title, career.won[game], played)
            for game, played in career.contested.items()
            if played
        ]
        return _view(
            career, wins, [it.view() for it in self.sections], career.rivals[:RIVALS_SHOWN]
        )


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
                not career.bot and action("Edit", "pen", tap("edit")),
                len(wins) > 1 and figures_table(("Against others", "Won", "Played"), wins),
            ],
            bool(rows)
            and section(".panel")[
                h2["Against each rival"], figures_table(("Rival", "Ahead", "Level", "Behind"), rows)
            ],
            sections,
        ),
    ]
