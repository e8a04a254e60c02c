"""The words that Hot Air never uses, and everything that an edition prints in a game."""

import re

from game.bulimia.view import spectator_view
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.bulimia.news.turn_news import latest_news
from tests.bulimia.talk.tables import NAMES

NOT_IN_HOT_AIR = re.compile(
    r"""\b(lad(y|ies)|wom[ae]n|girls?|she|hers?|herself
    |lbs?|pounds?|stones?|kilo\w*|\w*weigh\w*|scales?|heav(y|ier)|fat\w*|thin(ner)?|slim\w*|skinny
    |bod(y|ies)|figures?|waist\w*|stomach\w*|diet\w*|calori\w*|bulimi\w*|purg\w*|binge\w*|exercis\w*
    |food|eat\w*|ate|fe(e?d)|hung(er|ry)|starv\w*|meals?|breakfast|lunch\w*|dinner|supper|picnic
    |snack\w*|salad|chocolate|mint|wafer|fridge|cakes?|teas?|buns?|eggs?|jam|sandwich\w*|bites?
    |toast|buffet|sweets?|drink\w*|champagne|olive|cook\w*|swallow\w*
    |doctor\w*|nurse\w*|medic\w*|pills?|surge(on|ry)|clinic|hospital|sick|ill|patient|cure
    |prozac|laxative|emetic|liposuction|staple|aerobics|paranoia
    |die[sd]?|dying|dead\w*|death\w*|kill\w*|murder\w*|funeral|graves?|bur(y|ied)|ghosts?|haunt\w*
    |mourn\w*|obituar\w*|inquest|coroner|corpse|perish\w*|drown\w*|surviv\w*|alive|explo[ds]\w*)\b""",
    re.IGNORECASE | re.VERBOSE,
)


def phrasebook(edition="original", names=NAMES):
    return edition_named(edition).phrasebook(tuple(names))


def unmarked(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def every_turns_news(match, book=None):
    """The news as it was after each turn, once its heckles were in."""
    pauses = {
        it.state.turn: it.state for it in match.steps if it.state.reveals and not it.state.hands
    }
    return [
        latest_news(book or phrasebook(), spectator_view(it, match.record))
        for it in pauses.values()
    ]
