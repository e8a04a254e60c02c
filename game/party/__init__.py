"""The people who are playing together, their next game and their score. No HTML, no network."""
