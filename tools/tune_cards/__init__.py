"""Fits the tables of the card game's bots: `python -m tools.tune_cards`. It needs Numba."""
