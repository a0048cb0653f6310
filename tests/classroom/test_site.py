"""What `azul-aurum site` refuses, and its parts. tests/browser/test_site_pages.py has a whole one."""

import hashlib
import io
import re
import sys
import tarfile
import zipfile

import pytest
from pypdf import PdfReader

from azul_aurum import cli
from azul_aurum.classroom.site import packing, runtime, widget_html

NPM = "bin/npm.cmd" if sys.platform == "win32" else "bin/npm"


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """A folder to work in, on a computer with no npm, no node and an empty cache."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def install_npm(computer, script):
    (program := computer / "npm.py").write_text(script, encoding="utf-8")
    command = f'"{sys.executable}" "{program}"'
    (computer / NPM).write_text(f"@{command}" if sys.platform == "win32" else f"#!/bin/sh\n{command}")
    (computer / NPM).chmod(0o755)


def forge(computer):
    """A copy of Pyodide with the wrong content, in `package`, and an npm that fetches it."""
    (computer / "package").mkdir()
    for name in runtime.SHA256:
        (computer / "package" / name).write_text("forged")
    with tarfile.open(forged := computer / f"pyodide-{runtime.VERSION}.tgz", "w:gz") as archive:
        archive.add("package")
    install_npm(computer, f"import shutil; shutil.copy({str(forged)!r}, '.')")


def refusal(capsys, computer, *words):
    assert cli.main(["site", "out", "en/00", "--lang", "en", *words]) == 2
    assert not (computer / "out").exists()
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "npm is needed.*--pyodide DIR.*--cdn"),
        ("--pyodide absent", "absent.pyodide.mjs.*--pyodide needs the folder"),
        ("--pyodide . --cdn", "not both"),
        ("--port 0", "--port needs --serve"),
        ("chess", "There is no lesson"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(computer, capsys, words, message):
    assert re.search(message, refusal(capsys, computer, *words.split()), re.DOTALL)


def test_a_wrong_hash_is_refused_and_not_cached(computer, capsys):
    forge(computer)
    assert "pyodide.mjs from npm has the wrong hash" in refusal(capsys, computer)
    assert "pyodide.mjs from package has the wrong hash" in refusal(capsys, computer, "--pyodide", "package")
    assert not (computer / "cache").exists()


def test_npms_own_complaint_is_passed_on(computer, capsys):
    install_npm(computer, "raise SystemExit('no network')")
    assert "npm could not fetch Pyodide: no network" in refusal(capsys, computer)


def test_an_existing_folder_is_left_alone(computer, capsys):
    (computer / "out").mkdir()
    (computer / "out/mine.txt").touch()
    assert cli.main(["site", "out", "en/00", "--lang", "en"]) == 2
    assert "out exists already" in capsys.readouterr().err
    assert [file.name for file in (computer / "out").iterdir()] == ["mine.txt"]


def test_the_cache_needs_no_npm_and_is_fetched_again_if_damaged(computer, monkeypatch):
    forge(computer)
    monkeypatch.setattr(
        runtime, "SHA256", dict.fromkeys(runtime.SHA256, hashlib.sha256(b"forged").hexdigest())
    )
    files = runtime.fetch()
    (computer / "cache" / runtime.WASM).write_text("damaged")
    assert runtime.fetch() == files
    (computer / NPM).unlink()
    assert runtime.fetch() == files


def test_without_node_the_sources_are_packed(computer, capsys):
    packed = packing.compiled({packing.PYTHON: packing.sources()})[packing.PYTHON]
    names = zipfile.ZipFile(io.BytesIO(packed)).namelist()
    assert {"azul_aurum/web/site_host.py", "azul_aurum/locale/ja/LC_MESSAGES/azul_aurum.mo"} <= set(names)
    data = [name for name in packing.package_files() if name.startswith(("app/play/", "draw/", "teach/"))]
    assert {f"azul_aurum/{name}" for name in data} <= set(names)
    assert "more slowly" in capsys.readouterr().out


def test_the_worksheet_form_gives_way_to_pdfs(tmp_path, monkeypatch):
    monkeypatch.setattr(widget_html, "LENGTH", 1)
    offered = re.findall('href="../(.*?)"', widget_html.downloads(tmp_path, "../"))
    titles = [PdfReader(tmp_path / name).metadata.title for name in offered]
    assert titles == ["Azul worksheet", "Azul at the table", "Aurum worksheet", "Aurum at the table"]
