"""The pages that need no kernel, and what every page has in common."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Template
from jupyter_server.base.handlers import JupyterHandler
from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler, authenticated

from whist_core import WhistError
from whist_core.course.addresses import Addresses
from whist_core.course.home import Home
from whist_core.course.lessons import lessons_in, rules_in
from whist_core.course.templating import PAGES
from whist_core.games.knockout.handouts import TITLES, Handouts

Route = tuple[str, type[RequestHandler], dict[str, Any]]


@dataclass
class Site:
    """What one Tornado application shows under its `base_url`: its `whist_site` setting.

    `routes` are further routes, written from the base URL with no leading slash. `scripts` name
    further modules in static/ for the course page and the lessons. `notices` are printed at the
    start, with `{address}` filled in. `tasks` run for as long as the site is served, and `at_stop`
    is closed after that.

    `name` is the class's. `address` is where its pupils join, and `short_address` is the same with
    no prefix, for typing. `is_teacher` says whether the host knows a request as the teacher's own.
    `is_teachers_browser` is a weaker sign: enough to show a link, but never a class's data.
    `my_classes` and `room_page` are the addresses of those pages, if the host has them.
    `in_lesson` says whether other devices can reach the class now. `addresses` is given a base URL.
    A class that `is_public` is on the internet, so its pupils may be at home.
    """

    folder: Path
    routes: list[Route] = field(default_factory=list)
    scripts: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    tasks: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    at_stop: ExitStack = field(default_factory=ExitStack)
    name: str = ""
    address: str | None = None
    short_address: str | None = None
    is_teacher: Callable[[RequestHandler], bool] = field(default=lambda _handler: False)
    is_teachers_browser: Callable[[RequestHandler], bool] = field(default=lambda _handler: False)
    my_classes: str | None = None
    room_page: str | None = None
    in_lesson: Callable[[], bool] = field(default=lambda: True)
    addresses: Callable[[str], Addresses] = Addresses.on_server
    has_board: bool = False
    is_public: bool = False
    on_binder: bool = False


def wants_a_page(request: HTTPServerRequest) -> bool:
    """A browser is going to this address, where a script would be fetching from it."""
    is_plain_get = request.method == "GET" and "Upgrade" not in request.headers
    return is_plain_get and "text/html" in request.headers.get("Accept", "")


class Refusal(HTTPError):
    """An error page in words meant for the visitor."""

    def __init__(self, status: int, heading: str, advice: str) -> None:
        super().__init__(status)
        self.heading, self.advice = heading, advice


class Page(JupyterHandler):
    """A page in the tutorial's look, errors included."""

    templates = PAGES

    @property
    def site(self) -> Site:
        site: Site = self.settings["whist_site"]
        return site

    @property
    def address(self) -> str:
        """Where pupils join."""
        return self.site.address or f"http://{self.request.host}{self.base_url}"

    def html(self, template: str | Template, **values: Any) -> str:
        return self._tokenless_html(template, xsrf=self.xsrf_token.decode(), **values)

    def _tokenless_html(self, template: str | Template, **values: Any) -> str:
        base, rules = self.base_url, rules_in(self.site.folder)
        return self.templates.get_template(template).render(
            base=base, to=self.site.addresses(base), site=self.site, rules=rules, **values
        )

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs["exc_info"][1] if "exc_info" in kwargs else None
        if isinstance(error, Refusal):
            heading, advice = error.heading, error.advice
        elif status_code < 500:
            heading, advice = "That page is not here", "Check the address, or pick a lesson."
        else:
            heading, advice = "Something went wrong", "It was not your fault. Please try again."
        # A request refused before Jupyter has worked out who sent it can have no token.
        self.finish(
            self._tokenless_html("error.html", heading=heading, advice=advice, status=status_code)
        )


class CoursePage(Page):
    @authenticated
    def get(self) -> None:
        lessons, is_owner = lessons_in(self.site.folder), self.site.is_teachers_browser(self)
        self.finish(self.html("course.html", home=Home(lessons), is_owner=is_owner))


class TeachersPage(Page):
    """What a teacher needs, away from the pupils' pages."""

    @authenticated
    def get(self) -> None:
        lessons, is_owner = lessons_in(self.site.folder), self.site.is_teachers_browser(self)
        self.finish(self.html("teachers.html", lessons=lessons, handouts=TITLES, is_owner=is_owner))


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


class MissingPage(Page):
    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        raise HTTPError(404)

    def check_xsrf_cookie(self) -> None:
        """There is nothing here to protect."""
