"""Every screen of the app, reached by taps: for the checks that each one must pass."""

from tests.phone.gallery.cards import cards
from tests.phone.gallery.dice import dice
from tests.phone.gallery.people import people
from tests.phone.gallery.shared import shell
from tests.phone.gallery.solo import solo
from tests.phone.party_screens import party_screens
from tests.remote.sodium import Sodium

HARD_NAMES = (
    "Wolfeschlegelsteinhausen",
    "Lady Marjorie Wwwombwell",
    "🎲🎉 Queen of 🍩🍩🍩🍩🍩",
    "عبد الرحمن بن عبد العزيز",
    "אלכסנדרה בת־שבע רוזנברג",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
)


def every_screen(names=HARD_NAMES):
    """Yields each screen's name and its HTML."""
    walks = {
        "shell": shell(names),
        "dice": dice(names),
        "people": people(names),
        "solo": solo(names),
        "original": cards(names, "original"),
        "hot-air": cards(names, "hot-air"),
        "phones": party_screens(Sodium(), names),
    }
    for title, walk in walks.items():
        for number, phone in enumerate(walk):
            yield f"{title} {number} {phone.scene}", phone.html
