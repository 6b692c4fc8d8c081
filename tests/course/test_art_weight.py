"""What the drawings and the typeface cost a pupil before their first step, uncompressed."""

import re

import pytest

from whist_core.course import templating
from whist_core.course.addresses import Addresses
from whist_core.course.home import Home
from whist_core.course.lessons import LESSONS, lessons_in, rules_in
from whist_core.table import front_end

MOST_KB = {"type": 39, "cards": 50, "characters": 20, "course page": 45, "lesson's page": 8}
MOST_KB_IN_ALL = 150


def drawings_in(template, **values):
    shared = {"to": Addresses.on_server("/"), "site": {"scripts": []}, "rules": rules_in(LESSONS)}
    page = templating.PAGES.get_template(template).render(shared | values)
    return sum(map(len, re.findall(r"(?s)<svg.*?</svg>", page)))


@pytest.fixture(scope="module")
def weights():
    lessons = lessons_in(LESSONS)
    return {
        "type": sum(font.stat().st_size for font in templating.STATIC.glob("fonts/*.woff2")),
        "cards": (front_end.STATIC / "card-pictures.json").stat().st_size,
        "characters": (front_end.STATIC / "character-pictures.json").stat().st_size,
        "course page": drawings_in("course.html", home=Home(lessons)),
        "lesson's page": drawings_in("lesson.html", lesson=lessons[0], lessons=lessons),
    }


@pytest.mark.parametrize("part", MOST_KB)
def test_each_part_keeps_to_its_share(weights, part):
    assert 0 < weights[part] <= MOST_KB[part] * 1000


def test_art_and_type_together_are_light(weights):
    assert sum(weights.values()) <= MOST_KB_IN_ALL * 1000
