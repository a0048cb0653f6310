"""All that runs in a browser: JavaScript, CSS and page templates, and the JSON form of a screen that they read.

`board` draws one screen in every host. `host` adds controls and a link to Python for `present` and a site.
`page` is the lesson page around the widgets.
"""

from pathlib import Path

FRONTEND = Path(__file__).parent
