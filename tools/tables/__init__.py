"""Solves Gut Buster! and writes the tables in game/gutbuster/data. See docs/solver.md."""
