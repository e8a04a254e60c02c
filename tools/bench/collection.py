"""Storage as years of play would leave it: both games, several people, bots and dailies."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count, islice
from random import Random
from typing import Any

from game.catalog import bots_of, replay
from game.core.bots import finish
from game.core.record import AVATARS, Player, Record, compact
from game.saves.listing import result_of
from game.saves.people import Directory, Person
from game.saves.storage import GAME_KEY, PEOPLE_KEY, PREFIX
from game.saves.stored import text_of
from tools.bench.playing import NAMES

Table = tuple[str, dict[str, bool], int, int]  # a game, its options, its people and its bots
SOLO: Table = ("gut-buster", {"big_bite": True, "ambassador": True}, 1, 0)
TABLES: tuple[Table, ...] = (
    SOLO,
    ("gut-buster", {"big_bite": True}, 2, 0),
    ("bulimia", {}, 3, 3),
    SOLO,
    ("gut-buster", {"big_bite": True, "spicy": True}, 2, 1),
)
FIRST_DAY = datetime(2020, 1, 1)
PLAYINGS = 3  # of each table: the other games repeat their moves


def storage_with(games: int, people: int) -> dict[str, str]:
    names = (f"{NAMES[number % len(NAMES)]} {number}" for number in range(people))
    everyone = [Person(f"p{n}", name, n % len(AVATARS)) for n, name in enumerate(names)]
    directory = text_of(Directory(tuple(everyone), "p0" if people else ""))
    settings = compact({"format": 1, "edition": "hot-air"})
    saves = dict(islice(endless_saves(everyone), games))
    return {PREFIX + PEOPLE_KEY: directory, PREFIX + "settings": settings, **saves}


def endless_saves(everyone: list[Person]) -> Iterator[tuple[str, str]]:
    """Keys and texts, oldest first, a game a day. Every fifth is the owner’s daily."""
    rng = Random(0)
    played = [finished(*table, rng) for _ in range(PLAYINGS) for table in TABLES]
    for number in count():
        game, day = played[number % len(played)], FIRST_DAY + timedelta(days=number)
        is_daily = number % len(TABLES) == 0
        people = everyone[:1] if is_daily else rng.sample(everyone, len(NAMES))
        players = [
            it if "bot" in it else {"name": people[seat].name, "person": people[seat].id}
            for seat, it in enumerate(game["players"])
        ]
        fields = {"id": f"g{number}", "date": day.isoformat(), "players": players}
        daily = {"seed": f"daily-{day.date()}", "par": 180} if is_daily else {}
        yield f"{PREFIX}{GAME_KEY}g{number}", compact(game | fields | daily)


def finished(
    game: str, options: dict[str, bool], people: int, bots: int, rng: Random
) -> dict[str, Any]:
    players = [*map(Player, NAMES[:people]), *(Player(f"Bot {n}", "easy") for n in range(bots))]
    match = replay(Record(game, options, tuple(players))).with_chance(rng)
    while not match.over:
        view = match.rules.view(match.state, match.state.actors[0])
        match = match.play(finish(bots_of(game).think(view, "easy", rng))).with_chance(rng)
    return {"result": result_of(match), **match.record.to_json()}
