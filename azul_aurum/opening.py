"""The public `load` function. It lies outside the layered packages, since a file may hold a game or a learner."""

from typing import TYPE_CHECKING

from azul_aurum.records import Record, ScoreSheet
from azul_aurum.records.files import FilePath, read_file
from azul_aurum.records.loading import LEARNER, from_data, read_kind, with_warnings

if TYPE_CHECKING:
    from azul_aurum.teach.learning.learner import Learner


def load(path: FilePath) -> "Record | ScoreSheet | Learner":
    """Open the file at `path`: a `Record`, whose every move is checked, a `ScoreSheet` or a `teach.Learner`.

    >>> Record.start(azul.Game.new(), names=["Ann", "Bo"]).save("game.json")
    >>> load("game.json").names
    ('Ann', 'Bo')
    """
    kind, data = read_kind(read_file(path))
    if kind != LEARNER:
        return with_warnings(from_data(kind, data))
    # Imported here so that opening a game does not load the exercises.
    from azul_aurum.teach.learning.learner import cache_beliefs, read_learner

    return cache_beliefs(read_learner(data))
