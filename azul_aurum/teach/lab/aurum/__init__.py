"""What the labs work out for Aurum."""
