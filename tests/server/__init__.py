"""`azul-aurum present`, started as a user starts it, and visited without a browser."""
