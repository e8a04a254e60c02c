"""What the player waits for with a thousand saved games, beside thirty.

Each figure is the main thread's CPU from a tap until its content is painted, background work
included. The two collections take turns, and each round is a new visit.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext

from tools.bench.bench import Bench, Row
from tools.bench.collection import solo_save, storage_with
from tools.bench.measures.start import STOPWATCH
from tools.browser import open_app, phone, wait_for

FEW, MANY = 30, 1000
ROUNDS = 7
WAITING = Path(__file__).parents[1] / "waiting.js"
STORE = "items => void Object.assign(localStorage, items)"
RECORDS = "show_records", "Take them with you"
# These grow with the number of games, and have no target.
READING, TOO_SOON, RETURN, EXPORT = (
    "reading the saves between taps, once a visit",
    "Records, opened before they have been read",
    "a return to the app",
    "Export, in slices",
)


def measure(bench: Bench) -> Iterator[Row]:
    times: dict[int, dict[str, list[float]]] = {FEW: defaultdict(list), MANY: defaultdict(list)}
    with ExitStack() as stack:
        phones = {count: stack.enter_context(phone(bench.browser)) for count in times}
        for count, context in phones.items():
            with open_app(context.new_page(), bench.app.url) as page:
                wait_for(page, "offline")
                page.evaluate(STORE, storage_with(count))
            context.add_init_script(STOPWATCH + WAITING.read_text("utf-8"))
        for number in range(ROUNDS):
            for count, context in phones.items():
                for title, milliseconds in one_round(context, bench.app.url, number):
                    times[count][title].append(milliseconds)
    for title in times[FEW]:
        few, many = times[FEW][title], times[MANY][title]
        yield Row(
            f"with {MANY:,} saved games: {title}",
            f"{median(many):.0f} ms",
            f"with {FEW}: {median(few):.0f} ms",
            f"{median(b / a for a, b in zip(few, many, strict=True)):.1f}× as long",
            "" if title in (READING, TOO_SOON, RETURN, EXPORT) else "1.5× at most",
        )


def one_round(context: BrowserContext, url: str, number: int) -> Iterator[tuple[str, float]]:
    visit = Visit(context, url)
    yield "the app's start", visit.start
    yield READING, visit.rest()
    yield "Records, first of a visit", visit.time(*RECORDS)
    yield "a person's page", visit.time("open_player", "Against each rival")
    visit.tap("back", "back")
    visit.page.evaluate(STORE, solo_save(number))
    yield "Records after one more game", visit.time(*RECORDS)
    yield "a result, with its personal best", visit.time("open_game", "Biggest plate")
    visit.tap("back", "back", "set_up gut-buster")
    if number == 0:  # the party remembers that its bot was removed
        visit.tap("show_face 1", "remove")
    yield "a solo game's start, with its best", visit.time("start", "Your best")
    visit.tap("back")
    yield RETURN, visit.time_script("dispatchEvent(new Event('pageshow'))", "Resume")
    visit.tap("show_records")
    yield EXPORT, visit.time("export_everything", "Check that")
    visit.tap("delete", "confirm", "back")
    visit.page.close()
    visit = Visit(context, url)
    yield TOO_SOON, visit.time(*RECORDS)
    visit.page.close()


class Visit:
    def __init__(self, context: BrowserContext, url: str) -> None:
        self.page = context.new_page()
        self._stamps: list[float] = []
        session = self._session = context.new_cdp_session(self.page)
        session.on("Performance.metrics", self._note)  # Sent at each console.timeStamp.
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.page.goto(url, wait_until="commit")
        self._run("ready.then(() => console.timeStamp())")
        self.start = self._stamps[-1]

    def _run(self, script: str, *argument: str) -> None:
        self.page.evaluate(script, *argument)
        self._session.send("Performance.getMetrics")  # Its answer comes after every stamp.

    def _note(self, event: dict[str, Any]) -> None:
        metrics = {it["name"]: it["value"] for it in event["metrics"]}
        self._stamps.append(metrics["ThreadTime"] * 1000)

    def rest(self) -> float:
        self._run("waiting.rest().then(() => console.timeStamp())")
        return self._stamps[-1] - self._stamps[-2]

    def tap(self, *messages: str) -> None:
        for message in messages:
            self.page.evaluate("message => waiting.tap(message)", message)
            self.rest()

    def time(self, message: str, words: str) -> float:
        return self.time_script(f"waiting.tap({message!r})", words)

    def time_script(self, script: str, words: str) -> float:
        self._run(f"words => waiting.time(() => {script}, words)", words)
        spent = self._stamps[-1] - self._stamps[-2]
        self.rest()
        return spent
