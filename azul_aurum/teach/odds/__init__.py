"""Exact chances from a real position, each with an experiment that comes to the same figure."""
