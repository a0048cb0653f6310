"""Homework: Hand in, and the report on a pile of files, in a terminal and in the form."""

import csv
import json
from base64 import b64encode
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from azul_aurum import classroom, cli, load, teach, widgets
from azul_aurum.app.base.controller import Event
from azul_aurum.app.course import contents
from azul_aurum.app.teaching import overview
from azul_aurum.records.files import MAX_BYTES
from azul_aurum.teach.learning.progress import Recorded, Visit
from tests.app.devices import Device
from tests.games import DATA
from tests.user import User

RUN, LAST = contents.step("azul/03", "a-run"), contents.step("azul/03", "recap-and-practice")


def flat_floor(name, count=4):
    learner = teach.Learner(name)
    for floor in ("MBB", "RRKW", "BBYYR", "MKKWWB")[:count]:
        learner = learner.answer(teach.question("azul", "floor", f"floor={floor} score=20"), len(floor))
    return learner


@pytest.fixture
def report(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pile").mkdir()

    def report(*learners, words=("pile", "--csv", "marks.csv", "--html", "--steps"), status=0):
        for number, learner in enumerate(learners):
            learner.save(f"pile/{number}.json")
        assert cli.main(["report", *words, "--lang", "en"]) == status
        return capsys.readouterr()

    return report


def marks():
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        return list(csv.DictReader(file))


def drop(user, files):
    user.set("add", json.dumps([[name, b64encode(file).decode()] for name, file in files.items()]).encode())


def test_hand_in_is_at_a_lessons_end_and_gives_a_named_file_that_the_report_reads(report, tmp_path):
    device = Device()
    (pupil := device.step(RUN)).attempt(rightly=False)
    assert not pupil.offers("hand in")
    assert device.progress().offers("hand in")
    drill = device.step(LAST)
    drill.press("hand in")
    drill.press("hand in file")
    assert not drill.downloads
    assert "Type your name first" in drill.screen.dialog.message
    drill.set("hand in name", "山田 花子")
    file = drill.download("hand in file")
    assert file.name.startswith("山田-花子-azul-aurum-")
    (tmp_path / "pile" / file.name).write_bytes(file.content)
    assert load(tmp_path / "pile" / file.name) == device.learner
    report()
    (row,) = marks()
    assert (row["Pupil"], row["Answers"], row["Right"]) == ("山田 花子", "1", "0")
    assert row["Azul: the wall and scoring, 3: A run"] == "wrong"
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_one_learner_counts_once_and_two_with_one_name_stay_two(report):
    ann, other = flat_floor("Ann"), flat_floor("Ann", 1)
    out = report(ann, other, replace(ann, name="", answers=ann.answers[:2], times=ann.times[:2]), ann).out
    assert sorted((row["Id"], row["Answers"]) for row in marks()) == sorted([(ann.id, "4"), (other.id, "1")])
    assert f"Ann ({ann.id[:4]})" in out
    assert "One point a floor tile (pupils: 1). Taught in: Paying for the floor" in out


def test_an_id_gets_an_apostrophe_only_if_it_reads_as_a_number(report):
    ids = "7660e508d90243f788f7638a10e899f3", "1" * 30 + "e5"
    report(*(replace(flat_floor(name), id=id) for name, id in zip("AB", ids, strict=True)))
    assert [row["Id"] for row in marks()] == [ids[0], f"'{ids[1]}"]


def test_answers_are_marked_again_but_a_teachers_own_as_recorded(report):
    learner = flat_floor("Ann", 1)
    forged = Visit(RUN.lesson, contents.identity_of(RUN.widgets[0]), "mastered", True, learner.answers[0])
    own = Visit("mine.ipynb", "ask 1", "mastered", True, recorded=Recorded("Who starts?", "Me", True))
    report(replace(learner, visits=(forged, own)))
    (row,) = marks()
    assert (row["Answers"], row["Right"]) == ("2", "1")
    assert (row["Azul: the wall and scoring, 3: A run"], row["mine, 1: Who starts?"]) == (
        "wrong, then right",
        "right",
    )


def test_the_steps_of_a_teachers_own_lesson_come_in_the_order_that_most_took(report):
    walk, puzzle, drill = (
        Visit("mine.ipynb", f"{call} f", "tried") for call in ("walk", "challenge", "drill")
    )
    orders = {"Ann": (puzzle, drill, walk), "Bo": (walk, puzzle, drill), "Cy": (walk, puzzle), "Di": (walk,)}
    report(*(teach.Learner(name, visits=visits) for name, visits in orders.items()))
    assert list(marks()[0])[-3:] == ["Id", "mine, 1: A challenge", "mine, 2: A drill"]


def test_a_file_whose_answers_were_edited_is_diagnosed_afresh(report, tmp_path):
    data = json.loads(flat_floor("Ann").to_bytes())
    assert data["weighed"]["mistakes"] == ["flat-floor"]
    del data["answers"][1:]
    (tmp_path / "pile/ann.json").write_text(json.dumps(data))
    report()
    assert marks()[0]["Mistakes"] == ""


def test_damaged_and_foreign_files_are_named_and_skipped(report, tmp_path):
    bad = {
        "cut.json": flat_floor("Bo").to_bytes()[:90],
        "game.json": (DATA / "azul_game_format_1.json").read_bytes(),
        "photo.jpg": b"\xff\xd8\xff\xe0",
        "empty.json": b"",
        "all.zip": b"PK\3\4 Ann.json",
        "huge.json": b" " * (MAX_BYTES + 1),
    }
    for name, content in bad.items():
        (tmp_path / "pile" / name).write_bytes(content)
    said = report(flat_floor("Ann"))
    page = (tmp_path / "class-report.html").read_text(encoding="utf-8")
    assert all(f"{name} was left out" in said.err and name in page for name in bad)
    assert [row["Pupil"] for row in marks()] == ["Ann"]
    assert "photo.jpg was left out. This is the wrong kind of file. It is a picture." in said.err
    assert "all.zip was left out. This is the wrong kind of file. It is a zip file." in said.err
    assert "cut.json was left out. The file is damaged" in said.err
    assert "no pupil's file" in report(words=["pile/cut.json", "missing"], status=2).err


def test_the_systems_reasons_are_translated(tmp_path, capsys):
    assert cli.main(["report", str(tmp_path / "missing"), "--lang", "ja"]) == 2
    assert "そのファイルやフォルダーはありません" in capsys.readouterr().err


def test_names_stay_text(report, tmp_path):
    names = [
        "=1+1",
        "+cmd|x",
        "@SUM(A1)",
        "＝A1",
        "007",
        '<img src=x onerror="a">',
        'a,"b"',
        "\x1b]0;x\x07Di",
    ]
    own = Visit("=own.ipynb", "ask 1", "tried", True, recorded=Recorded("<b>?", "x", False))
    out = report(*(replace(teach.Learner(name), visits=(own,)) for name in names)).out
    assert not {"\x1b", "\x07"} & set(out)
    assert {row["Pupil"] for row in marks()} >= {*(f"'{name}" for name in names[:5]), *names[5:7]}
    assert list(marks()[0])[-1] == "'=own, 1: <b>?"
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, _attributes: tags.append(tag)
    parser.feed((tmp_path / "class-report.html").read_text(encoding="utf-8"))
    assert "table" in tags
    assert not {"img", "b", "script"} & set(tags)


def test_the_report_never_writes_over_a_pupils_file(report, tmp_path):
    learner = flat_floor("Ann")
    assert "is a pupil's file" in report(learner, words=["pile", "--csv", "pile/0.json"], status=2).err
    assert load(tmp_path / "pile/0.json") == learner


def test_the_form_gives_what_the_command_does(report, tmp_path):
    ann, bo = flat_floor("Ann"), flat_floor("Bo", 1)
    report(ann, bo)
    user = User(widgets.report())
    assert not user.offers("csv")
    drop(user, {"a.json": ann.to_bytes(), "notes.txt": b"Hello", ".DS_Store": b"\0"})
    user.send(Event("add"))  # In Jupyter, Choose files is pressed before it brings any.
    drop(user, {"b.json": bo.to_bytes(), "c": ann.to_bytes()})
    assert user.message.splitlines() == [
        "Pupils: 2",
        "“notes.txt” was left out. This is the wrong kind of file. It begins with “Hello”.",
    ]
    assert user.download("csv").content == (tmp_path / "marks.csv").read_bytes()
    assert user.control("common 0").heading == "Paying for the floor"


def test_the_form_counts_the_files_that_it_has_no_room_to_name():
    user = User(widgets.report())
    drop(user, {"ann.json": flat_floor("Ann").to_bytes()} | {f"{n}.pdf": b"%PDF-1.7" for n in range(60)})
    assert user.message.endswith("Other files left out: 50. The downloaded report names them.")
    assert user.download("page").content.count(b"It is a PDF.") == 60


def test_one_progress_under_two_names_shows_both_and_says_so(report, tmp_path):
    ann = flat_floor("Ann", 1)
    bo = replace(ann.answer(teach.question("azul", "floor", "floor=M score=5"), 1), name="Bo")
    warning = "Ann and Bo handed in the same progress"
    assert warning in report(ann, replace(bo, name="bo"), bo, flat_floor("Cy")).out
    rows = [(row["Pupil"].title(), row["Answers"], warning in row["Note"]) for row in marks()]
    assert rows == [("Ann", "1", True), ("Bo", "2", True), ("Cy", "4", False)]
    assert warning in (tmp_path / "class-report.html").read_text(encoding="utf-8")
    with pytest.warns(UserWarning, match=warning):
        assert len(classroom.class_report("pile").rows) == 3
    user = User(widgets.report())
    for learner in (ann, bo):
        drop(user, {"file.json": learner.to_bytes()})
    assert user.message.startswith(f"Pupils: 2\n{warning}")


def test_only_a_computers_own_files_are_skipped_quietly(report, tmp_path):
    pupils = ["__star__-azul-aurum.json", ".dot.json", "__late/a.json", ".week 2/b.json", "._odd.json"]
    quiet = [".DS_Store", "._a.json", "Thumbs.db", "desktop.ini", "__MACOSX/x", ".ipynb_checkpoints/a.json"]
    for name in (*pupils, *quiet, ".notes"):
        (path := tmp_path / "pile" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(flat_floor(name).to_bytes() if name in pupils else b"\0\5\26\7")
    (line,) = report().err.splitlines()
    assert ".notes was left out" in line
    assert {row["Pupil"] for row in marks()} == set(pupils)


@pytest.mark.parametrize("name", ["marks.csv", "class-report.html"])
def test_an_existing_file_is_replaced_only_with_force(report, tmp_path, name):
    (tmp_path / name).write_text("My own marks")
    assert "add --force" in report(flat_floor("Ann"), status=2).err
    assert [(path.name, path.read_text()) for path in tmp_path.glob("*.*")] == [(name, "My own marks")]
    assert not report(words=[".", "--csv", "marks.csv", "--html", "--force"]).err
    assert "Ann" in (tmp_path / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("other", ["out", "pile/../out", "OUT"])
def test_one_path_for_both_outputs_is_refused(report, tmp_path, other):
    words = ["pile", "--csv", "out", "--html", other, "--force"]
    assert "the same file" in report(flat_floor("Ann"), words=words, status=2).err
    assert not (tmp_path / "out").exists()


def test_only_names_that_a_spreadsheet_would_convert_get_an_apostrophe(report):
    converted = ["1e5", "1E-5", "Mar 1", "1 March", "sept 2", "TRUE", "false", "3 PM", "1a", "#N/A", "$5"]
    converted += ["3月1日", "令和5年3月1日", "R5.3.1", "１２３", "2020-03-01T10:00", "1. Mai", "50%"]
    ordinary = ["May", "Otter 2", "Mark 2", "Bo 2", "3B Ann", "山田 2", "True Blue", "O'Neil", "Ann;=1+1"]
    report(*map(teach.Learner, converted + ordinary))
    assert {row["Pupil"] for row in marks()} == {*(f"'{name}" for name in converted), *ordinary}


def test_a_long_lesson_has_all_its_columns_or_the_report_says_so(report, monkeypatch):
    visits = tuple(Visit("mine.ipynb", f"ask {number:04x}", "mastered") for number in range(70))
    report(teach.Learner("Ann", visits=visits))
    assert list(marks()[0].values()).count("right") == 70
    monkeypatch.setattr(overview, "MOST_COLUMNS", 60)
    assert "Only the first 60 steps of mine are shown." in report(words=["pile"]).out


def test_totals_go_past_500_and_the_report_says_when_an_old_file_may_have_lost_some(report):
    old = [load(DATA / "learners_1" / name) for name in ("mended.json", "mistaken.json")]
    assert "the totals may be too low for Ann." in report(*old, flat_floor("Bo")).out
    assert [(row["Answers"], row["Right"]) for row in marks()] == [("600", "596"), ("4", "0")]
    assert not marks()[0]["Mistakes"]
