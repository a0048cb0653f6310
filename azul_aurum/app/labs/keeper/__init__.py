"""The score keeper, for people at a real table. `controller.py` chooses which of its pages is on show."""
