"""Time from navigation to `data-ready`, from cache, each time in a new tab."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserContext

from tools.bench.bench import SLOW_PHONE, Bench, Row, throttle
from tools.browser import open_app, wait_for

ROUNDS = 5
STOPWATCH = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


def measure(bench: Bench) -> Iterator[Row]:
    with bench.profile() as context:
        context.add_init_script(STOPWATCH)
        with open_app(context.new_page(), bench.app.url) as page:
            wait_for(page, "offline")
        urls = (bench.app.url, bench.stock.url)
        for url in urls * 2:  # A browser keeps compiled code only for what it has seen before.
            seconds_to_start(context, url, 1)
        for slowdown in (1, SLOW_PHONE):
            # Taking turns, so that a busy spell on the machine slows both.
            rounds = [[seconds_to_start(context, url, slowdown) for url in urls] for _ in range(ROUNDS)]
            app, stock = map(median, zip(*rounds, strict=True))
            yield Row(
                "start from cache" + (f", {slowdown}× throttle" if slowdown > 1 else ""),
                f"{app:.2f} s",
                f"stock: {stock:.2f} s",
                f"{stock / app:.1f}× as fast",
                "2.5×, aim 4×",
            )


def seconds_to_start(context: BrowserContext, url: str, slowdown: int) -> float:
    with context.new_page() as page:
        throttle(page, slowdown)
        return float(open_app(page, url).evaluate("readyAt")) / 1000
