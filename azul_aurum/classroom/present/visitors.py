"""Telling visitors apart: the token earns a browser a cookie, and several learners may share that browser."""

from typing import Any, NamedTuple, Self

from jupyter_server.auth import IdentityProvider
from tornado.web import RequestHandler

MOST_LEARNERS = 40  # on one browser
_DAYS = 365  # that a browser stays known after it last opened a lesson
_LEARNER_COOKIE = "azul-aurum-learner"
_TEACHER_COOKIE = "azul-aurum-teacher"


class Browsers(IdentityProvider):
    def __init__(self, token: str, cookies: dict[str, Any], *, shared: bool) -> None:
        super().__init__(
            token=token,
            # Jupyter's own name holds the port, which a class may have to change.
            cookie_name="azul-aurum-class" if shared else "",
            cookie_options={"expires_days": _DAYS, **cookies},
            get_secure_cookie_kwargs={"max_age_days": _DAYS},
        )

    def clear_login_cookie(self, handler: RequestHandler) -> None:
        """Or the answer to a page of an earlier class could wipe the cookie that its browser just earned."""


def _remember(handler: RequestHandler, name: str, value: str) -> None:
    browsers: Browsers = handler.settings["identity_provider"]
    browsers.set_login_cookie(handler, handler.current_user)
    handler.set_signed_cookie(name, value, httponly=True, samesite="Lax", **browsers.cookie_options)


def remember_teacher(handler: RequestHandler) -> None:
    _remember(handler, _TEACHER_COOKIE, "yes")


def is_teacher(handler: RequestHandler) -> bool:
    """Only by the cookie that the teacher's secret earns, and never by where a request comes from."""
    return bool(handler.get_signed_cookie(_TEACHER_COOKIE, max_age_days=_DAYS))


class Pupil(NamedTuple):
    browser: str
    number: int = 1
    known: int = 1  # how many this browser has

    @property
    def id(self) -> str:
        return f"{self.browser}-{self.number}"

    @classmethod
    def of(cls, handler: RequestHandler) -> Self:
        browser = handler.current_user.username
        cookie = handler.get_signed_cookie(_LEARNER_COOKIE, max_age_days=_DAYS) or b""
        owner, *numbers = cookie.decode().split(" ")
        return cls(browser, *map(int, numbers)) if owner == browser else cls(browser)

    @property
    def choices(self) -> range:
        """Those who can take over: the known ones, and a new one while there is room."""
        return range(1, min(self.known + 1, MOST_LEARNERS) + 1)

    def remember(self, handler: RequestHandler) -> None:
        _remember(handler, _LEARNER_COOKIE, " ".join(map(str, self)))
