"""A finished contest: the podium, and what is shared of it."""
