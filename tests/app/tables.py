"""Tables with a user at them, and what a host could learn from one."""

from azul_aurum import widgets
from tests.user import User

TEAMS = "| hand=B4 C9 bid=B2 gold=G0 G3 | hand=C6 S7 bid=C1 | hand=P3 S4 bid=P5 | hand=Z8 Z2 bid=S1"


def azul_table(*seats, **options):
    return User(widgets.azul_table(seats or ("person", "greedy"), **{"seed": 1, "pace": "instant"} | options))


def aurum_table(*seats, **options):
    seats = seats or ("person", *["greedy"] * 3)
    return User(widgets.aurum_table(seats, **{"seed": 1, "pace": "instant"} | options))


def act(user, rng):
    """Do what the screen invites: click something lit, press the main button, or pick tiles."""
    screen = user.screen
    main = [action.name for action in screen.rows.actions if action.primary]
    if screen.spots.lit:
        user.click(rng.choice(sorted(screen.spots.lit)))
    elif main:
        user.press(main[0])
    else:
        user.click(rng.choice(sorted(spot for spot in screen.spots.clickable if len(spot) == 2)))
    assert user.screen.tone != "bad", user.message


def actions(user):
    return [action.name for action in user.screen.rows.actions if action.enabled]


def played(user):
    return [str(turn.move) for turn in user.widget.record.turns]
