"""One widget as a page sees it, on a site or from the class server: events go in, and views and files come out."""

from base64 import b64encode
from typing import Any

from azul_aurum.app.base.actions import File
from azul_aurum.app.base.controller import Event
from azul_aurum.app.base.controls import PictureDownload
from azul_aurum.app.base.screen import Screen
from azul_aurum.app.session import Session
from azul_aurum.draw import svg
from azul_aurum.frontend.page_json import view

Message = dict[str, Any]
"""A request, a reply or a part of one, as JSON data."""


class PageWidget:
    """A `Session` whose events come from a page, and whose screens go back to it as JSON."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._shown: Screen | None = None

    def send(self, event: Event) -> Message:
        """Apply an event. Return any file that it gives, as part of the reply."""
        control = self.session.screen().controls().get(event.control)
        if isinstance(control, PictureDownload):
            # Without matplotlib, the page turns SVG into the other formats.
            return download(File(control.file_name, svg.to_file(control.picture.sheet()), "image/svg+xml"))
        return download(self.session.send(event))

    def screen(self) -> Screen:
        return self.session.screen()

    def view(self, *, only_new_images: bool = False) -> Message:
        """Return the screen as the page's script reads it, with what has moved since the last view."""
        before, self._shown = self._shown, self.screen()
        with self.session.guard():
            return view(self.session, self._shown, before, only_new_images=only_new_images)
        # Drawing failed, and the guard has put the fault in the screen's message. Show that without the picture.
        self._shown = self.screen()._replace(picture=None)
        return view(self.session, self._shown)


def download(file: File | None) -> Message:
    """Return the part of a reply that makes the page download a file, if there is one."""
    if not file:
        return {}
    return {"file": {"name": file.name, "mime": file.mime, "content": b64encode(file.content).decode()}}
