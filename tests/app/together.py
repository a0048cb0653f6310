"""Guests at shared tables, with no server. Each is sent its screens just as a page is."""

import json

from azul_aurum import set_language
from azul_aurum.app.base.controller import Progress
from azul_aurum.app.base.storage import Place
from azul_aurum.app.session import Session
from azul_aurum.app.together.controller import TogetherController
from azul_aurum.app.together.lobby import PATIENCE_SECONDS, Lobby
from azul_aurum.storage.in_memory import MemoryStore, TextsInMemory
from azul_aurum.web.page_widget import PageWidget
from tests.user import User


class Guest(User):
    def __init__(self, party, id, language="en", classroom=None):
        set_language(language)
        self.party, self.id, self.memory = party, id, TextsInMemory()
        place = Place("together", "together", self.memory.learner())
        store = MemoryStore(self.memory, "together", "together", 0)
        super().__init__(Session(TogetherController(party.lobby, id, classroom=classroom), store, place))
        self.page = PageWidget(self.session)
        set_language("en")

    def send(self, event):
        super().send(event)
        self.party.tell_everyone()

    def sent(self):
        """Return the text that the page would be sent now."""
        return json.dumps(self.page.view(), ensure_ascii=False)


class Party:
    """A lobby, and the devices that are looking at it. `on_change` is called whenever they have all been told."""

    def __init__(self, game="aurum"):
        self.lobby, self.devices, self.away, self.on_change = Lobby(game), [], set(), lambda: None
        self.lobby.is_here = lambda id: id not in self.away

    @property
    def table(self):
        return self.lobby.tables[1]

    @property
    def game(self):
        return self.table.moment.record.game

    def arrive(self, id, language="en", classroom=None):
        self.devices.append(Guest(self, id, language, classroom))
        return self.devices[-1]

    def seat(self, *names, tutor=False):
        guests = [self.arrive(f"id-of-{name}") for name in names]
        for guest, name in zip(guests, names, strict=True):
            guest.set("name", name)
            guest.press("sit")
            if not tutor:
                guest.set("tutor", "")
        return guests

    def tell_everyone(self):
        for device in self.devices:
            device.session.refresh()
        self.on_change()

    def tick(self, *, patiently=False):
        """Do the table's next piece of work, such as a bot's move or a pause. Return whether there was any."""
        work = self.lobby.due(self.table)
        result = work and work.run and work.run(Progress())
        if not work or (work.seconds(result) == PATIENCE_SECONDS and not patiently):
            return False
        self.lobby.put(work.done(result))
        self.tell_everyone()
        return True

    def settle(self):
        while self.tick():
            pass
