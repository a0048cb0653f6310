"""Controllers: a screen out, events in, a snapshot, and long work for the host. Standard library only."""
