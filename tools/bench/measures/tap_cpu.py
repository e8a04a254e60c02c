"""What each kind of tap costs the main thread, unthrottled, over the same games as `taps`.

The floor is what the browser spends on the same frames and touches when no Python makes them.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from playwright.sync_api import Route

from tools.bench.bench import Bench, Row
from tools.bench.playing import TABLES, one_button, play_by_touch, tap_one_button
from tools.bench.tracing import TapCost, describe, p95, tracing_taps
from tools.browser import phone

FILM = Path(__file__).parents[1] / "film.js"


def measure(bench: Bench) -> Iterator[Row]:
    with phone(bench.browser) as context:
        page = one_button(context)
        with tracing_taps(bench.browser, page) as least:
            tap_one_button(page)
    for title, (game, kinds) in TABLES.items():
        with bench.open_app() as page:
            page.evaluate(FILM.read_text("utf-8") + "film.record()")
            with tracing_taps(bench.browser, page) as taps:
                play_by_touch(page, game, kinds)
            film = page.evaluate("film.log")
        floor = without_python(bench, film)
        if [it.kind for it in floor] != [it.kind for it in taps]:
            raise RuntimeError("The recorded game was not tapped in the same way as the real one")
        yield Row(
            f"CPU from click to frame, p95: {title}, {len(taps)} taps",
            describe(taps),
            f"one button, no Python: {p95(least):.1f} ms",
            f"{p95(taps) / p95(least):.1f}× as long",
        )
        yield Row(
            "the same frames without Python",
            describe(taps),
            describe(floor),
            f"{p95(taps) / p95(floor):.2f}× as long",
            "1.5× at most",
        )
        yield from by_kind(taps, floor)


def without_python(bench: Bench, film: object) -> list[TapCost]:
    """Shows the frames in the app's own page, whose interpreter and runtime never arrive."""
    with phone(bench.browser, service_workers="block") as context:
        page, held = context.new_page(), list[Route]()
        for asset in ("**/python-*.xz", "**/runtime-*.js"):
            page.route(asset, lambda route: held.append(route))
        page.goto(bench.app.url, wait_until="domcontentloaded")
        page.evaluate(FILM.read_text("utf-8") + "shell.ready()")
        page.evaluate("log => film.load(log)", film)
        with tracing_taps(bench.browser, page) as taps:
            while spot := page.evaluate("film.untilTap()"):
                page.touchscreen.tap(*spot)
        for route in held:
            route.abort()
    return taps


def by_kind(taps: Sequence[TapCost], floor: Sequence[TapCost]) -> Iterator[Row]:
    for kind in dict.fromkeys(tap.kind for tap in taps):
        spent, least = ([it.milliseconds for it in run if it.kind == kind] for run in (taps, floor))
        yield Row(
            f"`{kind}` × {len(spent)}",
            *(f"median {median(it):.1f} ms, slowest {max(it):.1f}" for it in (spent, least)),
        )
