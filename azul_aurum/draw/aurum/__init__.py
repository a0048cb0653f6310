"""Pictures of Aurum."""
