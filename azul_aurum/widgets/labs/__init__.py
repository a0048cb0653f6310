"""The scoring labs and the score keeper."""
