"""Memory after many games in one page: half of them dice, and half cards."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tools.bench.bench import Bench, Row
from tools.bench.playing import add_player, sit_down
from tools.browser import run_python

FEW, MANY = 5, 50
TABLES = {"gut-buster": ["human", "normal"], "bulimia": ["human", *["easy"] * 4]}
PLAY = """async (messages) => {
  for (const message of messages) player.tap(document.querySelector(`[data-msg="${message}"]`));
  await player.playOut();
  player.tap(document.querySelector("[data-msg=back]"));
}"""


def measure(bench: Bench) -> Iterator[Row]:
    with bench.open_app() as page:
        add_player(page)
        for game, kinds in TABLES.items():
            sit_down(page, game, kinds)
            page.evaluate("player.hurry()")
            page.evaluate(PLAY, [])
        readings = []
        for played in range(len(TABLES) + 1, MANY + 1):
            page.evaluate(PLAY, [f"set_up {list(TABLES)[played % 2]}", "start"])
            if played in (FEW, MANY):
                readings.append(read_memory(page))
    for name in readings[0]:
        few, many = (reading[name] for reading in readings)
        yield Row(
            f"{name} after {MANY} games",
            f"{many:,.1f}",
            f"after {FEW}: {few:,.1f}",
            f"{many / few - 1:+.1%}",
            "within 10%, aim flat",
        )


def read_memory(page: Page) -> dict[str, float]:
    objects = run_python(page, "import gc; gc.collect(); len(gc.get_objects())")
    wasm = run_python(page, "import pyodide_js; pyodide_js._module.HEAPU8.length")
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return {
        "memory in MB (wasm, JavaScript and DOM)": (
            (wasm + heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6
        ),
        "thousands of Python objects": objects / 1000,
    }
