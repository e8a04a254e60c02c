"""What the taps that touch saved games cost with a thousand of them, beside thirty."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page

from game.catalog import bots_of, replay
from game.core.bots import finish
from game.core.record import Player, Record, compact
from game.saves.listing import result_of
from game.saves.storage import GAME_KEY, PREFIX
from tools.bench.bench import Bench, Row
from tools.bench.playing import tap
from tools.bench.tracing import tracing_taps
from tools.browser import wait_for

FEW, MANY = 30, 1000
ROUNDS = 7
TAPS = (
    *("show_records", "show_more", "open_game 0", "back", "back"),
    *("set_up gut-buster", "add_bot", "remove_bot", "start", "confirm", "roll", "back"),
)


def measure(bench: Bench) -> Iterator[Row]:
    few, many = (costs(bench, count) for count in (FEW, MANY))
    for kind in few:
        yield Row(
            f"CPU of `{kind}` with {MANY:,} saved games",
            f"{many[kind]:.1f} ms",
            f"with {FEW}: {few[kind]:.1f} ms",
            f"{many[kind] / few[kind]:.1f}× as long",
            "2× at most",
        )


def costs(bench: Bench, count: int) -> dict[str, float]:
    """The median for each kind of tap."""
    with bench.open_app() as page:
        page.evaluate("saves => Object.assign(localStorage, saves)", saves(count))
        page.reload()
        wait_for(page, "ready")
        with tracing_taps(bench.browser, page) as taps:
            for number in range(ROUNDS):
                go_round(page, game_in_progress=number > 0)
    kinds = dict.fromkeys(it.kind for it in taps)
    return {kind: median(it.milliseconds for it in taps if it.kind == kind) for kind in kinds}


def go_round(page: Page, game_in_progress: bool) -> None:
    for message in TAPS:
        if message not in ("add_bot", "confirm") or game_in_progress:
            tap(page, message)


def saves(count: int) -> dict[str, str]:
    """Solo games and duels by turns, dated so that they head the list."""
    games = [finished(seats) for seats in (1, 2)]
    return {
        f"{PREFIX}{GAME_KEY}g{n}": compact({**games[n % 2], "id": f"g{n}", "date": "2999-01-01"})
        for n in range(count)
    }


def finished(seats: int) -> dict[str, object]:
    players, rng = (Player("Ada"), Player("Bo"))[:seats], Random(0)
    options = {"big_bite": True, "ambassador": seats == 1}
    match = replay(Record("gut-buster", options, players))
    while not match.over:
        view = match.rules.view(match.state, match.state.actors[0])
        move = finish(bots_of("gut-buster").think(view, "normal", rng))
        match = match.play(move).with_chance(rng)
    return {"result": result_of(match), **match.record.to_json()}
