"""The offline copy: the course as web pages that need no Python and no network."""
