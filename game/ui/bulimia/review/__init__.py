"""A finished game, gone over: the findings, each turn, and a hand tried again."""
