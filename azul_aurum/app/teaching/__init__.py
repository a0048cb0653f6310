"""The teacher's widgets: a class's results, from files or live, and the questions that it answers together."""
