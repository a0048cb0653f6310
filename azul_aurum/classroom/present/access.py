"""Who a request comes from. The token earns a browser a signed cookie, and so does the teacher's secret."""

import hashlib
import hmac
import json
import secrets
from typing import NamedTuple

from aiohttp import web

from azul_aurum.classroom.network import Base
from azul_aurum.storage.class_file import Settings

_DAYS = 365
"""How long a browser stays known after it last opened a lesson."""
_EVER = 100 * 365
"""In days. It is the browser that forgets an old cookie, as it does one of ours."""


class Caller(NamedTuple):
    """The browser that a request comes from."""

    device: str
    """A random id."""
    is_teacher: bool = False


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class Access:
    """Checks the token, the teacher's secret and our cookies, and sets the cookies."""

    def __init__(self, settings: Settings, base: Base, name: str) -> None:
        """`name` goes into the cookie's name, since browsers send a cookie to every port of a computer."""
        self._settings, self._base = settings, base
        self._cookie = f"azul-aurum-{name}"

    def known(self, request: web.Request) -> Caller | None:
        """Return the browser that our cookie names, if the request has one."""
        signed, _dot, signature = request.cookies.get(self._cookie, "").rpartition(".")
        device, _dot, role = signed.partition(".")
        return Caller(device, role == "teacher") if _same(signature, self._signature(signed)) else None

    def admitted(self, request: web.Request) -> Caller | None:
        """Return a new browser, if the request has the token."""
        has_token = _same(request.query.get("token", "").strip().lower(), self._settings.token)
        return Caller(secrets.token_hex(16)) if has_token else None

    def has_teachers_secret(self, request: web.Request) -> bool:
        return _same(request.query.get("key", ""), self._settings.teacher_secret)

    def remember(self, caller: Caller, response: web.StreamResponse) -> None:
        signed = f"{caller.device}.{'teacher' if caller.is_teacher else 'pupil'}"
        response.set_cookie(
            self._cookie,
            f"{signed}.{self._signature(signed)}",
            max_age=_DAYS * 86_400,
            path=self._base.path,
            secure=self._base.origin.startswith("https:"),
            httponly=True,
            samesite="Lax",
        )

    def is_from_our_page(self, request: web.Request) -> bool:
        """Say whether a socket comes from one of our own pages. Another site's might bring the cookie too."""
        origin = request.headers.get("Origin", "").lower()
        # A proxy may give its own name for us as the host.
        ours = (self._base.origin, f"http://{request.host.lower()}", f"https://{request.host.lower()}")
        return bool(origin) and origin in ours

    def known_to_version_2(self, request: web.Request) -> tuple[Caller, str] | None:
        """Read the cookies of a class that was brought over. Return the browser, and the id of the pupil at it."""
        if "azul-aurum-class" not in request.cookies:
            return None
        from tornado.web import decode_signed_value  # It signed them, and is slow to import.

        def read(name: str) -> str:
            value = request.cookies.get(name, "").encode(errors="replace")
            return (decode_signed_value(self._settings.cookie_secret, name, value, _EVER) or b"").decode()

        if not (user := read("azul-aurum-class")):
            return None
        device = json.loads(user)["username"]
        owner, number, *_known = read("azul-aurum-learner").split() or (device, "1")
        pupil = f"{device}-{number if owner == device else 1}"
        return Caller(device, bool(read("azul-aurum-teacher"))), pupil

    def _signature(self, text: str) -> str:
        key = self._settings.cookie_secret.encode()
        return hmac.new(key, text.encode(errors="replace"), hashlib.sha256).hexdigest()
