"""Every sentence of the card game's table talk, in both editions. See docs/table-talk.md."""

from game.ui.bulimia.press.gazette import Gazette

__all__ = ["Gazette"]
