"""The web host's Python, which runs under Pyodide for a site and under CPython for `present`."""
