"""Two pupils on a real JupyterHub, set up as docs/school-server.md says: `python -m benchmarks.hub ENV`.

ENV is a throwaway environment that every user can run, with `pip install jupyterhub .` done in it, and npm's
`configurable-http-proxy` must be on the PATH. Run this as root on Linux: it adds two system users, and removes them.
"""

import csv
import re
import secrets
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.harness import PATIENCE, Visitors, chromium, wait_until

MANUAL = (Path(__file__).parents[1] / "docs/school-server.md").read_text("utf-8").partition("JupyterHub\n")[2]
PUPILS = {
    "aa-pupil-1": SimpleNamespace(answer="4", right="1", hands_in_from="00_in_ten_minutes"),
    "aa-pupil-2": SimpleNamespace(answer="3", right="0", hands_in_from="00_start"),
}
PASSWORD = secrets.token_hex()


def run(*words, **options):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"http://127.0.0.1:{probe.getsockname()[1]}"


@contextmanager
def hub(env, folder):
    """With its own way of logging in, and of starting each user's server."""
    settings = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    (env / "etc/jupyter/jupyter_server_config.py").write_text(settings, "utf-8")
    origin, log = free_address(), folder / "hub.log"
    command = [
        env / "bin/jupyterhub",
        f"--JupyterHub.bind_url={origin}",
        f"--JupyterHub.hub_bind_url={free_address()}",
        f"--ConfigurableHTTPProxy.api_url={free_address()}",
        f"--Spawner.cmd={env}/bin/jupyterhub-singleuser",
        f"--Spawner.http_timeout={PATIENCE}",
        *(f"--Authenticator.allowed_users={name}" for name in PUPILS),
    ]
    with ExitStack() as stack:
        for name in PUPILS:
            run("useradd", "--create-home", "--base-dir", folder, name)
            stack.callback(run, "userdel", name)
            run("chpasswd", input=f"{name}:{PASSWORD}")
        output = stack.enter_context(log.open("wb"))
        process = stack.enter_context(subprocess.Popen(command, cwd=folder, stdout=output, stderr=output))
        stack.callback(process.terminate)
        try:
            wait_until(lambda: "JupyterHub is now running" in log.read_text("utf-8"), "the hub")
            yield origin
        except Exception:
            print(log.read_text("utf-8"))
            raise


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def attend(page, origin, name, pupil, pile):
    page.goto(origin + re.search(r"https://YOUR-HUB(\S+ipynb)", MANUAL)[1])
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    press(page, "No")  # to Jupyter's news
    press(page, "Start")

    # Someone who had the work of the pupil before would have Continue in the greeting's place.
    expect(page.get_by_text("Learn a board game in ten minutes")).to_be_visible()
    page.get_by_role("link", name="Learn", exact=True).first.click()
    page.get_by_role("link", name="Azul in ten minutes About").click()
    expect(page).to_have_url(re.compile(f"/user/{name}/lab/.*/en/azul/00_in_ten_minutes.ipynb"))
    press(page, "Start")
    question = page.locator(".aa-widget", has_text="How many points does this floor cost?").first
    question.get_by_role("textbox").fill(pupil.answer)
    question.get_by_role("textbox").press("Enter")
    expect(question.locator(".aa-message").first).not_to_be_empty()

    page.get_by_role("tab", name=pupil.hands_in_from).click()
    press(page, "Hand in")
    page.get_by_role("textbox", name="Your name").fill(name)
    with page.expect_download() as download:
        press(page, "Download the file")
    download.value.save_as(pile / download.value.suggested_filename)


def main():
    env = Path(sys.argv[1]).absolute()
    expect.set_options(timeout=PATIENCE * 1000)
    with tempfile.TemporaryDirectory() as scratch:
        folder, pile, marks = Path(scratch), Path(scratch, "homework"), Path(scratch, "marks.csv")
        folder.chmod(0o755)
        with hub(env, folder) as origin, chromium() as browser:
            visitors = Visitors(browser, SimpleNamespace(origin=origin))
            for name, pupil in PUPILS.items():
                attend(visitors.new_page(), origin, name, pupil, pile)
                visitors.close()
                for own in ("azul-aurum-lessons", ".local/share/azul-aurum/work.sqlite3"):
                    assert (folder / name / own).owner() == name
                print(f"{name} has lessons and a store of their own, and handed in", flush=True)
        print(run(env / "bin/azul-aurum", "report", pile, "--csv", marks, "--lang", "en"))
        rows = csv.DictReader(marks.read_text("utf-8-sig").splitlines())
        found = {row["Pupil"]: (row["Answers"], row["Right"]) for row in rows}
        assert found == {name: ("1", pupil.right) for name, pupil in PUPILS.items()}, found


if __name__ == "__main__":
    main()
