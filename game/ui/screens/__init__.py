"""The screens that belong to no one game, and the bases that each game builds on."""
