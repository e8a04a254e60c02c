"""Both editions' gazettes, and everything that one prints in a game."""

from game.bulimia.cards import Card
from game.bulimia.view import view_of
from game.ui.press import Gazette
from tests.bulimia.talk.tables import NAMES

CARD_NAMES = {
    "original": "Salad, Chocolate, Midnight Snack, Big Mac, Fridge Frenzy, Prozac, "
    "Need for Comfort, Fat Paranoia, Aerobics, Laxative, Emetic, Liposuction, Stomach Staple, "
    "Doctors, The Wafer Thin Mint",
    "hot-air": "Pilot Light, Short Burn, Long Burn, Twin Burner, Dragon’s Breath, Calm Day, "
    "Thermal, Damp Match, Slow Leak, Side Vent, Rip Cord, Hoar Frost, Ice Storm, "
    "Control Tower, The Tiny Pin",
}


def gazette(edition="original", names=NAMES):
    return Gazette(edition, names, dict(zip(Card, CARD_NAMES[edition].split(", "), strict=True)))


def unmarked(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def public_lines(paper, state):
    for sheet in paper.sheets(state):
        yield from (text for story in (sheet.lead, *sheet.briefs) for text in story)
        yield from (it.text for it in (*sheet.obituaries, *sheet.letters, *sheet.heckles))
    inquests, awards = paper.last_edition(state)
    yield from (it.text for it in (*inquests, *awards))


def private_lines(paper, state, seat):
    view = view_of(state, seat)
    return [line for proposal in view.past_proposals if (line := paper.said(view, proposal))]
