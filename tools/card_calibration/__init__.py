"""Holds the card game's advice to simulated play, and fits it. See docs/card-bots.md."""
