"""Hints and reviews. The values are the strong bot's estimates; the reasons are facts from the rules."""
