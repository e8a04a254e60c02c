"""Time from navigation to `data-ready`, from cache, each time in a new tab."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserContext

from tools.bench.bench import SLOW_PHONE, Bench, Row, throttle
from tools.browser import open_app, wait_for

ROUNDS = {1: 15, SLOW_PHONE: 3}  # by CPU throttle
# Waiting with a locator would add Playwright's own script to the time.
STOPWATCH = """
window.ready = new Promise((resolve) =>
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
"""


def measure(bench: Bench) -> Iterator[Row]:
    return compare_starts(bench, ROUNDS)


def compare_starts(bench: Bench, counts: dict[int, int], **options: str) -> Iterator[Row]:
    with bench.profile(**options) as context:
        context.add_init_script(STOPWATCH)
        with open_app(context.new_page(), bench.app.url) as page:
            wait_for(page, "offline")
        urls = (bench.app.url, bench.stock.url)
        # A browser keeps compiled code for a page it has seen before, and that stayed open a while.
        for url in urls * 2:
            seconds_to_start(context, url, 1, linger_ms=4000)
        for slowdown, count in counts.items():
            # Taking turns, so that a busy spell on the machine slows both.
            rounds = [
                [seconds_to_start(context, url, slowdown) for url in urls] for _ in range(count)
            ]
            app, stock = map(median, zip(*rounds, strict=True))
            ratios = [slow / quick for quick, slow in rounds]
            yield Row(
                "start from cache" + (f", {slowdown}× throttle" if slowdown > 1 else ""),
                f"{app:.2f} s",
                f"stock: {stock:.2f} s",
                f"{median(ratios):.1f}× as fast ({min(ratios):.1f} to {max(ratios):.1f})",
                "3.3× at least",
            )


def seconds_to_start(context: BrowserContext, url: str, slowdown: int, linger_ms: int = 0) -> float:
    with context.new_page() as page:
        throttle(page, slowdown)
        page.goto(url, wait_until="commit")
        seconds = float(page.evaluate("ready")) / 1000
        page.wait_for_timeout(linger_ms)
        return seconds
