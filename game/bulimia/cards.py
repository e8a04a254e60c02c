"""The deck."""

from enum import StrEnum


class Card(StrEnum):
    """The kinds of card, in the order in which they take effect."""

    SALAD = "salad"
    CHOCOLATE = "chocolate"
    MIDNIGHT_SNACK = "midnight-snack"
    BIG_MAC = "big-mac"
    FRIDGE_FRENZY = "fridge-frenzy"
    PROZAC = "prozac"
    COMFORT = "comfort"
    PARANOIA = "paranoia"
    AEROBICS = "aerobics"
    LAXATIVE = "laxative"
    EMETIC = "emetic"
    LIPOSUCTION = "liposuction"
    STOMACH_STAPLE = "stomach-staple"
    DOCTORS = "doctors"
    MINT = "mint"


ORDER = {card: place for place, card in enumerate(Card)}

FATTENERS = {
    Card.SALAD: 5,
    Card.CHOCOLATE: 10,
    Card.MIDNIGHT_SNACK: 15,
    Card.BIG_MAC: 20,
    Card.FRIDGE_FRENZY: 25,
}
SLIMMERS = {
    Card.AEROBICS: 5,
    Card.LAXATIVE: 10,
    Card.EMETIC: 15,
    Card.LIPOSUCTION: 20,
    Card.STOMACH_STAPLE: 25,
}
MOODS = frozenset({Card.COMFORT, Card.PARANOIA})
ONE_TO_A_PILE = frozenset({Card.LAXATIVE, Card.EMETIC})
OPERATIONS = frozenset({Card.LIPOSUCTION, Card.STOMACH_STAPLE})

COPIES = {
    **dict(zip(FATTENERS, (5, 4, 3, 2, 1), strict=True)),
    **dict(zip(SLIMMERS, (5, 4, 3, 2, 1), strict=True)),
    Card.PROZAC: 2,
    Card.COMFORT: 1,
    Card.PARANOIA: 1,
    Card.DOCTORS: 1,
    Card.MINT: 1,
}
DECK = tuple(card for card in Card for _ in range(COPIES[card]))
