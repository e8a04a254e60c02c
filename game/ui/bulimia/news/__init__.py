"""The news, the awards and what bots say, in an edition's words. See docs/table-talk.md."""
