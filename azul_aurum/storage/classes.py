"""The classes in a data folder: listing them, choosing one to teach, and deleting one."""

import platform
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _, either, sentences
from azul_aurum.core.text import quoted, tidy
from azul_aurum.storage.class_file import CLASS, SETTINGS, ClassFile, Settings, make_private_folder
from azul_aurum.storage.database import FAILURES, cause_of, is_damage
from azul_aurum.storage.migrations import class_v1

FOLDER = "classes"
MAX_NAME = 100


class FoundClass(NamedTuple):
    path: Path
    settings: Settings
    pupils: int


class OpenClass(NamedTuple):
    file: ClassFile
    settings: Settings
    earlier: Settings | None
    """How it was when it was last taught. None for a new class."""


TakePort = Callable[[int], tuple[int, str]]
"""Starts listening, on the given port if it can. It returns the port that it got, and the address for visitors."""


class Classes:
    def __init__(self, data_folder: Path) -> None:
        self._data_folder, self._folder = data_folder, data_folder / FOLDER
        self.damaged: list[Path] = []
        """The files that the last listing passed over."""
        self._out_of_reach: list[InvalidInput] = []

    def list_readable(self) -> list[FoundClass]:
        """Return the classes that can be read just now, the one that was taught last first."""
        found, self.damaged, self._out_of_reach = [], [], []
        for path in self._folder.glob("*.sqlite3"):
            try:
                with closing(ClassFile(path)) as file:
                    texts = file.texts_of(CLASS)
                if texts:
                    pupils = sum(key.startswith("pupil ") for key in texts)
                    found.append(FoundClass(path, Settings.from_text(texts[SETTINGS]), pupils))
            except (ValueError, KeyError, TypeError):
                self.damaged.append(path)
            except FAILURES as error:
                if is_damage(error):
                    self.damaged.append(path)
                else:
                    self._out_of_reach.append(_unreadable(path, error))
        return sorted(found, key=lambda each: -each.settings.taught_at)

    def find(self, name: str) -> FoundClass:
        """Return the class with this name, or raise InvalidInput with the names that there are."""
        with self._alone():
            classes = self._brought_up_to_date()
        if found := _find(classes, read_name(name)):
            return found
        names = either(quoted(each.settings.name) for each in classes)
        raise InvalidInput(
            _("There is no class {name}. Choose {names}.", name=quoted(name), names=names)
            if classes
            else _("There is no class {name}. This computer has no classes yet.", name=quoted(name))
        )

    @contextmanager
    def open_for_teaching(self, name: str | None, take_port: TakePort, *, new: bool) -> Iterator[OpenClass]:
        """Keep a class to this process: the one named, or else the last. With `new`, an empty one replaces it."""
        name = None if name is None else read_name(name)
        with ExitStack() as held:
            with self._alone():
                opened = self._open(name, take_port, held, new=new)
            with closing(opened.file):
                yield opened

    def _open(self, name: str | None, take_port: TakePort, held: ExitStack, *, new: bool) -> OpenClass:
        classes = self._brought_up_to_date()
        last = next(iter(classes), None)
        found = last if name is None else _find(classes, name)
        # On the port of the class before, a new class can tell that one's pages to scan the new code.
        usual_port = before.settings.port if (before := found or last) else 0
        if found and not new:
            held.enter_context(self._claimed(found.path, found.settings))
            file, earlier = ClassFile(found.path), found.settings
            port, address = take_port(usual_port)
        else:
            # The port comes first, so that if it is in use, no class has been made or renamed.
            port, address = take_port(usual_port)
            if found and name:
                self._retire(found, classes)
            file, earlier = ClassFile(self._folder / f"{secrets.token_hex(8)}.sqlite3", is_new=True), None
        settings = earlier or Settings.new(name or _unused(_("Class {date}", date=date.today()), classes))
        settings = settings._replace(
            port=port, address=address, computer=platform.node(), taught_at=time.time()
        )
        with suppress(*FAILURES):  # The server says so, and goes on trying.
            file.write({(CLASS, SETTINGS): settings.to_text()})
        if not earlier:
            held.enter_context(self._claimed(file.path, settings))
        return OpenClass(file, settings, earlier)

    def delete(self, stored: FoundClass) -> None:
        """Delete a class and all of its pupils' work, unless it is being taught."""
        path = stored.path
        try:
            with self._alone():
                with self._claimed(path, stored.settings):
                    for file in (path, Path(f"{path}-journal")):
                        file.unlink(missing_ok=True)
                path.with_suffix(".lock").unlink(missing_ok=True)
        except OSError as error:
            problem = _("The class {name} could not be deleted.", name=quoted(stored.settings.name))
            raise InvalidInput(sentences(problem, _(cause_of(error)))) from None

    def _brought_up_to_date(self) -> list[FoundClass]:
        try:
            class_v1.migrate_class(self._data_folder, self._folder)
        except FAILURES as error:
            problem = _("Your class from version 2.0 could not be brought over. Nothing of it has been lost.")
            raise InvalidInput(sentences(problem, _(cause_of(error)))) from None
        classes = self.list_readable()
        if self._out_of_reach:
            # It may be the very class that is wanted, and a new one of its name would split the pupils' work.
            raise self._out_of_reach[0]
        return classes

    def _retire(self, old: FoundClass, classes: list[FoundClass]) -> None:
        """Give a class another name, so that a new one can have its own."""
        name = _unused(_("{name} (until {date})", name=old.settings.name, date=date.today()), classes)
        with (
            explaining_failures(old.path),
            self._claimed(old.path, old.settings),
            closing(ClassFile(old.path)) as file,
        ):
            file.write({(CLASS, SETTINGS): old.settings._replace(name=name).to_text()})

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Wait while another process is making, renaming or deleting a class."""
        with ExitStack() as held:
            with suppress(OSError):  # Where no lock can be made, no class can be either.
                make_private_folder(self._folder)
                held.enter_context(FileLock(self._folder / "classes.lock"))
            yield

    @contextmanager
    def _claimed(self, path: Path, settings: Settings) -> Iterator[None]:
        """Hold a class's lock, which the system frees even if this process is killed."""
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
            except Timeout:
                raise InvalidInput(
                    _(
                        "The class {name} is being taught now, at {address} on the computer {computer}. "
                        "Stop it there first.",
                        name=quoted(settings.name),
                        address=settings.address,
                        computer=quoted(settings.computer),
                    )
                ) from None
            except OSError:
                pass  # Nothing can be written here, so two servers cannot spoil each other's work.
            yield


def read_name(given: str) -> str:
    name = " ".join(given.split())
    if not (name and name.isprintable() and len(name) <= MAX_NAME):
        raise InvalidInput(_("A class needs a name of up to {most} letters, such as 3B.", most=MAX_NAME))
    return name


def _find(classes: list[FoundClass], name: str) -> FoundClass | None:
    return next((each for each in classes if tidy(each.settings.name) == tidy(name)), None)


def _unused(name: str, classes: list[FoundClass]) -> str:
    choices = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(choice for choice in choices if not _find(classes, choice))


@contextmanager
def explaining_failures(path: Path) -> Iterator[None]:
    """Turn a failure to use a class's file into a message that says why."""
    try:
        yield
    except FAILURES as error:
        raise _unreadable(path, error) from None


def _unreadable(path: Path, error: Exception) -> InvalidInput:
    return InvalidInput(sentences(_("Cannot use the class in {file}.", file=path), _(cause_of(error))))
