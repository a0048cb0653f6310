"""Any position, set up by clicking or taken from a table, and all that can be asked of it."""
