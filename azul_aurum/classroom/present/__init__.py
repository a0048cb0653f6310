"""`azul-aurum present`: one server process that shows the lessons to one person or to a whole class."""
