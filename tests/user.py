"""Someone at a widget, who uses only what its screen offers. Due work is done before each step returns."""

from azul_aurum.app.base.controller import SPOT, Event
from azul_aurum.app.base.controls import Control


class User:
    def __init__(self, widget):
        """`widget` is what a call in `widgets` returned, with the ipywidgets host or without."""
        self.widget = widget
        self.session = getattr(widget, "session", widget)
        self.controller = self.session.controller
        self.downloads = self.session.settle()

    @property
    def screen(self):
        return self.session.screen()

    @property
    def message(self):
        return self.screen.message

    def control(self, name) -> Control:
        return self.screen.controls()[name]

    def offers(self, name):
        return name in self.screen.controls() and self.control(name).enabled

    def click(self, *spots):
        for spot in spots:
            assert spot in self.screen.spots.clickable & self.screen.picture.spots, (
                spot,
                self.screen.spots.clickable,
            )
            self.send(Event(SPOT, spot))

    def press(self, *names):
        for name in names:
            self.set(name, "")

    def set(self, name, value):
        """A menu, field, switch, slider or keypad; or, with bytes, an upload."""
        assert self.offers(name), (name, list(self.screen.controls()))
        self.send(Event(name, value if isinstance(value, bytes) else str(value)))

    def download(self, name):
        self.press(name)
        return self.downloads.pop()

    def send(self, event):
        file = self.session.send(event)
        self.downloads += [*filter(None, [file]), *self.session.settle()]
