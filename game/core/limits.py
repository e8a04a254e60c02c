"""How much a file may ask of us. Each limit is far above anything real play produces."""

FILE_BYTES = 16_000_000
LINK_BYTES = 1_000_000  # a shared link, unpacked
NESTING = 32
GAMES = 10_000  # in one file
MOVES = 50_000
PLAYERS = 64
NAME_LENGTH = 200
PRESS_LENGTH = 1_000
