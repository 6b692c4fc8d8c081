import doctest
import json
import re
from pathlib import Path
from textwrap import dedent

import nbformat
import pytest

from whist_core.cli import main
from whist_core.games.knockout.puzzles.layout import Layout
from whist_core.records import read_deal
from whist_core.teaching.progress import Progress
from whist_core.widgets import play_card

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = sorted(DOCS.rglob("*.md"))
DEVELOPERS_PAGES = [
    *(DOCS / name for name in ("architecture.md", "lessons.md", "deal-files.md")),
    *DOCS.glob("developers/*.md"),
]
TEACHERS_PAGES = [page for page in PAGES if page not in DEVELOPERS_PAGES]


def links_in(text):
    """The path and heading of each link within the repository. Either may be empty."""
    return re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text)


@pytest.mark.parametrize(
    "name", ["developers/python-api.md", "developers/widgets.md", "lessons.md"]
)
def test_the_examples_on_a_page_give_what_they_show(name):
    run = doctest.testfile(str(DOCS / name), module_relative=False, encoding="utf-8")
    assert run.attempted
    assert not run.failed


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_heading_that_exist(page):
    for path, heading in links_in(page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles]


@pytest.mark.parametrize("page", TEACHERS_PAGES, ids=lambda page: page.name)
def test_a_teachers_page_links_only_to_teachers_pages_handouts_and_pictures(page):
    allowed = [*TEACHERS_PAGES, *DOCS.glob("paper/*"), *DOCS.glob("pictures/*")]
    for path, _ in links_in(page.read_text("utf-8")):
        assert not path or (page.parent / path).resolve() in map(Path.resolve, allowed), path


@pytest.mark.parametrize(
    ("heading", "pages"),
    [("For teachers", TEACHERS_PAGES), ("For developers and IT staff", DEVELOPERS_PAGES)],
    ids=["teachers", "developers"],
)
def test_the_readme_lists_each_page_for_its_readers(heading, pages):
    table = README.read_text("utf-8").partition(f"### {heading}\n")[2].partition("\n#")[0]
    assert sorted(ROOT / path for path, _ in links_in(table)) == sorted(pages)


@pytest.mark.parametrize(
    ("pages", "limit"),
    [(TEACHERS_PAGES, 6_000), ([README, *PAGES], 18_000)],
    ids=["teachers", "whole"],
)
def test_the_manual_stays_under_its_word_limit(pages, limit):
    """Words are counted as by `wc -w`. To make room, have the product say it where it happens."""
    assert sum(len(page.read_text("utf-8").split()) for page in pages) < limit


def examples(name, language):
    text = (DOCS / name).read_text("utf-8")
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL)
    assert found
    return [dedent(example) for example in found]


@pytest.mark.parametrize("example", examples("deal-files.md", "toml"), ids=["knockout", "german"])
def test_an_example_deal_file_plays_to_its_end(example):
    assert read_deal(example).chapters[-1].round.to_act is None


def test_the_example_puzzle_makes_a_question():
    [example] = examples("developers/formats.md", "toml")
    assert Layout.from_text(example).activity("example").scene().felt


def test_the_example_progress_file_has_an_attempt_and_a_game():
    [example] = examples("developers/formats.md", "json")
    progress = Progress(json.loads(example))
    assert [attempt.exercise for attempt in progress.attempts()] == ["follow-a-spade"]
    assert progress.copies("knockout", "game")


def test_the_cell_that_a_teacher_is_told_to_change_is_in_lesson_2_and_runs():
    [example] = examples("own-lessons.md", "python")
    cells = nbformat.read(ROOT / "lessons" / "02-following-suit.ipynb", as_version=4).cells
    assert example.strip() in [cell.source for cell in cells]
    assert eval(example.replace("JS 5H 9D", "2S AH KD"), {"play_card": play_card}).scene().felt


def test_every_whist_command_in_an_example_is_one_that_the_program_accepts():
    text = "".join(page.read_text("utf-8") for page in [README, *PAGES])
    scripts = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    commands = re.findall(r"(?:^ *|bin/)whist (.+)", scripts, re.MULTILINE)
    assert commands
    for name, *arguments in map(str.split, commands):
        main.commands[name].make_context(name, arguments)
