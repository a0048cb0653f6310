"""What the tutor says during a first game, and when. It sees only what its player's seat may see."""
