"""Exploring scores: the scoring labs, the position lab and the score keeper."""
