"""The whole course, live, as files for any web server."""
