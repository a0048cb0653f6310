"""What both games share: the protocol, errors, translation, reading text, and chance. Standard library only."""
