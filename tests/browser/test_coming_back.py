"""Work in JupyterLab outlasts running the cells again, a dead kernel and a killed server."""

from playwright.sync_api import expect

from tests.browser.harness import START_BUTTON, Lab, lab_server, markdown, write_notebook

TABLE = "from azul_aurum import widgets\nwidgets.azul_table(['person'] * 2, start='factories=RRBB/YYYY')"


def test_a_game_comes_back(browser):
    with lab_server() as server:
        lab = Lab(browser, server)
        for language in ("en", "ja"):
            write_notebook(lab.folder / language / "game.ipynb", markdown(START_BUTTON), TABLE, TABLE)

        def check(page):
            played, untouched = page.locator(".aa-table").all()
            expect(played.locator(".aa-message")).to_contain_text("takes 2 red tiles")
            expect(played.locator(".aa-foot")).to_contain_text("This is as you left it.")
            expect(untouched.locator(".aa-message")).not_to_contain_text("takes")
            expect(untouched.locator(".aa-foot")).to_have_count(0)
            return played

        page = lab.open("en/game.ipynb")
        for spot in ("1R", "1:line 2"):
            page.locator(f"[data-spot='{spot}']").first.click()
        expect(page.locator(".aa-message").first).to_contain_text("takes 2 red tiles")
        lab.start(page)
        check(page)

        kernels = server.kernels()
        page.context.close()
        lab.contexts.clear()
        for kernel in kernels:
            kernel.kill()
        server.restart()
        played = check(lab.open("ja/game.ipynb"))
        played.get_by_role("button", name="Start again").click()
        expect(played.locator(".aa-message")).not_to_contain_text("takes")
        played.page.wait_for_timeout(600)
        played.get_by_role("button", name="Undo that").click()
        played.get_by_role("button", name="Undo", exact=True).click()
        played.get_by_role("button", name="More").click()
        expect(played.get_by_role("button", name="Redo")).to_be_enabled()
        lab.close()
