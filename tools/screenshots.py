"""Takes the README's pictures from the built site, at positions that seeded bots reach."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from game.bulimia.bots import talk
from game.bulimia.pile import Fate
from game.catalog import bots_of, replay
from game.core.bots import finish
from game.core.match import Match
from game.core.record import Player, Record
from game.saves.storage import PREFIX
from game.ui.bulimia.editions.edition import load_edition
from game.ui.gutbuster.names import EATERS
from tools.browser import chromium, open_app, phone
from tools.pages_server import PagesServer

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "docs" / "pictures"
SETTLE_MS = 700
NO_TIPS = ["waiting", "ate", "wavering", "hand", "plotting"]

Game = Match[Any, Any]


class Shot(NamedTuple):
    table: Record
    moment: Callable[[Any], object]  # of a position: whether it is the one to show
    taps: tuple[str, ...] = ()
    edition: str = "original"
    awaited: str = "#app"  # a selector


def _table(game: str, names: tuple[str, ...], humans: int, **options: bool) -> Record:
    players = (Player(name, None if n < humans else "normal") for n, name in enumerate(names))
    return Record(game, options, tuple(players), id="shown")


def _a_full_plate(state: Any) -> object:
    racing = min(eater.score for eater in state.eaters) >= 20 and not state.finale
    return (
        racing and state.turn.bites >= 24 and len(state.turn.faces) > 1 > state.turn.faces.count(1)
    )


def _fourth_deal(state: Any) -> object:
    return state.turn == 4 and len(state.actors) == state.seats and state.offers


def _first_lady_explodes(state: Any) -> object:
    latest = state.reveals and not state.hands and state.reveals[-1].piles[0]
    return latest and latest.after.fate is Fate.EXPLODED and len(latest.effects) == state.seats


DICE = _table("gut-buster", EATERS[:3], humans=3, big_bite=True)
DUEL = _table("gut-buster", EATERS[3:5], humans=2, big_bite=True)
LADIES, PILOTS = (
    _table("bulimia", (edition.names[0], *edition.cast[1:]), humans=1)
    for edition in map(load_edition, ("original", "hot-air"))
)
SHOTS = {
    "dice": Shot(DICE, _a_full_plate),
    "review": Shot(DUEL, lambda state: state.outcome, ("show_replay", *["later"] * 9)),
    "hand": Shot(LADIES, _fourth_deal, ("give 4", "give 1")),
    "reveal": Shot(LADIES, _first_lady_explodes, awaited=".cry"),
    "hot-air": Shot(PILOTS, lambda state: len(state.reveals) == 2, ("skip",), "hot-air"),
}


def find(shot: Shot) -> Game:
    """The first seeded game that passes through the moment, stopped there."""
    for seed in count():
        match, rng = replay(shot.table), Random(seed)
        while not match.over:
            match = _next(match, rng)
            if shot.moment(match.state):
                return match
    raise AssertionError


def _next(match: Game, rng: Random) -> Game:
    if not match.state.actors:
        dealt = match.with_chance(rng)
        return talk.opening_talk(dealt, rng) if match.record.game == "bulimia" else dealt
    view = match.rules.view(match.state, match.state.actors[0])
    return match.play(finish(bots_of(match.record.game).think(view, "normal", rng)))


def take(browser: Browser, url: str, name: str, shot: Shot) -> None:
    record = find(shot).marked(unwatched=shot.table.game == "bulimia").record
    stored = {
        "game:shown": json.dumps(record.to_json()),
        "bookmark": "table shown",
        "settings": json.dumps(
            {"format": 1, "edition": shot.edition, "hints_seen": NO_TIPS, "sound_offered": True}
        ),
    }
    items = json.dumps({PREFIX + key: text for key, text in stored.items()})
    with phone(browser, device_scale_factor=1.5, reduced_motion="reduce") as context:
        context.add_init_script(f"Object.assign(localStorage, {items})")
        page = open_app(context.new_page(), url)
        for message in shot.taps:
            page.locator(f'[data-msg="{message}"]').tap()
            page.wait_for_timeout(SETTLE_MS)
        page.wait_for_selector(shot.awaited, timeout=60_000)
        page.locator("#app progress").wait_for(state="detached")
        page.evaluate("document.activeElement.blur()")
        page.screenshot(path=FOLDER / f"{name}.png")


def main() -> None:
    with PagesServer(ROOT / "dist") as host, chromium() as browser:
        for name, shot in SHOTS.items():
            take(browser, host.url, name, shot)
            print(FOLDER.relative_to(ROOT) / f"{name}.png")


if __name__ == "__main__":
    main()
