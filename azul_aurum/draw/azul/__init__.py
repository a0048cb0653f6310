"""Pictures of Azul."""
