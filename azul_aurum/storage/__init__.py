"""A class's file, migrations of older stored work, and what tells one notebook's work from another's."""
