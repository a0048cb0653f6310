"""Aurum's trick and round labs, and its part of the score keeper."""
