"""The Wicker Intelligencer, gazette of an aeronautical society."""

from game.ui.bulimia.press.hot_air import desk, finale, letters, news, voices

WORDINGS = desk.WORDINGS | finale.WORDINGS | letters.WORDINGS | news.WORDINGS | voices.WORDINGS
