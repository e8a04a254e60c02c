"""Measures what Chromium has really painted. The page decodes the screenshots itself."""

from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".js").read_text()
MARGIN = 6  # takes in an element's outline


class Pixels:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        page.evaluate(SCRIPT)

    def shot(self):
        """Of the whole display."""
        picture = self.devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return {"png": picture["data"]}

    def shot_of(self, element, margin=MARGIN):
        crop = element.evaluate("(it, margin) => pixels.bringIntoView(it, margin)", margin)
        return self.shot() | {"crop": crop}

    def changed(self, before, after, contrast):
        """How many pixels differ between two shots by at least this contrast."""
        return self.page.evaluate("args => pixels.changed(...args)", [before, after, contrast])

    def faint_text(self):
        """The text in view that has too little contrast with whatever is painted behind it."""
        shots = []
        for colour in ("#f0f", "transparent"):
            self.page.evaluate("colour => pixels.paintText(colour)", colour)
            shots.append(self.shot())
        self.page.evaluate("pixels.paintText(null)")
        return self.page.evaluate("shots => pixels.faintText(...shots)", shots)
