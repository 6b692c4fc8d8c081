from concurrent.futures import ThreadPoolExecutor

import pytest

from whist_core.course.cell_code import run_cell, without_id


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("six = 6\nsix * 7", 42),
        ("6 * 7;", None),
        ("six = 6", None),
        ("# Nothing yet", None),
        ("import asyncio\nawait asyncio.sleep(0)\nawait asyncio.sleep(0, 42)", 42),
    ],
)
def test_a_cell_gives_the_value_that_a_notebook_shows(source, shown):
    # Playwright keeps a loop running in the main thread.
    with ThreadPoolExecutor() as pool:
        assert pool.submit(run_cell, source, {}).result() == shown


@pytest.mark.parametrize(
    "cell",
    [
        '# "calling"\ntry_tip(ID, "Guess.", tip="calling")',
        '%time pass\nhand = "♥"; pick_cards(\n    prompt="Pick a ♥.", id=ID,\n)',
        " practice(ID)",
    ],
)
def test_only_the_id_is_taken_out_of_a_cell(cell):
    assert without_id(cell.replace("ID", '"calling"')) == cell.replace("ID", '""').lstrip()
