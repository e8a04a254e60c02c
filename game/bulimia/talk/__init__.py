"""Promises and letter, as values. None of it changes what a card does. See docs/table-talk.md."""
