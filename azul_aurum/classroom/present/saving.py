"""Write a class's changes to its file, many at a time, without making the server wait for the disk."""

import asyncio
import sys

from azul_aurum.core.language import _, sentences
from azul_aurum.storage.class_file import ClassFile
from azul_aurum.storage.database import FAILURES, cause_of

_RETRY_SECONDS = 2


class Saver:
    """Keeps each change in memory until the disk has taken it, so a full disk loses nothing once it has room."""

    def __init__(self, file: ClassFile) -> None:
        self._file = file
        self._unsaved: dict[tuple[str, str], str | None] = {}
        self._has_changes = asyncio.Event()
        self._written = asyncio.Condition()
        self._changes = self._changes_tried = 0
        self._is_closing = False
        self.problem = ""
        """Why the last write failed, as a catalogue entry. It is empty while all is well."""

    def put(self, owner: str, key: str, text: str | None) -> None:
        """Store a text, or delete it with None. All that is put before the next `await` is written together."""
        self._unsaved[owner, key] = text
        self._changes += 1
        self._has_changes.set()

    def texts_of(self, owner: str) -> dict[str, str]:
        """Return one owner's texts, saved or not. Raises `database.FAILURES`."""
        unsaved = {key: text for (whose, key), text in self._unsaved.items() if whose == owner}
        return {key: text for key, text in (self._file.texts_of(owner) | unsaved).items() if text is not None}

    def warning(self) -> str:
        """Return what every page should say while the file cannot be written, and otherwise nothing."""
        if not self.problem:
            return ""
        return sentences(
            _("The teacher's computer cannot save the class's work."),
            _(self.problem),
            _("Nothing is lost for as long as the lessons keep running there."),
        )

    async def wait_until_saved(self) -> None:
        """Wait until all that has been put is on the disk, unless there is a `problem`."""
        changes = self._changes
        async with self._written:
            await self._written.wait_for(lambda: self._changes_tried >= changes or self.problem)

    async def keep_saving(self) -> None:
        """Write changes as they come, until `close`. The teacher is told when that stops or starts working."""
        while not self._is_closing:
            await self._has_changes.wait()
            problem = self.problem
            await self._save()
            if self.problem != problem:
                print(self.warning() or _("The class's work is being saved again."), file=sys.stderr)
            if self.problem and not self._is_closing:
                self._has_changes.set()
                await asyncio.sleep(_RETRY_SECONDS)

    async def close(self, saving: asyncio.Task[None]) -> None:
        """End `keep_saving`, and write whatever is left."""
        self._is_closing = True
        self._has_changes.set()
        await saving
        await self._save()
        if self.problem:
            print(
                sentences(_("The class's latest work could not be saved."), _(self.problem)), file=sys.stderr
            )

    async def _save(self) -> None:
        self._has_changes.clear()
        batch, changes = dict(self._unsaved), self._changes
        try:
            await asyncio.to_thread(self._file.write, batch)
        except FAILURES as error:
            self.problem = cause_of(error)
        else:
            self.problem = ""
            for place, text in batch.items():
                if self._unsaved[place] is text:
                    del self._unsaved[place]
        async with self._written:
            self._changes_tried = changes
            self._written.notify_all()
