from game.ui.games import Tile
from game.ui.saves.settings import Settings

TITLES = {
    None: ("Bulimia", "A satire of secret sabotage. Also as Hot Air, for families."),
    "original": ("Bulimia", "A 1998 satire of secret sabotage."),
    "hot-air": ("Hot Air", "Rival balloonists and secret sabotage."),
}


def tile(settings: Settings) -> Tile:
    """Plain on purpose: a child may have come for the dice."""
    return Tile(*TITLES[settings.edition], "Cards · 5–6 seats, bots welcome", "logo-cards", "plain")
