"""What a user does in a lab's dialogs."""

from azul_aurum.app.base.controller import Event
from azul_aurum.app.base.views import CLOSE_VIEW


def close_dialog(user):
    assert user.screen.dialog
    user.send(Event(CLOSE_VIEW))


def lab_text(user, button="copy"):
    """Return what "As text" would copy. With no such `button`, that is the line itself."""
    user.press("as text")
    assert user.control("copy").text == user.control("text").value
    text = user.control(button if user.offers(button) else "copy").text
    close_dialog(user)
    return text


def paste(user, text):
    user.press("as text")
    user.set("text", text)
