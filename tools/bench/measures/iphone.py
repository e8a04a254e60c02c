"""The start and a game of dice under an iPhone's identity, in Chromium.

Given that identity, Pyodide calls C functions through JavaScript, and not through wasm-gc.
"""

from collections.abc import Iterator

from tools.bench.bench import Bench, Row
from tools.bench.measures.start import compare_starts
from tools.bench.playing import TABLES, play_by_touch
from tools.bench.tracing import TapCost, describe, p95, tracing_taps

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Safari/604.1"


def measure(bench: Bench) -> Iterator[Row]:
    for row in compare_starts(bench, {1: 7}, user_agent=IPHONE):
        yield row._replace(measure=f"{row.measure}, as an iPhone", target="")
    as_iphone, usual = taps_of_a_game(bench, user_agent=IPHONE), taps_of_a_game(bench)
    yield Row(
        "CPU from click to frame, p95: dice, as an iPhone",
        describe(as_iphone),
        f"as itself: {describe(usual)}",
        f"{p95(as_iphone) / p95(usual):.2f}× as long",
    )


def taps_of_a_game(bench: Bench, **identity: str) -> list[TapCost]:
    with bench.open_app(1, **identity) as page, tracing_taps(bench.browser, page) as taps:
        play_by_touch(page, *TABLES["dice"])
    return taps
