"""`azul-aurum`, from the address that it prints to a saved and reopened lesson."""

import json
import signal
import subprocess
import sys
import urllib.error
import urllib.request

import psutil
import pytest
from playwright.sync_api import expect

from azul_aurum import cli
from azul_aurum.classroom.notebooks import WIDGET_VIEW
from tests.browser import harness
from tests.classroom.toys import COUNTER


def test_the_printed_address_opens_the_start_lesson_with_nothing_in_the_way(lab):
    page = lab.new_page()
    page.goto(lab.server.url)
    lab.wait_for_kernel(page)
    expect(page.locator(".lm-DockPanel-tabBar .jp-mod-current")).to_have_text("00_start.ipynb")
    expect(page.locator("#filebrowser")).to_be_hidden()
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)


def test_a_lesson_stays_in_place_at_start_and_keeps_its_pictures_when_saved(lab):
    page = lab.run(COUNTER, *["Counter(400)"] * 6)
    expect(page.get_by_role("button", name="Count 0")).to_have_count(6)
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_in_viewport()
    page.get_by_role("button", name="Count 0").last.click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()

    name = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    assert WIDGET_VIEW not in (lab.folder / name).read_text(encoding="utf-8")
    again = lab.open(name, start=False)
    expect(again.locator(".jp-OutputArea img")).to_have_count(6)


def test_start_waits_for_the_kernel_and_our_own_lessons_need_no_trusting(lab):
    page, held = lab.page_for(), []
    page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    lab.visit(page, "ja/00_start.ipynb")
    page.get_by_role("button", name="スタート", exact=True).click()
    expect(page.locator(".jp-Notebook").get_by_role("status")).to_have_text("準備しています…")
    expect(page.locator(".jp-OutputArea img").first).to_be_visible()
    harness.wait_until(lambda: page.wait_for_timeout(1) or held, "the request for a kernel")[0].continue_()
    expect(page.locator('[data-spot="1R"]').first).to_be_visible()


def test_a_changed_copy_of_our_lesson_is_not_trusted(lab):
    ours = (lab.folder / "en/00_start.ipynb").read_text(encoding="utf-8")
    (lab.folder / "changed.ipynb").write_text(ours.replace("RRRY/BBKW", "RRRR/BBKW"), encoding="utf-8")
    page = lab.open("changed.ipynb", start=False)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".jp-Dialog")).to_contain_text("not trusted")
    page.locator(".jp-Dialog").get_by_role("button", name="Cancel").click()


def test_it_listens_on_loopback_and_needs_the_token(lab_server):
    listening = [c.laddr.ip for c in psutil.Process(lab_server.process.pid).net_connections() if not c.raddr]
    assert listening == ["127.0.0.1"]
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{lab_server.origin}/api/contents")


def test_a_token_can_be_given_by_its_older_name():
    with harness.Server("--ServerApp.token=a b&c") as server:
        assert server.token == "a b&c"
        urllib.request.urlopen(server.url).close()


@pytest.mark.parametrize("option", ["--dri", "--ServerApp.tokn"])
def test_a_mistyped_option_is_refused_before_anything_is_made(option, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["start", option, "mine", "--debug", "--ip=127.0.0.1", "--lang", "en"]) == 2
    assert f"does not know {option}." in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_bad_value_for_jupyterlab_exits_with_2(tmp_path):
    command = [sys.executable, "-m", "azul_aurum", "--no-browser", "--ServerApp.port_retries=many"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=harness.PATIENCE)
    assert done.returncode == 2
    assert "port_retries" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_users_own_jupyter_settings_do_not_get_in_the_way(tmp_path):
    other = tmp_path / "data/kernels/python3/kernel.json"
    other.parent.mkdir(parents=True)
    other.write_text(json.dumps({"argv": ["no-such-python"], "display_name": "Other", "language": "python"}))
    config = {"IdentityProvider": {"token": ""}, "ServerApp": {"root_dir": str(tmp_path)}}
    (tmp_path / "jupyter_server_config.json").write_text(json.dumps(config))
    env = {"JUPYTER_PATH": str(tmp_path / "data"), "JUPYTER_CONFIG_DIR": str(tmp_path)}
    env["JUPYTER_TOKEN"] = "chosen"

    with harness.Server("--dir", tmp_path / "授業", "--ServerApp.base_url=/class/", env=env) as server:
        assert "/class/lab/tree/en/00_start.ipynb?token=chosen" in server.url
        api = f"{server.origin}/class/api"
        urllib.request.urlopen(f"{api}/contents/en/00_start.ipynb?token={server.token}").close()
        urllib.request.urlopen(f"{api}/kernels?token={server.token}", b'{"name": "python3"}').close()
        (kernel,) = psutil.Process(server.process.pid).children()
        assert kernel.cmdline()[0] == server.process.args[0]

        assert server.stop(signal.SIGINT) == 0
        assert not kernel.is_running()
