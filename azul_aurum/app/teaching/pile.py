"""The files that pupils handed in: which of them are learners, and which are one pupil's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce

from azul_aurum.core.errors import InvalidInput
from azul_aurum.core.language import _
from azul_aurum.teach.learning.learner import Learner, learner_from, merged, plain_name

MOST_FILES = 2000
_SYSTEM_NAMES = re.compile(
    r"\.DS_Store|\._.*|__MACOSX|\.localized|Icon\r|\.Spotlight-V100|\.fseventsd|\.TemporaryItems|\.Trash(es|-\d+)?"
    r"|Thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|~\$.*|\.~lock\..*#"
    r"|\.directory|\.git|\.ipynb_checkpoints|__pycache__",
    re.IGNORECASE,
)


def is_system_name(name: str) -> bool:
    """Return whether a file or folder of this name is one that a computer makes by itself."""
    return bool(_SYSTEM_NAMES.fullmatch(name))


def check_pile(files: int) -> None:
    if files > MOST_FILES:
        raise InvalidInput(_("That is too many files for one report. The limit is {most}.", most=MOST_FILES))


def handed_in(content: bytes) -> Learner:
    """Read a pupil's file. A browser sends a folder that was dropped as an empty file."""
    if not content:
        raise InvalidInput(_("It is empty, or it is a folder, whose files you need instead."))
    return learner_from(content)


def skipping(file: object, cause: InvalidInput) -> str:
    return _("{file} was left out. {cause}", file=file, cause=cause.problems[0])


def once_each(learners: Iterable[Learner]) -> list[Learner]:
    """Join the files that have the same id and the same name. Two names always stay two pupils.

    A file with no name joins the others of its id, unless they have several names.
    """
    files = defaultdict[str, defaultdict[str, list[Learner]]](lambda: defaultdict(list))
    for learner in learners:
        files[learner.id][plain_name(learner.name)].append(learner)
    for by_name in files.values():
        if "" in by_name and len(by_name) == 2:
            by_name[max(by_name)] += by_name.pop("")
    return [_joined(same) for by_name in files.values() for same in by_name.values()]


def _joined(files: list[Learner]) -> Learner:
    """Join one pupil's files. The fullest goes first, since it counts as the latest where answers have no times."""
    files = sorted(files, key=lambda each: (len(each.earlier), len(each.answers), len(each.visits)))
    return reduce(merged, reversed(files))
