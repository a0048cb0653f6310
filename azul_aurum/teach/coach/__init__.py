"""Hints, reviews and puzzles. Values are solved or else estimated; reasons are facts from the rules."""
