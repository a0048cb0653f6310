"""Start `present` or `play`: read the lessons, open the class, take a port, and say where to find it."""

import socket
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from typing import NamedTuple

from azul_aurum.classroom import network
from azul_aurum.classroom.lessons import Lesson, choose_lessons
from azul_aurum.classroom.runner import Runner
from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, sentences
from azul_aurum.core.text import quoted
from azul_aurum.storage.class_file import CLASS, SETTINGS, Settings

CELL_SECONDS = 120
_USUAL_PORT = 8866


class Options(NamedTuple):
    """What the user asked for. `azul-aurum present --help` explains each option."""

    language: str
    share: bool
    address: str | None
    seats: int
    base: network.Base
    port: str | None
    open_browser: bool
    folder: str | None = None
    lessons: Sequence[str] = ()
    class_name: str | None = None
    new_class: bool = False
    teacher_link: bool = False
    game_to_host: str = ""
    """The game that `azul-aurum play` was given. It is empty for `present`."""


def launch(options: Options) -> None:
    """Serve the lessons until Ctrl+C."""
    # nbformat imports jsonschema, which would spend over a second on this optional checker of web addresses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    with ExitStack() as cleanup:
        # The cells work in an empty folder, well away from the teacher's files.
        folder = cleanup.enter_context(TemporaryDirectory(prefix="azul-aurum-", ignore_cleanup_errors=True))
        runner = cleanup.enter_context(Runner(folder, patience=CELL_SECONDS))
        if not options.game_to_host:
            runner.import_ahead("azul_aurum.classroom.present.recording")
        lessons = choose_lessons(
            options.folder, options.lessons, options.language, shared=options.share, live=True
        )
        if options.share:
            _share(options, lessons, runner, cleanup)
        else:
            _show_alone(options, lessons, runner, cleanup)


def _listen(
    address: str, port: str | None, usual: int, cleanup: ExitStack
) -> tuple[list[socket.socket], int]:
    sockets = [cleanup.enter_context(each) for each in network.listen(address, port, usual=usual)]
    return sockets, sockets[0].getsockname()[1]


def _visitors_address(base: network.Base, address: str, port: int) -> str:
    """Return the address that visitors use. Behind a proxy, also say where the proxy should pass them on to."""
    direct = network.url(address, port, base.path)
    if base.origin:
        print(_("Have the proxy pass its requests on to {address}", address=direct))
    return base.origin + base.path if base.origin else direct


def _show_alone(
    options: Options,
    lessons: Mapping[str, Lesson],
    runner: Runner,
    cleanup: ExitStack,
) -> None:
    # Slow to import, and --help does not need it.
    from azul_aurum.classroom.present.server import Plan, serve

    sockets, port = _listen(network.LOOPBACK, options.port, _USUAL_PORT, cleanup)
    settings = Settings.new("", port)
    url = f"{_visitors_address(options.base, network.LOOPBACK, port)}?token={settings.token}"

    def announce() -> None:
        network.announce(url)
        if options.open_browser:
            network.open_browser(url)

    serve(Plan(lessons, runner, settings, options.base), sockets, announce)


def _share(
    options: Options,
    lessons: Mapping[str, Lesson],
    runner: Runner,
    cleanup: ExitStack,
) -> None:
    from azul_aurum.classroom.present.server import Plan, serve
    from azul_aurum.classroom.present.shared_class import SharedClass
    from azul_aurum.storage.classes import Classes, Tables, explaining_failures
    from azul_aurum.storage.data_folder import data_folder

    address, (shown, *others) = _addresses(options)
    is_class = not options.game_to_host
    # Friends' tables are stored as a class's are, but apart, so that they are not among the teacher's classes.
    classes = Classes(data_folder()) if is_class else Tables(data_folder())
    sockets: list[socket.socket] = []

    def take_port(usual: int) -> tuple[int, str]:
        found, port = _listen(address, options.port, usual or _USUAL_PORT, cleanup)
        sockets.extend(found)
        return port, _visitors_address(options.base, shown, port)

    file, settings, earlier = cleanup.enter_context(
        classes.open_for_teaching(options.class_name, take_port, new=options.new_class)
    )
    with explaining_failures(file.path):
        live = SharedClass(settings.name, file, options.game_to_host)
    live.saver.put(CLASS, SETTINGS, settings.to_text())
    url = f"{settings.address}?token={settings.token}"
    teachers_url = f"{settings.address}teacher?key={settings.teacher_secret}"
    notes = [
        *([_about_class(settings, earlier)] if is_class else []),
        *(_("{file} is damaged, so its class is not listed.", file=path) for path in classes.damaged),
        *(
            _("If they cannot reach it, start again with: {option}", option=f"--address {each}")
            for each in others
        ),
    ]

    def announce() -> None:
        if is_class:
            _invite(url, options.seats, notes, teachers_url if options.teacher_link else "")
        else:
            _invite_friends(url, notes)
        if options.open_browser:
            network.open_browser(teachers_url)

    serve(Plan(lessons, runner, settings, options.base, live, options.seats, url), sockets, announce)


def _addresses(options: Options) -> tuple[str, list[str]]:
    """Return the address to listen on, and those that pupils might reach, the likeliest first."""
    if options.base.origin and not options.address:
        return network.LOOPBACK, [network.LOOPBACK]
    if options.address and options.address not in network.EVERYWHERE:
        return options.address, [options.address]
    if not (found := network.local_addresses()):
        raise InvalidInput(_("This computer is not on a network. Join the others' Wi-Fi, and try again."))
    return options.address or found[0], found


def _about_class(settings: Settings, earlier: Settings | None) -> str:
    """Return a sentence on which class this is. `earlier` has its settings from last time, unless it is new."""
    name = quoted(settings.name)
    if not earlier:
        return _("This is a new class, {name}.", name=name)
    has_moved = earlier.port != settings.port or earlier.address not in ("", settings.address)
    return sentences(
        _("The class {name} carries on. To teach another, add --class and its name.", name=name),
        _("Its address has changed, so pupils must scan the code again.") if has_moved else "",
    )


def _invite(url: str, seats: int, notes: list[str], teachers_url: str) -> None:
    """Print the pupils' QR code and address, some notes, and the teacher's address if it is given."""
    import segno

    segno.make_qr(url).terminal(compact=True, border=2)
    print(_("Pupils on the same network (up to {n}) can scan this code, or go to this address:", n=seats))
    print(f"\n    {url}\n")
    for note in notes:
        print(note)
    if teachers_url:
        print(_("This address is yours alone. It opens the teacher's pages, so do not show it to pupils:"))
        print(f"\n    {teachers_url}\n")
    else:
        print(_("To open the teacher's pages in another browser, start again with --teacher-link."))
    print(_("Keep this window open. To stop, press Ctrl+C here."))


def _invite_friends(url: str, notes: list[str]) -> None:
    """Print the guests' address and QR code, and some notes."""
    import segno

    print(_("Friends on the same Wi-Fi can go to this address, or scan the code:"))
    print(f"\n    {url}\n")
    segno.make_qr(url).terminal(compact=True, border=2)
    for note in notes:
        print(note)
    print(_("Keep this window open. To stop, press Ctrl+C here."))
