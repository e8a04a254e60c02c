"""Tap to paint over a whole game of each, set-up included, by real touches on a slow phone.

The clock starts when the browser notes the finger lifting, so time spent waiting behind a bot
counts. It stops when the main thread has laid out and painted the next frame.
"""

from collections.abc import Iterator
from statistics import median

from tools.bench.bench import SLOW_PHONE, Bench, Row, percentile, throttle
from tools.bench.playing import TABLES, one_button, play_by_touch, tap_one_button
from tools.browser import phone

STOPWATCH = """
window.taps = [];
addEventListener("click", ({ timeStamp, target }) => {
  const message = target.closest("[data-msg]")?.dataset.msg.split(" ")[0];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => taps.push([performance.now() - timeStamp, message]);
  requestAnimationFrame(() => port2.postMessage(null));
}, true);
"""


def floor(bench: Bench) -> float:
    """The same stopwatch on a page of one button and no Python: what this machine costs."""
    with phone(bench.browser) as context:
        page = one_button(context)
        throttle(page, SLOW_PHONE)
        page.evaluate(STOPWATCH)
        tap_one_button(page)
        return percentile([time for time, _ in page.evaluate("taps")], 95)


def measure(bench: Bench) -> Iterator[Row]:
    least = floor(bench)
    for title, (game, kinds) in TABLES.items():
        with bench.open_app(SLOW_PHONE) as page:
            page.evaluate(STOPWATCH)
            play_by_touch(page, game, kinds)
            taps: list[tuple[float, str]] = page.evaluate("taps")
        times, (slowest, message) = [time for time, _ in taps], max(taps)
        p95 = percentile(times, 95)
        yield Row(
            f"tap to paint, p95, {SLOW_PHONE}× throttle: {title}, {len(taps)} taps",
            f"{p95:.0f} ms (median {median(times):.0f}; slowest {slowest:.0f}, `{message}`)",
            f"one button, no Python: {least:.0f} ms",
            f"{p95 / least:.1f}× as long",
        )
