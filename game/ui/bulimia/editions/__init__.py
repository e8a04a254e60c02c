"""Each edition’s words and pictures. See docs/table-talk.md for the files of words."""
