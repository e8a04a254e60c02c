"""For one player: the daily, a friend's challenge, and puzzles."""
