"""Setting tables up in the real page, for the measures that play whole games."""

from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from game.ui.toolkit.taps import STEADY_MS

PLAYER = Path(__file__).with_name("player.js")
BETWEEN_TAPS_MS = STEADY_MS  # Any quicker, and the app would ignore a control that had changed.
NAMES = ("Ada", "Bo", "Cy", "Di", "Eve", "Flo")
TABLES = {
    "dice": ("gut-buster", ["human", "human"]),
    "cards": ("bulimia", ["human", "human", "human", "easy", "normal", "expert"]),
}
AIM = """() => {
  const box = player.choose()?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : player.isOver() ? "over" : null;
}"""
FLOOR = """<meta name="viewport" content="width=device-width">
<button style="width:200px;height:200px" onclick="this.textContent++">0</button>"""
FLOOR_TAPS = 30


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
        tap(page, "accept_note")
        for message in ("show_options", "toggle turns", "back"):
            tap(page, message)
    for name in NAMES[: kinds.count("human")]:
        page.locator('[data-entry="type_name"]').fill(name)
        tap(page, "add_person")
    levels = [kind for kind in kinds if kind != "human"]
    bots = page.locator('[data-msg^="show_face"]:has([href="#i-bot"])')
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    extra = len(levels) - bots.count()
    for _ in range(extra):
        tap(page, "add_bot")
    for _ in range(-extra):
        tap(page, bots.last.get_attribute("data-msg") or "")
        tap(page, "remove")
    for place, level in enumerate(levels):
        tap(page, bots.nth(place).get_attribute("data-msg") or "")
        tap(page, f"set_level {level}")
        tap(page, "back")
    tap(page, "start")


def play_by_touch(page: Page, game: str, kinds: list[str]) -> None:
    """From home to the result."""
    add_player(page)
    sit_down(page, game, kinds)
    while True:
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        if (spot := page.evaluate(AIM)) == "over":
            return
        if spot:
            page.touchscreen.tap(*spot)


def one_button(context: BrowserContext) -> Page:
    """A page with no Python: what a tap costs on this machine."""
    page = context.new_page()
    page.set_content(FLOOR)
    return page


def tap_one_button(page: Page) -> None:
    for _ in range(FLOOR_TAPS):
        page.touchscreen.tap(100, 100)
        page.wait_for_timeout(BETWEEN_TAPS_MS)
