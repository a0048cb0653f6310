"""For a teacher: a class's overview, from files or live, and the questions that it answers together."""
