"""Name the players of a game on screen."""

from collections.abc import Sequence

from azul_aurum.core.language import _, you
from azul_aurum.records.record import PERSON, Record, usual_name


def seat_names(given: Sequence[str], seats: Sequence[str]) -> tuple[str, ...]:
    """Return each seat's name. Without a `given` name, the only person is "You", and the only bot is "Bot"."""
    people = sum(who == PERSON for who in seats)

    def unnamed(seat: int, who: str) -> str:
        if who == PERSON and people == 1:
            return you()
        if who != PERSON and people == len(seats) - 1:
            return _("Bot")
        return usual_name(seat, who)

    return tuple(name or unnamed(seat, seats[seat]) for seat, name in enumerate(given))


def names_in(record: Record) -> tuple[str, ...]:
    """Return the names of a game's players. If it does not say who played, they are all taken to be people."""
    return seat_names(record.given_names, record.seats or (PERSON,) * record.game.players)
