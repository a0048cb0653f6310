"""The browser host, in a site. Python takes seconds to start, so each test is one long visit."""

import io
from itertools import islice

import pypdf
import pytest
from PIL import Image
from playwright.sync_api import expect

from azul_aurum import Record, azul
from azul_aurum.app.base.abilities import is_exercise
from azul_aurum.app.play.games import parts_of
from azul_aurum.records.loading import from_bytes
from tests.browser.test_labs import (
    choose,
    close_dialog,
    download,
    more,
    press,
    save_picture,
    says,
    text_field,
)
from tests.browser.test_site_storage import refuse_storage
from tests.browser.twin import WIDGET, follow, go_to, twin_course
from tests.games import DATA

PLAY, LAB = "en/azul/06_play", "en/azul/07_scoring_lab"


@pytest.fixture
def course():
    with twin_course() as course:
        yield course


def test_both_ten_minute_lessons_a_table_and_a_lab_are_worked_offline_on_one_python(site, course):
    page = site.open("en/azul/00_in_ten_minutes", width=390, height=664)
    site.wait_until_kept(page)
    site.server.down, [worker] = True, page.workers
    for lesson in ("en/azul/00_in_ten_minutes", "en/aurum/00_in_ten_minutes"):
        follow(page, lesson)
        for twin in course.steps(page, lesson):
            twin.master()
            assert twin.screen.tone == "good" or twin.only_watches or not is_exercise(twin.controller)
            assert page.locator("#screen").evaluate("screen => screen.scrollWidth <= screen.clientWidth + 1")

    follow(page, PLAY)
    _opening_picture, table = islice(course.steps(page, PLAY), 2)
    table.set("form players", 3)
    # A new game is dealt at random, so both open the same one.
    saved = Record.start(azul.Game.new(seed=7)).with_seats(["person", "person"]).to_bytes()
    table.set("open", saved)
    table.set("pace", "instant")
    while table.session.record.game.round == 1 and not table.controller.state.paused:
        game = table.session.record.game
        table.click(*parts_of(game).clicks.path(game, game.legal_moves()[0]))
    table.press("undo", "moves")
    page.keyboard.press("Escape")

    follow(page, LAB)
    _opening_picture, lab = islice(course.steps(page, LAB), 2)
    lab.click("wall 5,5")
    lab.press("as text")
    lab.set("text", "score=<b>")
    expect(lab.shown.get_by_label("Text", exact=True)).to_have_value("score=<b>")
    lab.set("text", "wall=xx.../...../...../...../..... score=4")
    assert page.workers == [worker]
    page.reload()
    expect(lab.shown.get_by_text("This is as you left it.")).to_be_visible(timeout=90_000)
    expect(text_field(lab.shown)).to_have_value(str(lab.session.value))


def test_an_early_click_is_kept_and_a_game_goes_on_in_another_language_and_tab_and_by_a_link(site):
    page, held = site.new_page(), []
    page.context.route("**/python.zip", lambda route: held.append(route))
    page.goto(site.url(PLAY, 2))
    table = page.locator(WIDGET)
    start = table.locator('[data-control="form start"]')
    start.dblclick()
    expect(start).to_have_attribute("data-pending", "")
    expect(page.locator(".aa-loading")).to_contain_text("Your choice is waiting.")
    page.context.unroute("**/python.zip")
    site.wait(page)
    table.locator('[data-control="tutor off"]').click()
    says(table, "Your turn")
    tiles = table.locator("[data-key='factory 5'] button.aa-spot").first
    colour = tiles.get_attribute("data-spot")
    tiles.press("Enter")
    table.locator('[data-spot="1:line 4"][data-state=lit]').press("Enter")
    says(table, "Bot takes")
    says(table, "Your turn")
    expect(page.locator(".aa-loading")).to_be_hidden()
    saved = download(table, "Save this game").read_bytes()
    assert str(from_bytes(saved).turns[0].move) == f"{colour}4"
    choose(table, "Share")
    link = table.get_by_label("Link", exact=True).input_value()
    close_dialog(table)

    tab = page.context.new_page()
    tab.goto(site.url("ja/azul/06_play", 2))
    other = tab.locator(WIDGET)
    site.wait(tab)
    assert download(other, "ゲームを保存").read_bytes() == saved
    other.locator("[data-control=undo]").click()
    expect(other.locator("[data-control=undo]")).to_be_disabled()
    choose(table, "Moves so far")
    expect(table).to_contain_text("You changed this in another tab")

    page.goto(link[:-5])
    says(table, "This link is damaged")
    page.goto(link)
    expect(table).to_contain_text("This came from a shared link.")
    assert download(table, "Save this game").read_bytes() == saved
    assert page.url == site.url(PLAY, 2)


def test_without_storage_it_says_so_and_work_is_cancelled_and_files_come_and_go(site):
    page = site.new_page()
    refuse_storage(page)
    page.goto(site.url(LAB))
    [worker] = page.workers or [page.wait_for_event("worker")]
    lab = go_to(page, 'show="order"')
    site.wait(page)
    assert b"<svg" in save_picture(lab, "SVG").read_bytes()
    picture = Image.open(io.BytesIO(save_picture(lab, "PNG").read_bytes()))
    assert len(picture.getcolors(100_000)) > 100
    [sheet] = pypdf.PdfReader(save_picture(lab, "PDF"), strict=True).pages
    assert sheet.images[0].image.width == pytest.approx(picture.width * 1.5, abs=2)

    line = text_field(lab)
    line.fill(f"wall={'x' * 25}")
    line.press("Enter")
    expect(line).to_be_hidden()
    lab.get_by_label("Rounds").select_option("7")
    page.wait_for_function("document.querySelector('.aa-busy progress')?.value > 0")
    press(lab, "Cancel")
    expect(lab).to_contain_text("The search was stopped.", timeout=60_000)
    assert page.workers == [worker]
    expect(page.get_by_text("This browser cannot save your work")).to_be_visible()

    # As an endless loop would, the next work never gives way.
    worker.evaluate("() => { XMLHttpRequest.prototype.send = () => { for (;;); }; }")
    lab.get_by_label("Rounds").select_option("6")
    with page.expect_worker(timeout=90_000):
        press(lab, "Cancel")
    expect(lab).to_contain_text("The search was stopped.", timeout=60_000)
    expect(lab.get_by_label("Rounds")).to_have_value("6")

    keeper = go_to(page, "score_keeper")
    with page.expect_file_chooser() as choosing:
        more(keeper).locator(".aa-upload").click()
    choosing.value.set_files(DATA / "azul_sheet_format_1.json")
    expect(keeper).to_contain_text("Zoë wins with 64 points.", timeout=60_000)
    follow(page, PLAY)
    follow(page, LAB)
    expect(go_to(page, "score_keeper")).to_contain_text("Zoë wins with 64 points.", timeout=60_000)


def test_a_site_makes_a_homeworks_link_and_code_and_another_device_opens_it(site):
    teacher = site.open("en/00_start", step="homework")
    teacher.get_by_role("button", name="Set homework").click()
    teacher.get_by_label("Azul in ten minutes").check()
    teacher.get_by_role("button", name="Make the link").click()
    link = teacher.get_by_label("Link", exact=True).input_value()
    expect(teacher.locator(".aa-panel[data-key=code]")).to_be_visible()
    teacher.close()
    pupil = site.new_page()
    pupil.goto(link)
    expect(pupil.get_by_text("You have 1 lesson left to do.")).to_be_visible()
