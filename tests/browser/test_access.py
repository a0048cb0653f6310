"""axe-core finds nothing in our widgets, light or dark, nor anywhere on a projected page."""

from axe_playwright_python.sync_playwright import Axe

CELLS = [
    "from azul_aurum import widgets\nwidgets.azul_table(seed=1)",
    "widgets.aurum_table(seed=1)",
    "widgets.play('azul')",
    "widgets.predict('azul', 'floor', 'floor=MR')",
    "widgets.azul_lab()",
    "widgets.score_keeper('aurum')",
    "widgets.replay('azul')",
]


def violations(page, within=None):
    # Loading axe costs more than running it.
    axe = Axe("0") if page.evaluate("'axe' in window") else Axe()
    found = axe.run(page, context=within).response["violations"]
    return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"]]


def test_the_widgets_in_both_themes(lab):
    page = lab.run(*CELLS, height=4500)
    page.locator(".aa-setup").get_by_role("button", name="Friends on this device").click()
    page.get_by_label("Name in seat 2").wait_for()
    for theme, light in (("JupyterLab Dark", "false"), ("JupyterLab Light", "true")):
        page.evaluate("theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", theme)
        page.locator(f"body[data-jp-theme-light={light}]").wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        assert violations(page, ".aa-widget") == []


def test_every_step_of_a_projected_lesson(presented):
    page = presented.open("ja/azul/00_in_ten_minutes.ipynb")
    assert page.locator("html").get_attribute("lang") == "ja"
    for _step in range(page.locator(".step").count()):
        presented.wait(page)
        assert violations(page) == []
        page.keyboard.press("PageDown")
