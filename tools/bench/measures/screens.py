"""What the player waits for on every screen, with nothing saved and with years of games.

Each figure is the main thread's CPU from a tap until its content is painted, background work
included. The two phones take turns, and each round is a new visit with cold code.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext

from tools.bench.bench import Bench, Row
from tools.bench.collection import storage_with
from tools.bench.measures.start import STOPWATCH
from tools.bench.playing import PLAYER
from tools.browser import open_app, phone, wait_for

GAMES, PEOPLE = 1000, 100
ROUNDS = 3
WAITING = Path(__file__).parents[1] / "waiting.js"
Timing = tuple[str, float]


def measure(bench: Bench) -> Iterator[Row]:
    stores = storage_with(0, 0), storage_with(GAMES, PEOPLE)
    times: dict[str, tuple[list[float], ...]] = defaultdict(lambda: ([], []))
    for _ in range(ROUNDS):
        for side, store in enumerate(stores):
            with phone(bench.browser) as context:
                with open_app(context.new_page(), bench.app.url) as page:
                    wait_for(page, "offline")
                    page.evaluate("items => void Object.assign(localStorage, items)", store)
                scripts = WAITING.read_text("utf-8"), PLAYER.read_text("utf-8")
                context.add_init_script("\n".join((STOPWATCH, *scripts)))
                for title, milliseconds in tour(context, bench.app.url):
                    times[title][side].append(milliseconds)
    for title, (empty, full) in times.items():
        yield Row(
            f"with {GAMES:,} games and {PEOPLE} people: {title}",
            f"{median(full):.0f} ms",
            f"with none: {median(empty):.0f} ms",
            f"{median(full) / median(empty):.1f}× as long",
        )


def tour(context: BrowserContext, url: str) -> Iterator[Timing]:
    visit = Visit(context, url)
    yield "the app's start", visit.start
    yield "loading ahead and reading the saves, between taps", visit.rest()
    for part in (dice, cards, alone, elsewhere):
        yield from part(visit)
    visit.page.close()
    visit = Visit(context, url)
    yield "Records, before the saves have been read", visit.time("show_records", "Export")
    visit.page.close()


def dice(visit: "Visit") -> Iterator[Timing]:
    yield "the line-up", visit.time("set_up gut-buster", "Options")
    yield "adding a bot", visit.time("add_bot")
    bot = visit.page.locator('[data-msg^="show_face"]').last.get_attribute("data-msg")
    yield "a face", visit.time(bot or "", "Remove")
    visit.tap("remove")
    yield "the options", visit.time("show_options", "Spicy")
    visit.tap("back")
    yield "the dice table", visit.time("start", "Roll")
    yield "Roll", visit.time("roll")
    yield "the menu", visit.time("show_menu", "Move log")
    yield "the log", visit.time("show_log", "Round 1")
    visit.tap("back")
    visit.play_until("rematch")
    yield "a dice review, analysed", visit.time("show_replay", "Accuracy")
    yield "a step in it", visit.time("later")
    visit.tap("back")
    yield "Rematch", visit.time("rematch")
    visit.tap("show_menu", "go_home", "show_records")
    yield "a dice result", visit.time("open_game 1", "Biggest plates")
    visit.tap("back", "back")


def cards(visit: "Visit") -> Iterator[Timing]:
    visit.tap("set_up bulimia")
    yield "the board", visit.time("start", "Show my hand")
    visit.play_until("show_hand")
    yield "a hand", visit.time("show_hand", "Keep a card")
    yield "giving a card", visit.time("give", "A card for")
    yield "Talk", visit.time("show_talk", "Write a letter")
    visit.tap("back", "ask_for_hint")
    yield "Hint", visit.time("confirm", "Take it")
    visit.tap("take_hint")
    yield "Done", visit.time("done")
    visit.play_until("skip")
    yield "the news", visit.time("skip", "Start turn 2")
    yield "a pile", visit.time("show_pile", "Kept")
    visit.tap("back")
    visit.play_until("rematch")
    yield "a card review", visit.time("show_replay", "Turning point")
    visit.tap("back", "back", "show_records")
    yield "a card result", visit.time("open_game 0", "Who helped")
    visit.tap("back", "back")


def alone(visit: "Visit") -> Iterator[Timing]:
    yield "puzzles", visit.time("show_page puzzles", "Level 1")
    yield "an answer", visit.time("choose", "Next")
    visit.tap("back")
    yield "the daily's question", visit.time("show_page daily play", "Start a new game?")
    yield "the daily's table", visit.time("confirm", "Roll")
    visit.tap("show_menu", "go_home")


def elsewhere(visit: "Visit") -> Iterator[Timing]:
    yield "Records", visit.time("show_records", "Export")
    yield "a person", visit.time("open_player", "Against each rival")
    yield "editing her", visit.time("edit", "Rename")
    visit.tap("back", "back")
    yield "Export, in slices", visit.time("export_everything", "Check that")
    visit.tap("back")
    for title, message, words in (
        ("the rules", "show_rules bulimia", "Rulings"),
        ("Settings", "show_settings", "Theme"),
        ("Credits", "show_credits", "Built with"),
        ("Join", "show_scanner", "paste a link"),
    ):
        yield title, visit.time(message, words)
        visit.tap("back")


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

    def play_until(self, message: str) -> None:
        self.page.evaluate("message => waiting.playUntil(message)", message)
        self.rest()

    def time(self, message: str, words: str = "") -> float:
        """The CPU from a tap until these words, or else the next frame, are painted."""
        self._run(f"words => waiting.time(() => waiting.tap({message!r}), words)", words)
        spent = self._stamps[-1] - self._stamps[-2]
        self.rest()
        return spent
