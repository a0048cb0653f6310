"""What the labs work out for Azul."""
