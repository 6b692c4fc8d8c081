"""A course of one-button lessons, for testing the server apart from the card table."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.browser.tables import turn_to

BUTTON = '''
import anywidget

class Button(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      el.innerHTML = '<div class="whist"><button>Answer</button><p role="status"></p></div>';
      const root = el.firstChild;
      model.on("msg:custom", ({ exercise, click }) => {
        root.dataset.ready = "";
        root.id = exercise;
        if (!click) return;
        whistProgress.addAttempt(exercise, { right: true, first: true, mistake: null, tests: [] });
        root.lastChild.textContent = "Yes.";
      });
      root.firstChild.onclick = () => model.send({ click: true });
      model.send({ click: false });
    } }"""

def exercise(name):
    button = Button()
    button.on_msg(lambda _, message, buffers: button.send({"exercise": name, **message}))
    return button
'''

PROSE = """## Some prose
> A tip, with a link to [the rules](rules.ipynb).

| Word | Meaning |
|---|---|
| **lead** | to play the first card of a trick |
"""


def write_small_course(folder):
    def write(name, *cells, **metadata):
        nbformat.write(new_notebook(cells=list(cells), metadata=metadata), folder / name)

    folder.mkdir(parents=True, exist_ok=True)
    write(
        "01-first.ipynb",
        new_markdown_cell("# First steps\n\nYou will press two buttons."),
        new_code_cell(BUTTON),
        new_code_cell('exercise("press-one")'),
        new_markdown_cell(PROSE),
        new_code_cell('exercise("press-two")'),
        new_markdown_cell("## Look inside", metadata={"tags": ["lab-only"]}),
        new_code_cell('open("lab-only-ran", "w").close()', metadata={"tags": ["lab-only"]}),
    )
    write(
        "02-second.ipynb",
        new_markdown_cell("# Second steps\n\nYou will read some code."),
        new_code_cell(BUTTON),
        new_code_cell('print("six sevens are", 6 * 7)'),
        new_code_cell('exercise("press-three")'),
        whist={"show_code": True},
    )
    write(
        "03-mistyped.ipynb",
        new_markdown_cell("# Mistyped\n\nA teacher's slip."),
        new_code_cell(BUTTON),
        new_code_cell('raise ValueError("<b>1Z</b> is not a card.")'),
        new_code_cell('exercise("press-four")'),
    )
    write("rules.ipynb", new_markdown_cell("# Rules and words\n\nAce is high.\n\n" + PROSE))
    (folder / "marks.csv").write_text("private", encoding="utf-8")
    (folder / "card.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>', encoding="utf-8")
    return folder


def answer(page, exercise):
    turn_to(page, exercise).get_by_role("button").click()
    page.locator(f"#{exercise}").get_by_text("Yes.").wait_for()
