"""What the scoring labs and the `score` command work out."""
