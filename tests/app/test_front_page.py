"""The front page and the pages behind it: the games' cards, Continue, the Learn paths and the labs."""

import pytest

from azul_aurum import InvalidInput, set_language, widgets
from azul_aurum.app.base.controls import Link
from azul_aurum.app.course import contents, duration, on_show
from azul_aurum.app.course.front import PAGES
from azul_aurum.frontend.links import link_contents
from azul_aurum.web import first_screens
from azul_aurum.widgets import hosting
from tests import edited_course as edit
from tests.app.devices import Device
from tests.browser.harness import markdown, write_notebook
from tests.user import User

RUN = contents.step("azul/03", "a-run")


def links(user):
    return [each for each in user.screen.controls().values() if isinstance(each, Link)]


def target(link):
    steps = contents.current().front if link.lesson == contents.START else contents.lessons()[link.lesson]
    return next(step for step in steps if step.id == link.step)


@pytest.fixture
def folder(tmp_path):
    return edit.copy_course(tmp_path / "lessons")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["azul", "aurum"])
def test_a_game_has_a_card_with_learn_play_and_score(game, language):
    set_language(language)
    front = Device().front()
    card = front.control(f"card {game}")
    assert card.picture
    assert card.dots == ("",) * 7
    assert {"azul": "2", "aurum": "3"}[game] in card.detail
    [shows_path] = target(front.control(f"learn {game}")).widgets
    assert (shows_path.name, shows_path.arguments) == ("front_page", [game])
    play, score = (target(front.control(f"{name} {game}")) for name in ("play", "score"))
    assert (play.id, play.lesson.partition("/")[0]) == ("play", game)
    assert (score.call, score.widgets[0].arguments[0]) == ("score_keeper", game)


def test_every_notebook_is_two_taps_away_and_no_page_is_a_long_list():
    pages = [links(Device().front(page)) for page in PAGES]
    assert {link.lesson for page in pages for link in page} == {contents.START, *contents.lessons()}
    assert max(map(len, pages)) <= 12


def test_closing_a_lesson_leads_to_the_page_that_lists_it():
    for lesson in contents.lessons():
        [step] = (each for each in contents.current().front if each.id == contents.front_step_for(lesson))
        assert lesson in {link.lesson for link in links(Device().front(*step.widgets[0].arguments))}


def test_a_path_has_the_lessons_in_order_with_their_minutes_and_then_the_labs():
    path = links(Device().front("azul"))
    assert [link.lesson[5:7] for link in path] == "00 08 01 02 03 04 05 06 06 07 07 09".split()  # noqa: SIM905
    assert [link.label for link in path if link.primary] == ["Azul in ten minutes"]
    assert path[4].label == "The wall and scoring"
    assert path[4].detail == f"About {contents.minutes_of(contents.lessons()[RUN.lesson])} minutes"
    assert len({id(link.picture) for link in path}) == len(path)
    assert [target(link).call for link in path[7:11]] == ["play", "puzzles", "azul_lab", "position_lab"]


def test_minutes_count_what_is_read_and_done(folder):
    assert duration.reading_seconds("[one](a/b.ipynb) two<!--=three four-->" + " word" * 198) == 60
    assert duration.reading_seconds("あ" * 500) == 60
    before = contents.minutes_of(contents.lessons()[RUN.lesson])
    with edit.editing(folder / "en" / RUN.lesson) as cells:
        cells[-2].source += " word" * 600
    on_show.show_folder(folder)
    assert contents.minutes_of(contents.lessons()[RUN.lesson]) == before + 3


def test_continue_is_only_for_someone_who_has_begun_a_lesson():
    device = Device()
    assert not device.front().offers("continue")
    lab = device.step(contents.first_step_with("azul", "azul_lab"))
    lab.click(min(lab.screen.spots.clickable))
    assert not device.front().offers("continue")
    device.step(RUN).attempt(rightly=False)
    lab.click(min(lab.screen.spots.clickable))
    assert target(device.front().control("continue")) == RUN


def test_continue_never_leads_into_a_finished_lesson():
    device, steps = Device(), contents.lessons()["azul/01_setup.ipynb"]
    *earlier, last = (step for step in steps if step.exercises)
    for step in (last, *earlier):
        device.master(step)
    assert device.front().control("card azul").dots[2] == "mastered"
    onward = device.front().control("continue")
    assert (onward.lesson, onward.step) == ("azul/02_taking_tiles.ipynb", "start")
    assert [link.lesson for link in links(device.front("azul")) if link.primary] == [onward.lesson]


def test_a_teachers_own_lessons_and_steps_are_listed(folder):
    for name in ("mine.ipynb", "en/azul/01b_more.ipynb"):
        write_notebook(folder / name, markdown(f"# <b>{name}</b> & co"), *edit.new_step("A"))
    with edit.editing(folder / "en" / contents.START) as cells:
        cells.append(markdown("## Homework"))
    on_show.show_folder(folder)
    own = Device().front().screen.rows.form[0]
    assert [each.label for each in own] == ["From your teacher", "mine.ipynb & co", "Homework"]
    assert "mine.ipynb &amp; co" in link_contents(own[1])
    assert links(Device().front("azul"))[3].lesson == "azul/01b_more.ipynb"


def test_what_is_not_on_show_has_no_link(folder):
    for file in (
        *folder.glob("en/aurum/*"),
        *folder.glob("en/classroom/*"),
        folder / "en/azul/06_play.ipynb",
    ):
        file.unlink()
    on_show.show_folder(folder)
    assert [link.label for link in links(Device().front())] == [
        "Puzzles and labs",
        "Homework",
        "Your progress",
        "Azul",
        "Learn",
        "Score",
    ]
    assert not any(link.lesson in contents.current().absent for link in links(Device().front("labs")))


def test_a_first_notebook_with_only_the_front_page_still_leads_everywhere(folder):
    write_notebook(folder / "en" / contents.START, markdown("# Our club"), "widgets.front_page()")
    on_show.show_folder(folder)
    front = Device().front()
    assert {link.lesson for link in links(front)} == set(contents.lessons())
    assert front.control("learn aurum").lesson == "aurum/00_in_ten_minutes.ipynb"
    assert front.offers("open")
    assert front.offers("hand in")


def test_an_unknown_page_is_refused():
    with pytest.raises(InvalidInput, match="progress"):
        widgets.front_page("progres")


def test_a_sites_first_screens_have_hand_in_only_where_it_will_stay():
    steps = [step for step in contents.lessons()[RUN.lesson] if step.exercises]
    live = [Device().step(step).offers("hand in") for step in steps]
    first_screens.install_widget_display(RUN.lesson)
    try:
        calls = (step.widgets[0] for step in steps)
        first = [User(getattr(widgets, call.name)(*call.arguments, **call.keywords)) for call in calls]
    finally:
        hosting.host_in_browser(None)
    assert [user.offers("hand in") for user in first] == live == [False] * (len(steps) - 1) + [True]
