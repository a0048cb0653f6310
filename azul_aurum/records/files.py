"""Reading and writing our JSON files. A file opens however an editor saved it, and is written whole or not at all."""

import errno
import json
import os
import re
import shutil
import unicodedata
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from azul_aurum.core.errors import InvalidInput, Problems, why
from azul_aurum.core.language import _, sentences
from azul_aurum.core.text import given_twice, mapping_of, no_field, quoted
from azul_aurum.records.other_files import describe_other_file

FORMAT = 2
MAX_BYTES = 1_000_000
_LONGEST_PATH, _LONGEST_NAME = 4096, 255

FilePath = str | os.PathLike[str]


def encode(data: Mapping[str, object]) -> bytes:
    """Write data as JSON with a line for each key, round, answer and step, so that people can read and mend it."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def entry(key: str, value: object) -> str:
        if key in ("rounds", "answers", "steps") and isinstance(value, list) and value:
            return f'  "{key}": [\n' + ",\n".join(f"    {line(item)}" for item in value) + "\n  ]"
        return f"  {line(key)}: {line(value)}"

    return (
        "{\n" + ",\n".join(entry(*item) for item in {"format": FORMAT, **data}.items()) + "\n}\n"
    ).encode()


def read_text(content: bytes) -> str:
    """Return the text of a file that holds a position."""
    _check_sort_and_size(content)
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise _not_unicode(content) from None


def _check_sort_and_size(content: bytes) -> None:
    """Refuse a file that is plainly something else, such as a picture, or that is too large."""
    if sort := describe_other_file(content):
        raise InvalidInput(sentences(_("This is the wrong kind of file."), sort))
    if len(content) > MAX_BYTES:
        raise InvalidInput(_("The file is over 1 MB, far more than a saved game."))


def _not_unicode(content: bytes) -> InvalidInput:
    """Return the error for bytes that are not UTF-8 or UTF-16.

    It advises saving again as UTF-8 only if the file has no control characters, since that helps only with text.
    """
    if re.search(rb"[\x00-\x08]", content):
        return InvalidInput(_("The file is damaged, or is not one of ours: it is not text."))
    return InvalidInput(_("The file is not UTF-8 or UTF-16 text. Save it again as UTF-8."))


def _not_json(error: json.JSONDecodeError) -> InvalidInput:
    """Return the error for text that is not JSON, saying where it breaks."""
    text = error.doc
    if not text.strip():
        return InvalidInput(_("The file is empty."))
    if "{" not in text:
        start = _("It begins with {text}.", text=quoted(text[:100]))
        return InvalidInput(sentences(_("This is the wrong kind of file."), start))
    return InvalidInput(
        _(
            "The file is damaged, or is not one of ours: its JSON breaks at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ),
        _(
            "Look near {text}. JSON allows no comments, no ``` lines and no comma before a closing bracket.",
            text=quoted(text[max(0, error.pos - 15) : error.pos + 15]),
        ),
    )


def decode(content: bytes) -> Mapping[str, object]:
    """Return the data of one of our JSON files. Any other file is refused, with the reason."""
    _check_sort_and_size(content)
    try:
        data = json.loads(content, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        if b"{" not in content:
            raise InvalidInput(_("This is the wrong kind of file.")) from None
        raise _not_unicode(content) from None
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except InvalidInput:
        raise
    except (RecursionError, ValueError):
        data = None
    problems = Problems()
    data = read_keys(data, ["format"], problems) if isinstance(data, dict) else {}
    problems.check()
    if "format" not in data and "nbformat" in data:
        raise InvalidInput(_("This file is a notebook. Open it in JupyterLab."))
    if "format" not in data:
        raise InvalidInput(_("The file is not a saved game, a score sheet or progress: it has no “format”."))
    version = data["format"]
    if isinstance(version, bool) or not re.fullmatch(r"[1-9][0-9]{0,8}(\.0)?", str(version)):
        raise InvalidInput(
            _("The file's format is {value}, which is not a format number.", value=quoted(version))
        )
    if float(str(version)) > FORMAT:
        raise InvalidInput(
            _(
                "The file has format {version}, which is newer than this program. Upgrade azul-aurum to open it.",
                version=version,
            )
        )
    return data


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Make a JSON object's dict, and refuse a key that is given twice with different values."""
    data: dict[str, object] = {}
    for key, value in pairs:
        if data.setdefault(key, value) is not value and data[key] != value:
            raise InvalidInput(given_twice(key))
    return data


