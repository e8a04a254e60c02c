"""Both editions' gazettes, and everything that one prints in a game."""

import re

from game.bulimia.view import view_of
from game.ui.bulimia.editions.chosen import edition_named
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


def gazette(edition="original", names=NAMES):
    return edition_named(edition).gazette(names)


def unmarked(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def public_lines(paper, state):
    for sheet in paper.sheets(state):
        for story in (sheet.lead, *sheet.briefs):
            yield from (story.headline, story.standfirst)
        yield from (it.text for it in (*sheet.obituaries, *sheet.letters, *sheet.heckles))
    inquests, awards = paper.last_edition(state)
    yield from (it.text for it in (*inquests, *awards))


def private_lines(paper, state, seat):
    view = view_of(state, seat)
    return [line for proposal in view.past_proposals if (line := paper.said(view, proposal))]
