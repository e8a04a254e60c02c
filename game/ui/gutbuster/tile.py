from game.ui.games import Tile
from game.ui.saves.settings import Settings


def tile(_settings: Settings) -> Tile:
    line = "Push your luck at the county fair."
    return Tile("Gut Buster!", line, "Dice · 1–4 players · 10 min", "logo-dice", "fair")