def read_keys(
    given: object, known: Sequence[str], problems: Problems, *, only: bool = False
) -> dict[str, object]:
    """Return a mapping with its `known` keys spelt as we spell them, so that none is passed over in silence.

    `"Rules"` is read as `"rules"`, and a near miss such as `"rulse"` is noted as a problem.

    Other keys are kept, unless it may have `only` the known ones.
    """
    ours, read = {_letters(name): name for name in known}, dict[str, object]()
    for key, value in problems.few(list(mapping_of(given).items())):
        letters = _letters(key)
        alike = (other for other in ours if abs(len(other) - len(letters)) <= 1)
        if letters in ours:
            if read.setdefault(ours[letters], value) is not value:
                problems.add(given_twice(ours[letters]))
        elif only:
            problems.add(no_field(key, known))
        elif close := get_close_matches(letters, alike, n=1, cutoff=0.75):
            problems.add(
                _(
                    "The key {key} looks like {known}. Correct it, or remove it.",
                    key=quoted(key),
                    known=quoted(ours[close[0]]),
                )
            )
        else:
            read[str(key)] = value
    return read


def _letters(key: object) -> str:
    """Return a key in lower case and without punctuation, for comparing it with the known keys."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", str(key)[:50])).lower()


def _with_home(path: Path) -> Path:
    """Return the path with a leading `~` or `~name` replaced by that home folder."""
    if not str(path).startswith("~"):
        return path
    first = Path(path.parts[0])
    # Windows makes up a home folder for any name, so see whether it is there.
    with suppress(RuntimeError):
        if first.name == "~" or os.path.isdir(first.expanduser()):  # noqa: PTH112 - this one never raises
            return path.expanduser()
    # `~draft.json` is an ordinary name, as is anything that is there already.
    if not (first.suffix or os.path.lexists(first)):
        raise InvalidInput(_("There is no home folder {name}.", name=quoted(first)))
    return path


def user_path(text: FilePath) -> Path:
    """Return a file or folder as someone typed it, with `~` expanded. It need not exist, but must be able to."""
    if not isinstance(text, str | os.PathLike) or "\0" in str(text):
        raise InvalidInput(_("{value} is not a file name.", value=quoted(text)))
    path = _with_home(Path(text))
    try:
        # Windows would only say that such a file is not there.
        if len(str(path)) > _LONGEST_PATH or any(len(part) > _LONGEST_NAME for part in path.parts):
            raise OSError(errno.ENAMETOOLONG, os.strerror(errno.ENAMETOOLONG))
        path.stat()
    except UnicodeEncodeError:
        raise InvalidInput(_("{value} is not a file name.", value=quoted(text))) from None
    except OSError as error:
        # EINVAL is how Windows refuses a loop of links, or a name with a sign such as ? in it.
        if error.errno in (errno.ELOOP, errno.ENAMETOOLONG, errno.EINVAL):
            raise InvalidInput(
                _("Cannot use {path}: {reason}.", path=quoted(text), reason=why(error))
            ) from None
    return path


def _path(path: FilePath) -> Path:
    if not (file := user_path(path)).name:
        raise InvalidInput(_("{value} is not a file name.", value=quoted(path)))
    return file


def read_file(path: FilePath) -> bytes:
    """Return a file's bytes. It stops one byte past `MAX_BYTES`, which is enough to refuse a file that is too large."""
    try:
        with _path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidInput(_("Cannot read {path}: {reason}.", path=path, reason=why(error))) from None


def write_file(path: FilePath, content: bytes) -> None:
    """Write a file whole or not at all.

    It writes beside the target and then renames, so that a failure leaves any old file as it was.
    """
    target = _path(path).resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InvalidInput(_("Cannot write {path}: {reason}.", path=path, reason=why(error))) from None
