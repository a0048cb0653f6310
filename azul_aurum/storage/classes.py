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
    """A class that was found in the data folder, with its number of pupils."""

    path: Path
    settings: Settings
    pupils: int


class OpenClass(NamedTuple):
    """The class that this process is teaching."""

    file: ClassFile
    settings: Settings
    earlier: Settings | None
    """The settings from the last time that it was taught, or None for a new class."""


TakePort = Callable[[int], tuple[int, str]]
"""A function that starts listening, on the given port if it can, and returns the port and the visitors' address."""


class Classes:
    """All the classes in one data folder."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder, self._folder = data_folder, data_folder / FOLDER
        self.damaged: list[Path] = []
        """The damaged files that the last listing skipped."""
        self._access_errors: list[InvalidInput] = []

    def list_readable(self) -> list[FoundClass]:
        """Return the classes that can be read just now, the most recently taught first."""
        found, self.damaged, self._access_errors = [], [], []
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
                    self._access_errors.append(_cannot_use(path, error))
        return sorted(found, key=lambda each: -each.settings.taught_at)

    def find(self, name: str) -> FoundClass:
        """Return the class with this name, or raise InvalidInput with the names that there are."""
        with self._folder_locked():
            classes = self._list_all()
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
        """Open the named class, or else the last one taught, and lock it for this process.

        A class that does not exist is made. With `new`, an empty class replaces it, and the old one is renamed.
        """
        name = None if name is None else read_name(name)
        with ExitStack() as cleanup:
            with self._folder_locked():
                opened = self._open(name, take_port, cleanup, new=new)
            with closing(opened.file):
                yield opened

    def _open(self, name: str | None, take_port: TakePort, cleanup: ExitStack, *, new: bool) -> OpenClass:
        classes = self._list_all()
        last = next(iter(classes), None)
        found = last if name is None else _find(classes, name)
        # A new class takes the last one's port, so that it can tell pages that are still open to scan the new code.
        usual_port = before.settings.port if (before := found or last) else 0
        if found and not new:
            cleanup.enter_context(self._class_locked(found.path, found.settings))
            file, earlier = ClassFile(found.path), found.settings
            port, address = take_port(usual_port)
        else:
            # The port comes first, so that if it is in use, no class has been made or renamed.
            port, address = take_port(usual_port)
            if found and name:
                self._rename_old(found, classes)
            file, earlier = ClassFile(self._folder / f"{secrets.token_hex(8)}.sqlite3", is_new=True), None
        settings = earlier or Settings.new(
            name or _unused_name(_("Class {date}", date=date.today()), classes)
        )
        settings = settings._replace(
            port=port, address=address, computer=platform.node(), taught_at=time.time()
        )
        with suppress(*FAILURES):  # The server reports a failure to save, and keeps trying.
            file.write({(CLASS, SETTINGS): settings.to_text()})
        if not earlier:
            cleanup.enter_context(self._class_locked(file.path, settings))
        return OpenClass(file, settings, earlier)

    def delete(self, stored: FoundClass) -> None:
        """Delete a class and all of its pupils' work, unless it is being taught."""
        path = stored.path
        try:
            with self._folder_locked():
                with self._class_locked(path, stored.settings):
                    for file in (path, Path(f"{path}-journal")):
                        file.unlink(missing_ok=True)
                path.with_suffix(".lock").unlink(missing_ok=True)
        except OSError as error:
            problem = _("The class {name} could not be deleted.", name=quoted(stored.settings.name))
            raise InvalidInput(sentences(problem, _(cause_of(error)))) from None

    def _list_all(self) -> list[FoundClass]:
        """Return all the classes, after migrating any from release 2.0. Refuse if one cannot be reached."""
        try:
            class_v1.migrate_class(self._data_folder, self._folder)
        except FAILURES as error:
            problem = _("Your class from version 2.0 could not be brought over. Nothing of it has been lost.")
            raise InvalidInput(sentences(problem, _(cause_of(error)))) from None
        classes = self.list_readable()
        if self._access_errors:
            # It may be the very class that is wanted, and a new one of its name would split the pupils' work.
            raise self._access_errors[0]
        return classes

    def _rename_old(self, old: FoundClass, classes: list[FoundClass]) -> None:
        """Give a class another name, so that a new one can have its own."""
        name = _unused_name(_("{name} (until {date})", name=old.settings.name, date=date.today()), classes)
        with (
            explaining_failures(old.path),
            self._class_locked(old.path, old.settings),
            closing(ClassFile(old.path)) as file,
        ):
            file.write({(CLASS, SETTINGS): old.settings._replace(name=name).to_text()})

    @contextmanager
    def _folder_locked(self) -> Iterator[None]:
        """Hold the folder's lock, so that no other process makes, renames or deletes a class meanwhile."""
        with ExitStack() as cleanup:
            with suppress(OSError):  # Where no lock can be made, no class can be either.
                make_private_folder(self._folder)
                cleanup.enter_context(FileLock(self._folder / "classes.lock"))
            yield

    @contextmanager
    def _class_locked(self, path: Path, settings: Settings) -> Iterator[None]:
        """Hold a class's lock, which the system frees even if this process is killed."""
        with ExitStack() as cleanup:
            try:
                cleanup.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
            except Timeout:
                raise InvalidInput(self._describe_use(settings)) from None
            except OSError:
                pass  # Nothing can be written here, so two servers cannot spoil each other's work.
            yield

    def _describe_use(self, settings: Settings) -> str:
        return _(
            "The class {name} is being taught now, at {address} on the computer {computer}. Stop it there first.",
            name=quoted(settings.name),
            address=settings.address,
            computer=quoted(settings.computer),
        )


class Tables(Classes):
    """What `azul-aurum play` stores. It has the form of one class, in a folder of its own."""

    def __init__(self, data_folder: Path) -> None:
        super().__init__(data_folder / "play")

    def _describe_use(self, settings: Settings) -> str:
        return _("A table is open already, at {address}. Stop that one first.", address=settings.address)


def read_name(given: str) -> str:
    """Return a class's name with its spaces tidied, or refuse one that is empty, unprintable or too long."""
    name = " ".join(given.split())
    if not (name and name.isprintable() and len(name) <= MAX_NAME):
        raise InvalidInput(_("A class needs a name of up to {most} letters, such as 3B.", most=MAX_NAME))
    return name


def _find(classes: list[FoundClass], name: str) -> FoundClass | None:
    return next((each for each in classes if tidy(each.settings.name) == tidy(name)), None)


def _unused_name(name: str, classes: list[FoundClass]) -> str:
    """Return the name, with a number added if another class has it."""
    choices = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(choice for choice in choices if not _find(classes, choice))


@contextmanager
def explaining_failures(path: Path) -> Iterator[None]:
    """Turn a failure to use a class's file into a message that says why."""
    try:
        yield
    except FAILURES as error:
        raise _cannot_use(path, error) from None


def _cannot_use(path: Path, error: Exception) -> InvalidInput:
    return InvalidInput(sentences(_("Cannot use the class in {file}.", file=path), _(cause_of(error))))
