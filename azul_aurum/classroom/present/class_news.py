"""What a page is told about the class. A pupil's page learns of nobody but those who share its device."""

from urllib.parse import quote

from azul_aurum.classroom.present.room import Room, Tab
from azul_aurum.classroom.present.shared_class import MOST_ON_A_DEVICE
from azul_aurum.core.language import _
from azul_aurum.web.page_widget import Message


def about(room: Room, tab: Tab) -> Message:
    """Return who a tab belongs to, who shares its device, and where the teacher last brought everyone.

    A page loads itself again when `who` changes, so that no click is ever taken for someone else's.
    """
    live = room.live
    if not live:
        return {"who": "owner"}
    member = live.members.get(tab.visitor.id)
    if not member:
        return {"who": f"teacher of {live.id}"}
    device = live.device(tab.caller.device)
    names = [live.members[each].name if each in live.members else _("No name") for each in device.pupils]
    gathering = live.gathering
    lesson = gathering and room.library.find(gathering.lesson, for_pupil=True)
    return {
        "who": f"pupil {member.number} of {live.id}",
        "name": member.name,
        "hasJoined": member.has_joined,
        "sharers": names,
        "current": device.pupils.index(member.id),
        "hasRoom": len(names) < MOST_ON_A_DEVICE,
        "gathering": gathering
        and lesson
        and {"id": gathering.id, "name": lesson.name, "path": quote(lesson.path), "step": gathering.step},
    }
