"""How the bots play Aurum."""
