"""Chromium as a phone, for tests, screenshots and benchmarks.

`python -m tools.browser` makes sure there is a Chromium: the one named by $CHROMIUM, else one on
PATH that is no snap, else Debian's package when run as root with apt, else Playwright's own.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
}
# Nothing here may reach a public relay. NEARBY is this machine as a phone on its network sees it:
# over plain HTTP, with no service worker and no WebCrypto.
NEARBY = "nearby.test"
NO_OUTSIDE_NAMES = (
    f"--host-resolver-rules=MAP {NEARBY} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost"
)
START_TIMEOUT_MS = 90_000
# Chromium draws each window's address bar in a process of its own, even with no screen. Switching
# that off replaces Playwright's list of features, so the ones that matter here are repeated.
UNWANTED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI"),
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PaintHolding", "PreconnectToSearch"),
)


def find_chromium() -> str | None:
    """The browser to launch, or None for Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        return shutil.which(named) or sys.exit(f"CHROMIUM is {named}, which is not a program.")
    return next((it for it in map(shutil.which, NAMES) if it and not is_snap(Path(it))), None)


def is_snap(program: Path) -> bool:
    """Whether this is a snap, or Ubuntu's script for one. A snap cannot see our temporary files."""
    with program.open("rb") as file:
        start = file.read(4096)
    return program.resolve().name == "snap" or (start.startswith(b"#!") and b"/snap/" in start)


def install_chromium() -> None:
    if not find_chromium() and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-qq", "--yes", "chromium"], check=False)
    if find_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(install).returncode:
        sys.exit("Could not install Chromium. Install it, or name one: make test CHROMIUM=/path")


def launch_options(*flags: str) -> dict[str, Any]:
    flag = f"--disable-features={','.join(UNWANTED_FEATURES)}"
    # With no channel, Playwright starts its headless shell, which refuses the camera.
    program = {"executable_path": path} if (path := find_chromium()) else {"channel": "chromium"}
    return {**program, "args": [flag, NO_OUTSIDE_NAMES, *flags]}


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(*flags))


def phone(browser: Browser, **options: Any) -> BrowserContext:
    """A 360×640 touch screen with empty storage. `options` are those of `new_context`.

    It has no share sheet, which Chromium has on some systems and no test could answer.
    """
    context = browser.new_context(**PHONE | options)
    context.add_init_script("delete Navigator.prototype.share")
    return context


def wait_for(page: Page, signal: str) -> None:
    """Waits for `data-ready` or `data-offline`, as `signal` is "ready" or "offline"."""
    page.wait_for_selector(f"html[data-{signal}]", state="attached", timeout=START_TIMEOUT_MS)


def open_app(page: Page, url: str) -> Page:
    page.goto(url)
    wait_for(page, "ready")
    return page


def run_python(page: Page, source: str, **names: object) -> Any:
    """Runs `source` in the app's Python, with globals `names`. Awaits its last expression."""
    return page.evaluate(
        """async ([source, names]) => {
            const pyscript = await import(document.querySelector("script[type=module]").src);
            const { interpreter: python } = await pyscript.whenDefined("py");
            const result = await python.runPython(source, { globals: python.toPy(names) });
            return result?.toJs ? result.toJs({ dict_converter: Object.fromEntries }) : result;
        }""",
        [source, names],
    )


if __name__ == "__main__":
    install_chromium()
