"""A simulated page, which fetches and sends what `frontend/page/present.js` does. The benchmarks use it too."""

import asyncio
import json
import re
import secrets
from contextlib import suppress
from functools import wraps
from urllib.parse import urljoin, urlsplit

import aiohttp

from tests.browser.harness import PATIENCE

_ABOUT = re.compile(r'<script type="application/json" id="lesson">(.*?)</script>')
_FILES = re.compile(r'(?:href|src)(?:="|: ")([^"]*/static/[^"]+)"')
_PARTS = re.compile(r'<section class="step"|<div class="aa-cell">|<div class="aa-place">')


def in_a_loop(test):
    """Lets a test be a coroutine. Every Browser that it made is closed afterwards."""

    @wraps(test)
    def run(*args, **options):
        async def main():
            try:
                async with asyncio.timeout(3 * PATIENCE):
                    await test(*args, **options)
            finally:
                while Browser.made:
                    await Browser.made.pop().close()

        asyncio.run(main())

    return run


class Refused(Exception):
    """The server closed the socket. The argument is the notice that it gave, if any."""


class Browser:
    """One device, with its cookies."""

    made = []  # noqa: RUF012

    def __init__(self, server, cookies=None, origin=None):
        self.server, self.pages, self.cached = server, [], set()
        self.origin = origin or server.origin
        self.root = self.origin + urlsplit(server.url).path
        jar = aiohttp.CookieJar(unsafe=True, quote_cookie=False)
        self.session = aiohttp.ClientSession(cookie_jar=jar, connector=aiohttp.TCPConnector(limit=0))
        self.headers = {"Cookie": cookies} if cookies else {}
        self._six_at_once = asyncio.Semaphore(6)
        self.made.append(self)

    @classmethod
    async def of_teacher(cls, server):
        browser = cls(server)
        assert (await browser.get(server.teachers_url))[0] == 200
        return browser

    async def get(self, address):
        """Return the status and the body."""
        async with (
            self._six_at_once,
            self.session.get(urljoin(self.root, address), headers=self.headers) as response,
        ):
            return response.status, await response.read()

    async def open(self, lesson, step=1, *, name=None, files=False):
        """Open a lesson in a new tab, with the token. With `files`, fetch its scripts and so on too."""
        page = Page(self)
        self.pages.append(page)
        await page.load(f"{lesson}?token={self.server.token}", files=files)
        await page.connect()
        await page.go_to(step)
        if name is not None:
            await page.ask(action="join", name=name)
            await page.until(lambda: page.about["hasJoined"])
        return page

    async def close(self):
        for page in self.pages:
            await page.disconnect()
        await self.session.close()


class Page:
    def __init__(self, browser):
        self.browser, self.id, self.number = browser, secrets.token_hex(8), 0
        self.socket = self._reader = None
        self.about, self.notice, self.on_show = {}, None, []
        self.views, self.files, self.warning = {}, [], ""
        self._replies, self._places, self._heard = {}, {}, asyncio.Event()

    async def load(self, lesson, *, files=False):
        """Fetch a lesson's page, again if need be until its cells have run."""
        self.lesson = {"code": ""}
        while not self.lesson["code"]:
            status, body = await self.browser.get(f"lessons/{lesson}")
            assert status == 200, status
            self.html = body.decode()
            self.lesson = json.loads(_ABOUT.search(self.html)[1])
        self.steps, cell, number = [], -1, 0
        self.step_ids = re.findall(r'<section class="step" data-step="([^"]*)"', self.html)
        for part in _PARTS.findall(self.html):
            if "step" in part:
                self.steps.append([])
            elif "cell" in part:
                cell, number = cell + 1, 0
            else:
                self.steps[-1].append([cell, number])
                number += 1
        wanted = set(_FILES.findall(self.html)) - self.browser.cached if files else set()
        wanted |= {
            each.replace("fonts.css", font) for each in wanted for font in ("latin.woff", "latin-bold.woff")
        }
        self.browser.cached |= wanted
        assert {status for status, _body in await asyncio.gather(*map(self.browser.get, wanted))} <= {200}

    async def connect(self, *, read=True):
        self.about, self.notice = {}, None
        self.socket = await self.browser.session.ws_connect(
            f"{self.browser.root}socket?page={self.id}&lang=en",
            origin=self.browser.origin,
            compress=15,
            max_msg_size=0,
        )
        if read:
            self._reader = asyncio.create_task(self._read(self.socket))
            await self.until(lambda: self.about)

    async def disconnect(self):
        if self.socket:
            with suppress(OSError, TimeoutError):
                await asyncio.wait_for(self.socket.close(), 1)
        if self._reader:
            await self._reader

    async def _read(self, socket):
        notice = ""
        async for message in socket:
            if message.type is not aiohttp.WSMsgType.TEXT:
                break
            data = json.loads(message.data)
            notice = data.get("notice", notice)
            self.about = data.get("about", self.about)
            if "number" in data:
                self._replies[data["number"]] = data
                # Here, and not when the sender wakes, since news that follows the reply must replace it.
                if place := self._places.pop(data["number"], None):
                    self._take(place, data)
            elif "place" in data:
                self._take(data["place"], data)
            self._heard.set()
        if socket is self.socket:
            self.notice = notice
        self._heard.set()

    def _take(self, place, message):
        if "view" in message:
            self.views[tuple(place)], self.warning = message["view"], message["warning"]
        if "file" in message:
            self.files.append(message["file"])

    async def until(self, condition):
        while not (result := condition()):
            if self.notice is not None:
                raise Refused(self.notice)
            self._heard.clear()
            await self._heard.wait()
        return result

    async def is_closed(self):
        """Wait until the server hangs up, and return its notice."""
        with suppress(Refused):
            await self.until(lambda: False)
        return self.notice

    def request(self, **fields):
        self.number += 1
        return {
            "number": self.number,
            "lesson": self.lesson["path"],
            "version": self.lesson["code"],
            **fields,
        }

    async def send(self, request):
        self._places[request["number"]] = request.get("place")
        await self.socket.send_json(request)
        await self.until(lambda: request["number"] in self._replies)
        return self._replies.pop(request["number"])

    async def ask(self, **fields):
        return await self.send(self.request(**fields))

    async def go_to(self, step):
        self.step, self.on_show = step, self.steps[step - 1]
        await self.ask(action="watch", places=self.on_show)
        for place in self.on_show:
            await self.ask(action="show", place=place)

    async def come_back(self):
        """Connect again, as the page does by itself."""
        await self.disconnect()
        await self.connect()
        await self.go_to(self.step)

    def view(self, widget=0):
        return self.views[tuple(self.on_show[widget])]

    def scene(self, widget=0):
        return self.view(widget)["scene"]

    def controls(self, widget=0):
        return {control["name"]: control for row in self.view(widget)["rows"].values() for control in row}

    def spots(self, widget=0):
        return [spot for row in self.scene(widget)["rows"] for panel in row for spot in panel["spots"]]

    def alts(self, widget=0):
        return [panel["alt"] for row in self.scene(widget)["rows"] for panel in row]

    def event(self, control, value="", widget=0):
        context, place = self.scene(widget)["context"], self.on_show[widget]
        return self.request(action="event", place=place, control=control, value=str(value), context=context)

    async def use(self, control, value="", widget=0):
        return await self.send(self.event(control, value, widget))

    async def sit_down(self, name):
        await self.use("name", name)
        await self.use("sit")

    def answering(self, number):
        return self.event(self.scene()["keypad"]["name"], number)

    async def answer(self, number):
        return await self.send(self.answering(number))
