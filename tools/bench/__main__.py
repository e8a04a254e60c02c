import os
import pkgutil
import sys
import time
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench import measures
from tools.bench.bench import Bench, Row
from tools.bench.stock import build_stock
from tools.browser import chromium
from tools.pages_server import PagesServer
from tools.site.build import build

ONLY_BY_NAME = ("patches",)


def main(chosen: list[str]) -> None:
    names = [module.name for module in pkgutil.iter_modules(measures.__path__)]
    if unknown := set(chosen) - set(names):
        sys.exit(f"No measure is called {', '.join(unknown)}. There are: {', '.join(names)}.")
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        build(scratch / "app")
        build_stock(scratch / "stock")
        with (
            PagesServer(scratch / "app") as app,
            PagesServer(scratch / "stock") as stock,
            chromium() as browser,
        ):
            print(f"Chromium {browser.version}, {os.cpu_count()} cores\n")
            show(Row("measure", "this app", "compared with", "ratio", "target"))
            show(Row(*["---"] * len(Row._fields)))
            for name in chosen or [name for name in names if name not in ONLY_BY_NAME]:
                measure = import_module(f"{measures.__name__}.{name}").measure
                began = time.monotonic()
                for row in measure(Bench(browser, app, stock)):
                    show(row)
                print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)


def show(row: Row) -> None:
    print(f"| {' | '.join(row)} |", flush=True)


main(sys.argv[1:])
