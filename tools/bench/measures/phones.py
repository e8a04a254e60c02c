"""Own phones, through a broker on loopback: how soon a move shows, and what it all weighs.

Each clock starts when the browser notes the finger lifting, and stops when the page in question has
painted its next change. Every page and the broker share this machine's cores.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, WebSocket

from game.serve.broker import broker, free_port
from tools.bench.bench import Bench, Row
from tools.bench.playing import NAMES, sit_down
from tools.browser import open_app, phone
from tools.pages_server import compress
from tools.site import steps

TABLE = Path(__file__).parents[1] / "table.js"
OFFERS_ANY = "messages => messages.some(table.find)"
THROWS = 10
SETTLE_MS = 400
IDLE_SECONDS, GAME_MINUTES = 60, 20
FRAME_BYTES = 8  # the most that WebSocket adds
FILL_HAND = [f"give {place}" for place in range(6)]


def measure(bench: Bench) -> Iterator[Row]:
    yield added_code()
    port = free_port()
    bench.app.relays = [f"ws://127.0.0.1:{port}/mqtt"]
    with broker(port):
        yield from dice(bench)
        yield from cards(bench)
    bench.app.relays = []


def added_code() -> Row:
    script = len(compress(steps.phones()["phones.js"]))
    python = len(compress(steps.archives()["own-phones.zip"]))
    parts = f"{script / 1000:.0f} of libraries, {python / 1000:.0f} of Python"
    return Row("own phones: code", f"{(script + python) / 1000:.0f} KB ({parts})", target="200 KB")


def dice(bench: Bench) -> Iterator[Row]:
    with bench.open_app() as page:
        page.evaluate(TABLE.read_text("utf-8"))
        sit_down(page, "gut-buster", ["human"] * 3)
        local = [throw([page])[1][page] for _ in range(THROWS)]
    with table(bench, "gut-buster", 3) as (pages, _):
        throws = [throw(pages) for _ in range(2 * THROWS)]
    yield from rows("a throw", pages[0], throws, median(local))


def cards(bench: Bench) -> Iterator[Row]:
    with bench.open_app() as page:
        page.evaluate(TABLE.read_text("utf-8"))
        sit_down(page, "bulimia", ["human"] * 6)
        local = []
        for _ in range(5):
            wait_for(page, "show_hand")
            tap(page, "show_hand", *FILL_HAND)
            local.append(timed(page, "seal", [page])[page])
    with table(bench, "bulimia", 6) as (pages, sizes):
        turns = list(play_cards(pages))
        pages[0].wait_for_timeout(5 * SETTLE_MS)  # the record is still on its way
        played = sum(sizes)
        pages[0].wait_for_timeout(IDLE_SECONDS * 1000)
        idle = (sum(sizes) - played) * GAME_MINUTES * 60 / IDLE_SECONDS
    yield from rows("a seal", pages[0], [seal for turn in turns for seal in turn], median(local))
    parts = f"{played / 1000:.0f} of play, {idle / 1000:.0f} for {GAME_MINUTES} minutes of waiting"
    yield Row(
        f"own phones: a guest's traffic, both ways, for {len(turns)} turns of six people",
        f"{(played + idle) / 1000:.0f} KB a relay ({parts})",
        target="200 KB",
    )


Timing = tuple[Page, dict[Page, float]]  # who moved, and how long each page took to show it


def rows(move: str, host: Page, timings: Sequence[Timing], local: float) -> Iterator[Row]:
    routes: dict[str, list[float]] = {}
    for mover, times in timings:
        for page in times.keys() - {mover}:
            route = " to ".join("host" if it is host else "guest" for it in (mover, page))
            routes.setdefault(route, []).append(times[page])
    for route, samples in sorted(routes.items()):
        yield Row(
            f"own phones: {move}, {route}, median of {len(samples)}",
            f"{median(samples):.0f} ms",
            f"on one phone: {local:.0f} ms",
            f"{median(samples) / local:.1f}× as long",
            target="3×",
        )


@contextmanager
def table(bench: Bench, game: str, people: int) -> Iterator[tuple[list[Page], list[int]]]:
    """The host's page comes first. The list grows by each frame to or from the last guest."""
    sizes: list[int] = []

    def count(socket: WebSocket) -> None:
        socket.on("framesent", lambda frame: sizes.append(len(frame) + FRAME_BYTES))
        socket.on("framereceived", lambda frame: sizes.append(len(frame) + FRAME_BYTES))

    with ExitStack() as stack:
        options = {"service_workers": "block", "permissions": ["clipboard-read", "clipboard-write"]}
        pages = [
            stack.enter_context(phone(bench.browser, **options)).new_page() for _ in range(people)
        ]
        pages[-1].on("websocket", count)
        for page in pages:
            page.add_init_script(path=TABLE)
        host = open_app(pages[0], bench.app.url)
        tap(host, f"set_up {game}", "choose_edition hot-air", "own_phones", "confirm")
        wait_for(host, "share").tap('[data-msg="share"]')
        host.get_by_text("The link is copied").first.wait_for()
        link = host.evaluate("navigator.clipboard.readText()")
        for guest, name in zip(pages[1:], NAMES, strict=False):
            open_app(guest, link).get_by_label("Your name").fill(name)
            tap(guest, "join")
            wait_for(guest, "show_rules")
        tap(host, "back", "start")
        yield pages, sizes


