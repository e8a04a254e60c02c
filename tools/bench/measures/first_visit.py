"""Time from navigation to `data-ready`, on a slow phone and a slow link, with nothing cached."""

from collections.abc import Iterator
from statistics import median

from tools.bench.bench import SLOW_PHONE, Bench, Row, throttle
from tools.bench.measures.start import STOPWATCH

ROUNDS = 3
BYTES_A_SECOND = 4_000_000 / 8
SLOW_LINK = {
    "offline": False,
    "latency": 100,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}


def measure(bench: Bench) -> Iterator[Row]:
    urls = (bench.app.url, bench.stock.url)
    rounds = [[seconds_to_arrive(bench, url) for url in urls] for _ in range(ROUNDS)]
    app, stock = map(median, zip(*rounds, strict=True))
    ratios = [slow / quick for quick, slow in rounds]
    yield Row(
        f"first visit, 4 Mbit/s and 100 ms, {SLOW_PHONE}× throttle",
        f"{app:.1f} s",
        f"stock: {stock:.1f} s",
        f"{median(ratios):.2f}× as fast ({min(ratios):.2f} to {max(ratios):.2f})",
        "2.2× at least",
    )


def seconds_to_arrive(bench: Bench, url: str) -> float:
    with bench.profile() as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        throttle(page, SLOW_PHONE)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINK)
        page.goto(url, wait_until="commit")
        return float(page.evaluate("ready")) / 1000
