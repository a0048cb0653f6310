"""A cheap phone or an old laptop can freeze for seconds while a lesson loads. Its boards must still work."""

import shutil

from playwright.sync_api import expect

# Holds up each widget's script for longer than anywidget would wait by itself.
DAWDLE = """() => {
  const make = URL.createObjectURL;
  window.stopDawdling = () => (URL.createObjectURL = make);
  URL.createObjectURL = (blob) =>
    make(blob.type === "text/javascript"
      ? new Blob(["await new Promise((resume) => setTimeout(resume, 2500));", blob], { type: blob.type })
      : blob);
}"""


def first_move(page):
    page.locator('[data-spot="1R"]').first.click()
    expect(page.locator(".aa-exercise .aa-message")).to_contain_text("Choose a line for 3 red tiles")


def test_in_jupyterlab(lab):
    # A copy, since another test may have left this move made.
    shutil.copy(lab.folder / "en/00_start.ipynb", lab.folder / "en/slowly.ipynb")
    page = lab.open("en/slowly.ipynb", start=False)
    page.evaluate(DAWDLE)
    lab.start(page)
    first_move(page)
    page.evaluate("void stopDawdling()")
