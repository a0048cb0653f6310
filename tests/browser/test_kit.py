"""What a teacher takes away: the offline copy, and a worksheet from the guide."""

import subprocess
import sys

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader


def test_the_offline_copy_works_from_a_file_on_a_phone(browser, tmp_path):
    command = [sys.executable, "-m", "azul_aurum", "export", tmp_path, "azul/01", "--lang", "en"]
    subprocess.run(command, check=True)
    with browser.new_context(viewport={"width": 390, "height": 800}, offline=True) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "index.html").as_uri())
        page.get_by_role("link").first.click()
        main, walk = page.locator("#next"), page.locator(".exercise:has(> .walk):visible")
        while not walk.is_visible():
            main.press("Enter")
        page.get_by_role("button", name="Next").press("Enter")
        expect(walk.locator("small:visible")).to_contain_text("Step 2 of")

        question = page.locator(".exercise:has(.good)").first
        while not question.is_visible():
            main.press("Enter")
        expect(question.locator(".good")).to_be_hidden()
        question.get_by_text("Show the answer").click()
        expect(question.locator(".good")).to_be_visible()

        page.wait_for_function(
            "[...document.images].every(image => image.naturalWidth || !image.checkVisibility())"
        )
        assert page.evaluate("document.getElementById('screen').scrollWidth") == 390
        assert [found["id"] for found in Axe().run(page).response["violations"]] == []
        assert all(url.startswith(tmp_path.as_uri()) for url in requests)


def test_the_guide_downloads_a_worksheet(lab):
    page = lab.run('from azul_aurum import classroom\nclassroom.worksheet_maker("aurum", seed=1)')
    page.get_by_label("Paper").select_option(label="US Letter")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert download.value.suggested_filename == "aurum-worksheet-1.pdf"
    assert tuple(PdfReader(download.value.path()).pages[0].mediabox) == (0, 0, 612, 792)
