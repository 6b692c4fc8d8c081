"""The handouts, made when they are asked for."""

from tornado.web import authenticated

from whist_core import WhistError
from whist_core.course.pages import Page, Refusal
from whist_core.games.knockout.handouts import TITLES, Handouts


class HandoutPage(Page):
    @authenticated
    def get(self, name: str) -> None:
        if name not in TITLES:
            raise Refusal(404, "There is no such handout", "The page for teachers lists them all.")
        rule, seed = self.get_argument("dogs_life", "shared"), self.get_argument("seed", "1")
        try:
            handouts = Handouts.asked_for(rule, seed, f"{self.base_url}whist/teachers")
        except WhistError as refusal:
            raise Refusal(400, "That handout cannot be made", str(refusal)) from None
        self.finish(handouts.page(name))
