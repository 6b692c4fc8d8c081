import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = sorted(DOCS.rglob("*.md"))
DEVELOPERS_PAGES = [DOCS / "architecture.md", DOCS / "lessons.md", *DOCS.glob("developers/*.md")]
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
