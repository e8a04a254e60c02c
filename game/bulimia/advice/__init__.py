"""What the card game can tell a player, as data with no words. See docs/card-bots.md."""
