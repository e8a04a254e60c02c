"""Tap to paint over a whole game of each, set-up included, by real touches on a slow phone.

The clock starts when the browser notes the finger lifting, so time spent waiting behind a bot
counts. It stops when the main thread has laid out and painted the next frame.
"""

from collections.abc import Iterator
from statistics import median

from tools.bench.bench import SLOW_PHONE, Bench, Row, percentile, throttle
from tools.bench.playing import BETWEEN_TAPS_MS, add_player, sit_down
from tools.browser import phone

TABLES = {
    "dice": ("gut-buster", ["human", "human"]),
    "cards": ("bulimia", ["human", "human", "human", "easy", "normal", "expert"]),
}
STOPWATCH = """
window.taps = [];
addEventListener("click", ({ timeStamp, target }) => {
  const message = target.closest("[data-msg]")?.dataset.msg.split(" ")[0];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => taps.push([performance.now() - timeStamp, message]);
  requestAnimationFrame(() => port2.postMessage(null));
}, true);
"""
AIM = """() => {
  const box = player.choose()?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : player.isOver() ? "over" : null;
}"""


FLOOR = """<meta name="viewport" content="width=device-width">
<button style="width:200px;height:200px" onclick="this.textContent++">0</button>"""
FLOOR_TAPS = 30


def floor(bench: Bench) -> float:
    """The same stopwatch on a page of one button and no Python: what this machine costs."""
    with phone(bench.browser) as context:
        page = context.new_page()
        page.set_content(FLOOR)
        throttle(page, SLOW_PHONE)
        page.evaluate(STOPWATCH)
        for _ in range(FLOOR_TAPS):
            page.touchscreen.tap(100, 100)
            page.wait_for_timeout(BETWEEN_TAPS_MS)
        return percentile([time for time, _ in page.evaluate("taps")], 95)


def measure(bench: Bench) -> Iterator[Row]:
    least = floor(bench)
    for title, (game, kinds) in TABLES.items():
        with bench.open_app(SLOW_PHONE) as page:
            add_player(page)
            page.evaluate(STOPWATCH)
            sit_down(page, game, kinds)
            while True:
                page.wait_for_timeout(BETWEEN_TAPS_MS)
                if (spot := page.evaluate(AIM)) == "over":
                    break
                if spot:
                    page.touchscreen.tap(*spot)
            taps: list[tuple[float, str]] = page.evaluate("taps")
        times, (slowest, message) = [time for time, _ in taps], max(taps)
        p95 = percentile(times, 95)
        yield Row(
            f"tap to paint, p95, {SLOW_PHONE}× throttle: {title}, {len(taps)} taps",
            f"{p95:.0f} ms (median {median(times):.0f}; slowest {slowest:.0f}, `{message}`)",
            f"one button, no Python: {least:.0f} ms",
            f"{p95 / least:.1f}× as long",
            target="100 ms, aim 50 ms",
        )
