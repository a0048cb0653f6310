"""The routes of a live class. All but joining and hearing the news need the teacher's cookie."""

import hmac

from tornado.web import HTTPError

from azul_aurum.classroom.present import pages
from azul_aurum.classroom.present.attendance import Attendance
from azul_aurum.classroom.present.handlers import Guarded
from azul_aurum.classroom.present.visitors import remember_teacher
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import LANGUAGES, speaking
from azul_aurum.core.text import whole_number
from azul_aurum.widgets.hosting import TEACHER


class _InClass(Guarded):
    @property
    def taken(self) -> Attendance:
        if not self.attendance:
            raise HTTPError(404)
        return self.attendance

    @property
    def language(self) -> str:
        given = self.get_argument("lang", "")
        return given if given in LANGUAGES else "en"


class TeacherDoor(_InClass):
    """The secret is exchanged at once for a cookie, so that it never stays in the address bar."""

    def get(self) -> None:
        secret = self.settings["teacher_secret"]
        if not (
            self.attendance and hmac.compare_digest(self.get_argument("key", "").encode(), secret.encode())
        ):
            raise HTTPError(403)
        remember_teacher(self)
        self.redirect(f"{self.base_url}join")


class Name(_InClass):
    def post(self) -> None:
        try:
            with speaking(self.language):
                if self.visitor != TEACHER:
                    self.taken.join(self.visitor, self.get_argument("name", ""))
        except InvalidInput as refusal:
            self.finish({"refusal": str(refusal)})
        else:
            self.finish({})


class Bring(_InClass):
    def post(self) -> None:
        if self.visitor != TEACHER:
            raise HTTPError(403)
        lesson = self.lessons.get(self.get_argument("lesson"))
        try:
            step = whole_number(self.get_argument("step"), 1, len(lesson.steps) if lesson else 0)
        except InvalidInput:
            raise HTTPError(404) from None
        assert lesson
        self.taken.bring(lesson, step)
        self.finish({})


class News(_InClass):
    """Each page keeps asking. It learns nothing of other pupils, nor of any question."""

    def post(self) -> None:
        taken = self.taken
        news: dict[str, object] = {
            "polls": hash(taken.live.orders.value.polls),
            "removed": taken.is_removed(self.visitor),
        }
        if member := taken.live.roll.value.find(self.visitor):
            news["name"] = taken.live.orders.value.name_of(member)
        if call := taken.call:
            twins = (
                each
                for each in self.lessons.values()
                if (each.name, each.language) == (call.lesson.name, self.language)
            )
            news["call"] = {
                "id": call.id,
                "address": f"{pages.address(self.base_url, next(twins, call.lesson))}#{call.step}",
            }
        self.finish(news)
