"""What each patch to PyScript, Pyodide, htpy or the standard library saves.

The site is built without each in turn. That is slow, so it runs only when asked for by name.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from tools.bench.bench import Bench, Row
from tools.bench.measures.start import STOPWATCH
from tools.browser import phone
from tools.pages_server import PagesServer, compress
from tools.site.build import build
from tools.site.patches import PATCHES

ROUNDS = 21
# These are kept for the bytes they save, or for what they do.
UNTIMED = (
    *("plugins", "indexeddb", "downloads"),
    *("docstrings", "unused_modules", "_package_loader"),
)

# The first call of `pages` imports both games. Later ones only draw.
STEPS = """
ready.then(async () => {
  console.timeStamp();
  const pyscript = await import(document.querySelector("script[type=module]").src);
  const { interpreter } = await pyscript.whenDefined("py");
  interpreter.runPython("from game.ui.prerender import pages; pages(); None");
  console.timeStamp();
  interpreter.runPython("for _ in range(3): pages()");
  console.timeStamp();
  parent.finish();
});
"""
VISIT = """(src) => new Promise((resolve, reject) => {
  window.finish = resolve;
  setTimeout(() => reject(new Error(`${src} did not start`)), 60000);
  console.timeStamp();
  document.body.append(Object.assign(document.createElement("iframe"), { src }));
})"""


def measure(bench: Bench) -> Iterator[Row]:
    yield Row("patch", "download", "start", "loading both games", "drawing")
    with TemporaryDirectory() as folder:
        sites = Path(folder)
        build(sites / "all")
        for patch in PATCHES:
            build(sites / patch, without=patch)
        sizes = {site.name: kilobytes(site) for site in sites.iterdir()}
        times = time_steps(bench.browser, sites, [name for name in sizes if name not in UNTIMED])
    usual = (f"{median(step):.0f} ms" for step in times["all"])
    yield Row("the app, with every patch", f"{sizes['all']:,.0f} KB", *usual)
    for patch in PATCHES:
        savings = map(saving, times["all"], times.get(patch, []))
        yield Row(f"`{patch}` saves", f"{round(sizes[patch] - sizes['all']):,} KB", *savings)


def kilobytes(site: Path) -> float:
    return sum(len(compress(path.read_bytes())) for path in site.glob("assets/*")) / 1000


def time_steps(browser: Browser, sites: Path, names: list[str]) -> dict[str, list[Sequence[float]]]:
    """Milliseconds of the main thread's CPU: by site, then by step, then by round.

    Compiling the interpreter varies by more than most patches save. So the sites start in frames
    of one page, where they share its compiled code with a first frame that stays.
    """
    (sites / "index.html").write_text("<!doctype html><body>")
    visits: dict[str, list[list[float]]] = {name: [] for name in names}
    stamps: list[float] = []

    def note(event: dict[str, Any]) -> None:
        metrics = {metric["name"]: metric["value"] for metric in event["metrics"]}
        stamps.append(metrics["TaskDuration"] * 1000)

    with PagesServer(sites) as host, phone(browser, service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH + STEPS)
        page.goto(host.url)
        session = context.new_cdp_session(page)
        session.on("Performance.metrics", note)  # Sent at each console.timeStamp.
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        for name in ("all", "c_extensions"):  # The two interpreters
            page.evaluate(VISIT, f"{name}/index.html")
        for seed in range(1 + ROUNDS):
            for name in Random(seed).sample(names, len(names)):
                session.send("HeapProfiler.collectGarbage")
                stamps.clear()
                page.evaluate(VISIT, f"{name}/index.html")
                page.evaluate("document.body.lastChild.remove()")
                visits[name].append([end - start for start, end in pairwise(stamps)])
    # The first round only fills the caches.
    return {name: list(zip(*rounds[1:], strict=True)) for name, rounds in visits.items()}


def saving(patched: Sequence[float], unpatched: Sequence[float]) -> str:
    """The median difference within a round, and its 95% confidence interval (by the sign test)."""
    saved = sorted(slow - quick for quick, slow in zip(patched, unpatched, strict=True))
    outside = max(0, int((len(saved) - 1.96 * sqrt(len(saved)) - 1) / 2))
    return f"{round(median(saved))} ms ({round(saved[outside])} to {round(saved[-1 - outside])})"
