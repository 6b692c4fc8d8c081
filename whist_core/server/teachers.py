"""The page that gathers what a teacher needs, away from the pupils' pages."""

from tornado.web import authenticated

from whist_core.course.lessons import lessons_in
from whist_core.course.pages import Page
from whist_core.games.knockout.handouts import TITLES


class TeachersPage(Page):
    @authenticated
    def get(self) -> None:
        lessons = lessons_in(self.site.folder)
        self.finish(self.html("teachers.html", lessons=lessons, handouts=TITLES))
