"""What every controller is made of: its screen, its events, Undo, and how its state is stored."""
