"""Limits on the size of a file and its parts. Each is far above anything real play produces."""

FILE_BYTES = 16_000_000
LINK_BYTES = 1_000_000  # a shared link, unpacked
NESTING = 32
CONTAINERS = 1_000_000  # lists and objects in one file
GAMES = 10_000  # in one file
MOVES = 10_000
PLAYERS = 64
SCORE = 10**9
NAME_LENGTH = 200
ID_LENGTH = 1_000  # a person's, which may be made from a name
LETTER_LENGTH = 1_000
