"""What the page's script does for the browser host's Python, so that it can run without a browser."""

import json
from base64 import b64decode, b64encode

from azul_aurum.app.base.views import CLOSE_VIEW
from azul_aurum.web.site_host import SiteHost


class Tab:
    """A lesson in a new worker. Tabs that are given the same `stored` are in the same browser."""

    def __init__(self, *cells, stored=None, language="en", path="lesson.ipynb"):
        self.stored = {} if stored is None else stored
        self.lesson = {"id": 1, "path": path, "language": language, "cells": list(cells)}
        self.shares, self.interrupts = [], lambda: False
        self.browser = SiteHost(self.shares.append, lambda: self.interrupts())
        self.place = [len(cells) - 1, 0]

    def ask(self, action, **more):
        request = {"action": action, "lesson": self.lesson, "place": self.place, "stored": self.stored}
        self.reply = json.loads(self.browser.answer(json.dumps(request | more)))
        self.stored |= self.reply["stored"]
        self.view = self.reply.get("view") or getattr(self, "view", None)
        return self

    def send(self, control, value=""):
        given = {"file": b64encode(value).decode()} if isinstance(value, bytes) else {"value": value}
        return self.ask("event", control=control, context=None, address="page#2", number=0, **given)

    def settle(self):
        while self.reply["due"]:
            self.ask("work").ask("finish")
        return self

    def link(self):
        return self.read_dialog("share", "link copy")["text"].removeprefix("page#2&")

    def read_dialog(self, opener, name):
        """Open a dialog, close it again, and return one of its controls."""
        control = self.send(opener).controls[name]
        self.send(CLOSE_VIEW)
        return control

    @property
    def controls(self):
        return {control["name"]: control for row in self.view["rows"].values() for control in row}

    @property
    def message(self):
        return self.view["scene"]["message"]

    @property
    def notice(self):
        """The passing notice, or else the warning about stored work."""
        return (self.controls.get("notice") or self.controls.get("storage warning", {})).get("label", "")

    @property
    def file(self):
        return b64decode(self.reply["file"]["content"])
