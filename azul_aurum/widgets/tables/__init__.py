"""The two tables at which whole games are played."""
