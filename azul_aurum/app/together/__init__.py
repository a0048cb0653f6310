"""Shared tables, at which each person plays from a device of their own. Only the server has them."""
