"""Real pages in one party, with the same calls as `tests.phone.air.Handset`."""

from base64 import b64encode
from contextlib import ExitStack

from playwright.sync_api import Error, expect

from game.serve.broker import broker, free_port
from tests.browser.player import Player
from tests.phone.parties import set_up
from tests.phone.playing import choose_edition
from tools.browser import START_TIMEOUT_MS
from tools.site.steps import PACKAGES

SCAN = """async (png) => {
    const file = await fetch(`data:image/png;base64,${png}`);
    const picture = await createImageBitmap(await file.blob());
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, picture.width, picture.height);
    return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""

# News from another page, or the end of a throw, may take these away between a look and a tap.
PASSING = {"skip", "roll", "bank"}


class Relay(ExitStack):
    """A real broker, which can be closed and started again at the same address."""

    def __init__(self):
        super().__init__()
        self.port = free_port()
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"
        self.start()

    def start(self):
        self.enter_context(broker(self.port))


class Sitter(Player):
    def wait(self, milliseconds=0):
        """A relay cannot be hurried, so some of this time really passes."""
        self.page.wait_for_timeout(milliseconds / 5)
        return super().wait()

    def tap(self, *messages):
        try:
            return super().tap(*messages)
        except Error as error:
            if not (set(messages) <= PASSING and "No control" in error.message):
                raise
            return self

    def sees(self, text):
        expect(self.page.locator("#app")).to_contain_text(text, timeout=START_TIMEOUT_MS)
        return self

    def can(self, message):
        control = self.page.locator(f'button[data-msg="{message}"]:not([inert] *)')
        control.wait_for(timeout=START_TIMEOUT_MS)
        return self

    def scan(self):
        """The link, as a camera would read it off this screen."""
        png = b64encode(self.page.get_by_role("img", name="QR code").screenshot()).decode()
        with self.page.context.new_page() as camera:
            camera.add_script_tag(path=PACKAGES / "jsqr/dist/jsQR.js")
            return camera.evaluate(SCAN, png)


def open_lobby(host, game, **options):
    """Ada's party, with its code on show."""
    set_up(host, game, **options).enter("type_name", "Ada")
    return host.tap("own_phones", "confirm").sees("Scan to join")


def sit_down(guest, name, edition=None):
    guest.enter("rename", name).tap("join")
    if edition == "original":  # which needs each guest's consent
        choose_edition(guest.can(f"choose_edition {edition}"), edition)
    return guest.sees("You are in")
