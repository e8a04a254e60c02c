"""How long the card expert thinks over a hand, unthrottled, starting with empty caches."""

from collections.abc import Iterator

from tools.bench.bench import Bench, Row
from tools.bench.thinking import time_expert


def measure(bench: Bench) -> Iterator[Row]:
    yield time_expert(bench, Row("card expert's hand, p95", target="150 ms"), "bulimia", {}, 6)
