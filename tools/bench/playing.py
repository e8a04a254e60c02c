"""Setting tables up in the real page, for the measures that play whole games."""

from pathlib import Path

from playwright.sync_api import Page

PLAYER = Path(__file__).with_name("player.js")
BETWEEN_TAPS_MS = 380  # Any quicker, and the app would take two taps for a double tap.


def add_player(page: Page) -> None:
    page.evaluate(PLAYER.read_text("utf-8"))


def tap(page: Page, message: str) -> None:
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.locator(f'button[data-msg="{message}"]:not([inert] *)').first.tap()


def sit_down(page: Page, game: str, kinds: list[str]) -> None:
    """From home, starts a first game of dice, or a first short game of cards."""
    tap(page, f"set_up {game}")
    if game == "bulimia":
        tap(page, "choose_edition original")
        tap(page, "toggle_short")
    tap(page, f"set_seats {len(kinds)}")
    for seat, kind in enumerate(kinds):
        page.locator(f'[data-entry="set_kind {seat}"]').select_option(kind)
    tap(page, "start")
