"""Tap to paint over a whole game of each, set-up included, by real touches on a slow phone.

The clock starts when the browser notes the finger lifting, so time spent waiting behind a bot
counts. It stops when the main thread has laid out and painted the next frame.
"""

from collections.abc import Iterator
from statistics import median

from tools.bench.bench import SLOW_PHONE, Bench, Row, percentile
from tools.bench.playing import BETWEEN_TAPS_MS, add_player, sit_down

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


def measure(bench: Bench) -> Iterator[Row]:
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
        yield Row(
            f"tap to paint, p95, {SLOW_PHONE}× throttle: {title}, {len(taps)} taps",
            f"{percentile(times, 95):.0f} ms",
            f"median: {median(times):.0f} ms; slowest, `{message}`: {slowest:.0f} ms",
            target="100 ms, aim 50 ms",
        )
