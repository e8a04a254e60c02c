"""Screens in pure Python: their state, their updates, and views that return HTML."""
