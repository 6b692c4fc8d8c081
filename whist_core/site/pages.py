"""The site's pages, from the templates that every host uses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader

from whist_core.classroom.pages import PUPILS_SCRIPTS
from whist_core.course import templating as course
from whist_core.course.addresses import Addresses
from whist_core.course.home import Home
from whist_core.course.lessons import Lesson, lesson_after
from whist_core.games.knockout.handouts import TITLES, Handouts
from whist_core.site.rehearsal import Rehearsal

ANY_CLASS = "c/000000/"
"""The folder of the pages that a school serves under every class's prefix."""
SCHOOL_FILES = "whist/files/"
"""The folder of a school's scripts, Python and pictures. A student's code can reach no other."""
PAGES = course.PAGES.overlay(
    loader=FileSystemLoader([Path(__file__).with_name("templates"), course.TEMPLATES])
)


@dataclass(frozen=True)
class Pages:
    """`static` and `pictures` are folders, from the top of the site. A page names its `build`.

    One that is `in_class` may lie under any class's prefix, and takes its files from the top.
    """

    rehearsals: Sequence[Rehearsal]
    rules: Lesson | None
    static: str
    pictures: str
    build: str
    in_school: bool = False
    in_class: bool = False

    def files(self) -> dict[str, bytes]:
        return {name: html.encode() for name, html in self._all()}

    def _all(self) -> Iterator[tuple[str, str]]:
        lessons = [rehearsal.lesson for rehearsal in self.rehearsals]
        for run in self.rehearsals:
            after = lesson_after(run.lesson, lessons)
            name = f"{run.lesson.file.removesuffix('.ipynb')}.html"
            around: dict[str, Any] = {"lessons": lessons, "after": after}
            yield name, self._page("site-lesson.html", lesson=run.lesson, run=run, **around)
        course = self._page("site-course.html", home=Home(lessons), edits_code=True)
        yield "index.html", course
        yield "rules.html", self._page("rules.html")
        teachers = self._page("teachers.html", base="../", lessons=lessons, handouts=TITLES)
        yield "whist/teachers.html", teachers
        handouts = Handouts(course="../teachers.html")
        source = f"{self._top('../../')}{self.static}handouts.js"
        script = f'<script type="module" src="{source}"></script></head>'
        for name in TITLES:
            html = handouts.page(name).replace("<html", f'<html data-build="{self.build}"', 1)
            yield f"whist/handouts/{name}.html", html.replace("</head>", script, 1)

    def _top(self, base: str) -> str:
        return "/" if self.in_class else base

    def _scripts(self) -> list[str]:
        if self.in_class:
            return PUPILS_SCRIPTS
        return ["board/family.js"] if self.in_school else []

    def _page(self, template: str, base: str = "", **values: Any) -> str:
        top = self._top(base)
        to = Addresses.in_site(base, top + self.static, top + self.pictures)
        site: dict[str, object] = {"scripts": self._scripts(), "build": self.build}
        site |= {"in_school": self.in_school}
        site |= {"has_board": self.in_class, "is_public": self.in_class}
        return PAGES.get_template(template).render(
            base=base, top=top, to=to, site=site, rules=self.rules, **values
        )
