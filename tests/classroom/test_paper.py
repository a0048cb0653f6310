"""Worksheets and table aids, read back from their PDFs."""

import gettext
import io
import re
import unicodedata

import matplotlib
import pytest
from pypdf import PdfReader

from azul_aurum import __version__, aurum, azul, cli
from azul_aurum.app.base.controller import Event
from azul_aurum.classroom import worksheet_maker
from azul_aurum.classroom.paper import table_aid, worksheet
from azul_aurum.classroom.paper.pages import MARGIN, Block
from azul_aurum.classroom.paper.worksheet import make
from azul_aurum.draw import lettering
from azul_aurum.draw.sketch import Role
from azul_aurum.teach.exercises.making import SYLLABUSES
from azul_aurum.teach.learning.traps import own_targets
from azul_aurum.teach.worksheets import WorksheetPlan
from azul_aurum.widgets.board import BoardWidget

GAMES = ["azul", "aurum"]
JAPANESE = (
    "タイルを「パターンライン」に置き、あふれたものはフロアラインへ（マイナス点）。チェックしましょう！"
)


def questions(game, topics, length, seed, version):
    return WorksheetPlan(game, tuple(topics), length, version + 1, "a4", seed).questions(version)


def squeezed(text):
    """Line breaks and ligatures are the PDF's own affair."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def texts(content):
    return [squeezed(page.extract_text()) for page in PdfReader(io.BytesIO(content)).pages]


@pytest.fixture
def pages(monkeypatch):
    """The pages as they are laid out, without the time that writing them takes."""
    laid = []
    for module in (table_aid, worksheet):
        monkeypatch.setattr(module, "pdf", lambda pages, title: laid.extend(pages))
    return laid


@pytest.mark.parametrize("game", GAMES)
def test_the_key_has_the_working_and_mistakes_and_the_questions_have_neither(game):
    sheet = make(WorksheetPlan(game, (), 10, 1, "a4", 4321))
    pages = texts(sheet.content)
    split = next(n for n, page in enumerate(pages) if "answerkey" in page)
    asked, key = "".join(pages[:split]), "".join(pages[split:])
    assert sheet.guide == [
        f"Questions: pages 1 to {split}.",
        f"Answer key: pages {split + 1} to {len(pages)}.",
    ]
    assert "--seed4321" in key
    assert not re.search("4321|Theanswer|→", asked)
    for number, question in enumerate(questions(game, (), 10, 4321, 0), 1):
        assert squeezed(question.text) in asked
        assert squeezed(f"{number}.{question.show(question.answer)}") in pages[split]
        for told in [step.caption for step in question.working] + [
            s.mistake.name for s in question.wrong_answers
        ]:
            assert squeezed(told) in key


def test_printed_answers_are_the_engines():
    rounds = [question for question in questions("azul", ["rounds"], 4, 2, 0) if question.kind == "round"]
    assert rounds
    for question in rounds:
        assert question.answer == azul.score_round(azul.Board.parse(question.position)).score
    for question in questions("aurum", ["bids"], 4, 2, 0):
        cards = aurum.Cards.parse(re.search(r"bid=(\w+\W\w+)", question.position)[1])
        assert question.answer == max(card.rank for card in cards)


@pytest.mark.parametrize(
    ("game", "topic"), [(game, topic) for game in GAMES for topic in SYLLABUSES[game].topics]
)
def test_a_topic_gets_each_of_its_kinds_of_question_and_no_other(game, topic):
    kinds = {aim.kind for aim in own_targets(game, topic)}
    assert {question.kind for question in questions(game, [topic], len(kinds), 1, 0)} == kinds


def test_versions_ask_the_same_kinds_in_the_courses_order_on_other_positions():
    first, second = (list(questions("aurum", (), 12, 5, version)) for version in range(2))
    kinds = [question.kind for question in first]
    assert (
        kinds
        == [question.kind for question in second]
        == sorted(kinds, key=list(SYLLABUSES["aurum"].kinds).index)
    )
    assert len({(question.kind, question.position) for question in first + second}) == 24


def test_a_seed_gives_the_same_file_whatever_the_users_matplotlib_settings():
    order = WorksheetPlan("aurum", ("bids",), 2, 2, "letter", 1)
    sheet = make(order)
    with matplotlib.rc_context({"savefig.bbox": "tight", "savefig.facecolor": "black", "font.size": 30}):
        assert make(order) == sheet
    assert sheet.guide == ["Version A: page 1.", "Version B: page 2.", "Answer key: pages 3 to 4."]
    assert {tuple(page.mediabox) for page in PdfReader(io.BytesIO(sheet.content)).pages} == {(0, 0, 612, 792)}


@pytest.mark.parametrize(
    "options",
    [
        "aurum --topics bids --versions 2 --lang en",
        f"azul --topics {','.join(SYLLABUSES['azul'].topics)} --seed -{10**18} --paper letter --lang ja",
    ],
)
def test_the_keys_footer_names_the_release_and_makes_the_same_file_again(options, tmp_path):
    first, again = tmp_path / "first.pdf", tmp_path / "again.pdf"
    assert cli.main(["worksheet", *options.split(), "--count", "2", "--out", str(first)]) == 0
    page = PdfReader(first).pages[-1].extract_text()
    assert __version__ in page
    command = re.search(r"azul-aurum\s(.*--lang\s+\w\w)", page, re.DOTALL)[1].split()
    assert cli.main([*command, "--out", str(again)]) == 0
    assert again.read_bytes() == first.read_bytes()


@pytest.mark.parametrize("name", ["~nobody7/sheet.pdf", "x" * 300 + ".pdf"], ids=["home", "long"])
def test_a_file_that_cannot_exist_is_refused(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["aid", "azul", "--out", name]) == 2
    assert list(tmp_path.iterdir()) == []


def test_an_existing_file_is_kept_unless_forced(tmp_path, capsys):
    (path := tmp_path / "mine.pdf").write_text("precious")
    words = ["worksheet", "ＡＵＲＵＭ", "--count", "1", "--lang", "en", "--out", str(path)]
    assert cli.main(words) == 2
    assert "exists already" in capsys.readouterr().err
    assert path.read_text() == "precious"
    assert cli.main([*words, "--force"]) == 0
    assert "Aurumworksheet" in texts(path.read_bytes())[0]


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("azul", ["Factories579", "−1−2−4−6−8−11−14", "rowearns2,acompletecolumn7"]),
        ("aurum", ["onlinerule0645", "boxedrule0633", "Points011122233"]),
    ],
)
def test_an_aid_is_one_page_with_the_rules_numbers(game, facts):
    (page,) = texts(table_aid.table_aid(game, "letter"))
    assert [fact for fact in facts if fact not in page] == []


class Wordy(gettext.NullTranslations):
    """Turns each message into Japanese without spaces, a little wider than the English."""

    def gettext(self, message):
        return re.sub(
            r"(\{\w+\})|[^{}]+", lambda m: m[1] or (JAPANESE * 9)[: len(m[0]) * 2 // 3 + 1], message
        )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("wordy", [False, True])
def test_every_word_is_legible_and_within_the_margins(game, wordy, pages, monkeypatch):
    if wordy:
        monkeypatch.setattr("azul_aurum.core.language._catalogue", lambda language: Wordy())
        # Pictures are cached by language, and these must not be taken for real ones.
        monkeypatch.setattr("azul_aurum.core.language._chosen", "wordy")
    table_aid.table_aid(game, "letter")
    assert len(pages) == 1
    make(WorksheetPlan(game, (), 9, 1, "letter", 3))
    for page in pages:
        runs = [stroke for stroke in page.strokes if stroke.role == Role.PROSE]
        assert runs
        for run in runs:
            right = run.x + lettering.text_width(run.text, run.size, run.bold)
            assert MARGIN - 1 <= run.x <= right <= page.width - MARGIN + 1, run
            assert MARGIN <= run.y <= page.height - MARGIN + 5, run
            assert run.size >= 7.5, run
            assert not page.stand_ins


def test_japanese_wraps_without_starting_a_line_on_a_closing_mark():
    for width in range(90, 300, 7):
        lines = lettering.wrapped(JAPANESE * 2, 12, width)
        assert "".join(lines) == JAPANESE * 2
        assert all(lettering.text_width(line, 12) <= width for line in lines)
        assert not [line for line in lines if line[0] in "、。」）！ーェッょ" or line[-1] in "「（"]


def test_japanese_is_embedded_as_text():
    page = Block(300)
    page.write(f"$3$ {JAPANESE}")
    assert texts(worksheet.pdf([page], "題")) == [squeezed(f"$3${JAPANESE}")]


def test_the_form_downloads_what_was_chosen(monkeypatch):
    form, files = worksheet_maker("azul", seed=9), {}
    monkeypatch.setattr(BoardWidget, "download", lambda board, file: files.update({file.name: file.content}))
    form.deliver(Event("topics", "floor"))
    form.deliver(Event("game", "aurum"))
    assert form.screen.controls()["topics"].value == ""
    for event in (Event("topics", "bids"), Event("length", "4"), Event("worksheet")):
        form.deliver(event)
    plan = WorksheetPlan("aurum", ("bids",), 4, 1, "a4", 9)
    assert files == {"aurum-worksheet-9.pdf": make(plan).content}
    assert "Questions: page 1." in form.screen.message
    form.deliver(Event("aid"))
    assert "Aurumatthetable" in texts(files["aurum-aid.pdf"])[0]
