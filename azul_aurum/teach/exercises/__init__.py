"""Exercises as data: walks, questions, challenges and drills, with the mistakes that they diagnose."""
