"""What every measure is given, and what it gives back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from tools.browser import PHONE, launch_options, open_app, phone, wait_for
from tools.pages_server import PagesServer

SLOW_PHONE = 4  # CPU throttle


class Row(NamedTuple):
    measure: str
    app: str = ""
    baseline: str = ""
    ratio: str = ""
    target: str = ""


@dataclass(frozen=True)
class Bench:
    browser: Browser
    app: PagesServer
    stock: PagesServer

    @contextmanager
    def open_app(self, slowdown: int = 1, **options: str) -> Iterator[Page]:
        """The app on a new phone, ready and done caching. `run_python` can reach its Python."""
        with phone(self.browser, **options) as context:
            page = open_app(context.new_page(), self.app.url)
            wait_for(page, "offline")
            throttle(page, slowdown)
            yield page

    @contextmanager
    def profile(self, **options: Any) -> Iterator[BrowserContext]:
        """A phone with caches on disk. Playwright's usual contexts are private windows."""
        launch = self.browser.browser_type.launch_persistent_context
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            launch(folder, **launch_options(), **PHONE | options) as context,
        ):
            yield context


def throttle(page: Page, slowdown: int) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]
