import nbformat
from playwright.sync_api import expect

BROKEN = """
from whist_core.widgets import who_wins
exercise = who_wins("broken", "Who wins?", trick="KH AH")
exercise.activity.check = lambda: 1 / 0
exercise
"""


def test_an_error_in_a_callback_shows_on_the_page(page, open_lesson, serve, tmp_path):
    cells = [nbformat.v4.new_markdown_cell("# Broken"), nbformat.v4.new_code_cell(BROKEN)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "01-broken.ipynb")
    open_lesson("01-broken", base=serve(tmp_path).url)
    page.watch.allow("ZeroDivisionError")
    page.get_by_role("button", name="Fox").click()
    expect(page.locator(".whist").get_by_role("alert")).to_contain_text("something went wrong")
