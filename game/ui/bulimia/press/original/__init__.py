"""Miaow!, a gossip glossy of the 1990s."""

from game.ui.bulimia.press.original import desk, finale, letters, news, voices

WORDINGS = desk.WORDINGS | finale.WORDINGS | letters.WORDINGS | news.WORDINGS | voices.WORDINGS
