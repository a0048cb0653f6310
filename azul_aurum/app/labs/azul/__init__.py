"""Azul's scoring lab, and its part of the score keeper."""
