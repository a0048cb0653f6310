"""The lesson page, the board script, and the host that runs the course in a browser."""
