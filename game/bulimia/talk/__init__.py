"""Table talk: the pacts and the press that go on around the cards. See docs/table-talk.md.

None of it changes what a card does. `table` is the way in for a screen.
"""
