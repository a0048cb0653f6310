"""A copy of the course, and the edits that a teacher makes to it in JupyterLab."""

import uuid
from contextlib import contextmanager

import nbformat

from azul_aurum.classroom.user_copy import copy_lessons

NEW_QUESTION = 'widgets.predict("azul", "floor", "floor=MRR score=9")'


def copy_course(folder):
    copy_lessons(folder)
    return folder


@contextmanager
def editing(path):
    """Yield a notebook's cells, and save them afterwards."""
    notebook = nbformat.read(path, as_version=4)
    yield notebook.cells
    nbformat.write(notebook, path)


def index_of(cells, step_id):
    return next(index for index, cell in enumerate(cells) if cell.metadata.get("step_id") == step_id)


def new_step(heading, code=NEW_QUESTION):
    """Return the cells of a step that has no tag and no id."""
    return [
        nbformat.v4.new_markdown_cell(f"## {heading}\n\nThink first.", id=str(uuid.uuid4())),
        nbformat.v4.new_code_cell(code, id=str(uuid.uuid4())),
    ]


def insert_before(cells, step_id, new_cells):
    index = index_of(cells, step_id)
    cells[index:index] = new_cells


def cut_step(cells, step_id):
    """Take a step's text and its code out of a notebook, and return them."""
    index = index_of(cells, step_id)
    return [cells.pop(index), cells.pop(index)]


def change_heading(cells, step_id, heading):
    cell = cells[index_of(cells, step_id)]
    cell.source = f"## {heading}\n" + cell.source.partition("\n")[2]