def throw(pages: Sequence[Page]) -> Timing:
    """The first of a turn. Any earlier turn is ended first, and any game that is over."""
    while True:
        pages[0].wait_for_timeout(SETTLE_MS)
        busy = [it for it in pages if offers(it, "skip", "bust", "bank", "rematch", "confirm")]
        for page in busy:
            tap(page, "skip", "bust", "bank", "rematch", "confirm")
        if not busy and (mover := next((it for it in pages if offers(it, "roll")), None)):
            return mover, timed(mover, "roll", pages)


def play_cards(pages: Sequence[Page]) -> Iterator[list[Timing]]:
    """Each turn everyone offers a pact, answers any, and writes. The reveal is not skipped."""
    host = pages[0]
    while not offers(host, "rematch"):
        host.wait_for_timeout(5 * SETTLE_MS)  # for all six pages to draw their hands
        playing = [page for page in pages if offers(page, "give")]
        for page in playing:
            tap(page, "plan_offer", "pick", "send_offer", "show_press", "send_suggestion")
        for page in playing:
            tap(page, *FILL_HAND, "answer")
        yield [(page, timed(page, "seal", pages)) for page in playing[:-1]]
        tap(playing[-1], "seal")
        wait_for(host, "ready", "deal", "rematch").wait_for_timeout(5 * SETTLE_MS)
        for page in pages:
            tap(page, "ready")
        wait_for(host, "give", "heckle", "rematch", "deal")
        tap(host, "deal")


def timed(mover: Page, message: str, pages: Sequence[Page]) -> dict[Page, float]:
    mover.wait_for_timeout(2 * SETTLE_MS)
    for page in pages:
        page.evaluate("table.skew += 2000, table.watch()")
    box = mover.locator(f'button[data-msg="{message}"]').bounding_box()
    assert box
    mover.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mover.wait_for_timeout(SETTLE_MS)  # with nothing asked of any page meanwhile
    tapped = mover.evaluate("table.tapped")
    return {page: page.evaluate("table.shown") - tapped for page in pages}


def tap(page: Page, *messages: str) -> None:
    page.evaluate("messages => table.tap(messages)", messages)


def offers(page: Page, *messages: str) -> bool:
    return bool(page.evaluate(OFFERS_ANY, messages))


def wait_for(page: Page, *messages: str) -> Page:
    page.wait_for_function(OFFERS_ANY, arg=messages, timeout=180_000)
    return page
