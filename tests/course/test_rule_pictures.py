"""The rules, shown in cards."""

import runpy

import pytest
from bs4 import BeautifulSoup

from tests.browser.servers import ROOT
from whist_core.classroom.assets import own_files
from whist_core.course.addresses import Addresses
from whist_core.course.lessons import LESSONS, rules_in
from whist_core.course.rule_pictures import FILES, with_rule_pictures
from whist_core.course.templating import PAGES
from whist_core.site import assets

ON_A_SERVER = Addresses.on_server("/")
IN_THE_SITE = Addresses(
    "index.html", "teachers.html", "whist/static-1/", "whist/art-1/", "", ".html"
)


@pytest.fixture(params=[ON_A_SERVER, IN_THE_SITE], ids=["server", "site"])
def to(request):
    return request.param


@pytest.fixture
def rules_page(tmp_path, to):
    """That of a folder with no rules of its own."""
    values = {"to": to, "site": {}, "rules": rules_in(tmp_path)}
    return BeautifulSoup(PAGES.get_template("rules.html").render(values), "html.parser").main


def test_the_pictures_are_those_that_the_engine_and_the_art_give():
    drawn = runpy.run_path(str(ROOT / ".ci" / "refresh_rules.py"))["drawn"]()
    stored = {path.name: path.read_text(encoding="utf-8") for path in FILES.values()}
    stale = [name for name in drawn | stored if drawn.get(name) != stored.get(name)]
    assert stale == [], "Run .ci/refresh_rules.py."


def test_no_picture_has_words_in_it():
    assert [name for name, path in FILES.items() if b"<text" in path.read_bytes()] == []


def test_each_rule_has_a_sentence_and_a_described_picture_of_its_own(rules_page, to):
    rules = rules_page.select("li")
    assert rules == rules_page.select(".prose-tiles > li")
    assert all(rule.img["alt"] and rule.get_text(strip=True) for rule in rules)
    assert sorted(rule.img["src"] for rule in rules) == [to.static + one for one in FILES]


def test_no_picture_is_fetched_until_it_is_looked_at(rules_page):
    assert {picture.get("loading") for picture in rules_page("img")} == {"lazy"}


def test_every_host_serves_them_and_the_site_has_one_copy():
    assert set(FILES) <= set(own_files()) & set(assets.static_files("", {}))
    assert assets.pictures(LESSONS, [rules_in(LESSONS)]) == {}


def test_a_teachers_own_picture_stays_in_their_folder(to):
    theirs = f'<p><img src="{to.pictures}rules/our-rule.svg" alt="Ours" /></p>'
    assert with_rule_pictures(to, theirs) == theirs
