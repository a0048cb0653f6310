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
            expect(played.locator(".aa-notice")).to_contain_text("This is as you left it.")
            expect(untouched.locator(".aa-message")).not_to_contain_text("takes")
            expect(untouched.locator(".aa-notice")).to_have_count(0)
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
        played.get_by_role("button", name="More").press("Enter")
        played.get_by_role("button", name="Start again").press("Enter")
        expect(played.locator(".aa-message")).not_to_contain_text("takes")
        played.get_by_role("button", name="More").press("Enter")
        played.get_by_role("button", name="Bring back your earlier work").press("Enter")
        played.get_by_role("button", name="Undo", exact=True).click()
        played.get_by_role("button", name="More").click()
        expect(played.get_by_role("button", name="Redo")).to_be_enabled()
        lab.close()


def test_work_follows_a_renamed_notebook_and_neither_a_copy_nor_the_next_untitled_gets_it(lab):
    page = lab.page_for()

    def command(name, **arguments):
        page.evaluate(
            "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})", [name, arguments]
        )

    def new_notebook():
        command("notebook:create-new", cwd="en", kernelName="python3")
        lab.wait_for_kernel(page)
        assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == "en/Untitled.ipynb"
        page.evaluate(
            "code => jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource(code)", TABLE
        )

    def run():
        command("notebook:run-all-cells")
        return page.locator(".aa-table:visible")

    def reopen(path):
        lab.clear()
        lab.visit(page, path)
        lab.wait_for_kernel(page)
        return run()

    def check_afresh(table):
        expect(table.locator(".aa-message")).to_contain_text("Player 1")
        expect(table.locator(".aa-notice")).to_have_count(0)

    # The kernel has started, so its environment goes on saying Untitled.ipynb. The cell is not yet saved.
    new_notebook()
    page.evaluate("jupyterapp.shell.currentWidget.context.rename('my game.ipynb')")
    table = run()
    for spot in ("1R", "1:line 2"):
        table.locator(f"[data-spot='{spot}']").first.click()
    expect(table.locator(".aa-message")).to_contain_text("takes 2 red tiles")
    command("docmanager:save")

    lab.clear()
    new_notebook()
    check_afresh(run())
    page.evaluate("jupyterapp.serviceManager.contents.copy('en/my game.ipynb', 'en')")
    (lab.folder / "en" / "my game.ipynb").rename(lab.folder / "moved.ipynb")  # Without Jupyter's knowing.
    check_afresh(reopen("en/my game-Copy1.ipynb"))
    expect(reopen("moved.ipynb").locator(".aa-message")).to_contain_text("takes 2 red tiles")
    for name in ("en/Untitled.ipynb", "en/my game-Copy1.ipynb", "moved.ipynb"):
        (lab.folder / name).unlink()
