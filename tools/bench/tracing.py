"""The main thread's CPU time from each click until its frame is committed, from a trace."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from tools.bench.bench import percentile

MARK_TAPS = """addEventListener("click", ({ target }) => {
  console.timeStamp(`tap ${target.closest("[data-msg]")?.dataset.msg.split(" ")[0]}`);
}, true)"""
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


class TapCost(NamedTuple):
    kind: str
    milliseconds: float


def p95(taps: Sequence[TapCost]) -> float:
    return percentile([tap.milliseconds for tap in taps], 95)


def describe(taps: Sequence[TapCost]) -> str:
    times = [tap.milliseconds for tap in taps]
    return f"{p95(taps):.1f} ms (median {median(times):.1f}; slowest {max(times):.1f})"


@contextmanager
def tracing_taps(browser: Browser, page: Page) -> Iterator[list[TapCost]]:
    """The list is filled when the block ends."""
    costs: list[TapCost] = []
    page.evaluate(MARK_TAPS)
    browser.start_tracing(page=page, categories=CATEGORIES)
    yield costs
    page.wait_for_timeout(300)
    costs += _costs(json.loads(browser.stop_tracing())["traceEvents"])


def _costs(events: list[dict[str, Any]]) -> Iterator[TapCost]:
    tap = None
    for event in sorted((it for it in events if "tts" in it), key=lambda it: it["ts"]):
        name = event["name"]
        if name == "TimeStamp" and event["args"]["data"]["message"].startswith("tap "):
            tap = event
        elif name == "Commit" and tap and (event["pid"], event["tid"]) == (tap["pid"], tap["tid"]):
            spent = event["tts"] + event.get("tdur", 0) - tap["tts"]
            yield TapCost(tap["args"]["data"]["message"].removeprefix("tap "), spent / 1000)
            tap = None
