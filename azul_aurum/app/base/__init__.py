"""The parts that every widget is built from: controllers, screens, views and dialogs, Undo, and saved work."""
