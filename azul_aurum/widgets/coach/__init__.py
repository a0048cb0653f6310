"""Hints and reviews, at the tables and in the replay."""
