"""Migrations of stored work from older versions, and what tells one notebook's work from another's."""
