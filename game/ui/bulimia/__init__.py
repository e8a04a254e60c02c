"""The card game’s screens, in either edition."""
