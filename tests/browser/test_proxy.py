"""`present --base-url`, seen only through a relay at another address."""

import re
from types import SimpleNamespace

import segno
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.relay import Relay
from tests.server.lessons import write_lessons


def use_through(audience, base):
    """Also for trying a real proxy by hand."""
    teacher, asked = audience.teacher(ignore_https_errors=True), []
    assert teacher.url == f"{base}join"
    assert audience.server.url == f"{base}?token={audience.server.token}"
    code = segno.make_qr(audience.server.url).svg_data_uri(border=2, light="white")
    expect(teacher.locator("img.code")).to_have_attribute("src", code)
    expect(teacher.get_by_role("link", name="Begin")).to_have_js_property("href", base)
    teacher.close()

    pupil = audience.new_page(ignore_https_errors=True)
    pupil.on("request", lambda request: asked.append(request.url))
    pupil.goto(audience.server.url)
    pupil.get_by_role("button", name="Join").click()
    expect(pupil.locator("#joining")).to_be_hidden()
    pupil.get_by_role("button", name="Continue").click()
    pupil.get_by_label("Your answer").fill("4")
    pupil.keyboard.press("Enter")
    expect(pupil.locator(".aa-good")).to_be_visible()

    asked += pupil.locator("a[href]").evaluate_all("all => all.map(link => link.href)")
    ours = [url for url in asked if url.startswith(audience.server.origin)]
    assert [url for url in ours if not url.startswith(base)] == []
    cookies = [cookie for page in (teacher, pupil) for cookie in page.context.cookies()]
    assert {(each["path"], each["secure"]) for each in cookies} == {
        ("/school/azul/", base.startswith("https"))
    }


def test_every_address_and_cookie_is_under_the_base(browser, tmp_path):
    with Relay(SimpleNamespace(port=0)) as relay:
        options = (
            "--dir",
            write_lessons(tmp_path),
            "--share",
            "--teacher-link",
            "--base-url",
            f"{relay.origin}/school/azul",
        )
        with harness.presenting(browser, *options) as audience:
            relay.target = int(
                re.search(r"on to http://127.0.0.1:(\d+)/school/azul/\n", audience.server.output)[1]
            )
            use_through(audience, f"{relay.origin}/school/azul/")
