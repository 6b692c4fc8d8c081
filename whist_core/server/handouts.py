"""The handouts, made when they are asked for."""

from tornado.web import authenticated

from whist_core import Rules
from whist_core.display.handouts import LARGEST_SEED, TITLES, Handouts
from whist_core.server.pages import Page, Refusal


class HandoutPage(Page):
    @authenticated
    def get(self, name: str) -> None:
        if name not in TITLES:
            raise Refusal(404, "There is no such handout", "The page for teachers lists them all.")
        rule, seed = self.get_argument("dogs_life", "shared"), self.get_argument("seed", "1")
        try:
            handouts = Handouts(Rules(rule), int(seed), course=f"{self.base_url}whist/teachers")
        except ValueError:
            raise Refusal(
                400,
                "That handout cannot be made",
                "The dog's life is shared, single, each or none, "
                f"and the set is a whole number from 0 to {LARGEST_SEED}.",
            ) from None
        self.finish(handouts.page(name))
