"""The site's files: one copy at the top, and the same pages under the prefix of any class."""

from pathlib import Path
from typing import Any

from tornado.web import RequestHandler, StaticFileHandler

from whist_core.classroom import assets
from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.course.pages import Route
from whist_core.server.school.application import STATIC
from whist_core.server.school.built_site import BuiltSite
from whist_core.site.pages import ANY_CLASS, SCHOOL_FILES

_PAGE = r"(?:[^/]+|whist/teachers|whist/handouts/[^/]+)\.html"
_VOILA_NAME = r"voila/(?:tree|render/[^/]+\.ipynb)"
IN_ANY_CLASS = rf"(?:|{_PAGE}|{_VOILA_NAME})"
"""What is the same under every class's prefix, and so is served without opening the class."""
_TYPES = assets.TYPES | {".html": "text/html; charset=utf-8"}


class SiteFile(StaticFileHandler):
    def parse_url_path(self, url_path: str) -> str:
        return super().parse_url_path(url_path or "index.html")

    def get_content_type(self) -> str:
        return _TYPES.get(Path(self.path).suffix) or super().get_content_type()

    def compute_etag(self) -> None:
        """Tornado's would outlast a change to the file."""

    def set_extra_headers(self, path: str) -> None:
        """Those under `SCHOOL_FILES` are in folders that are named for what they hold."""
        is_lasting = self.request.path.startswith(f"/{SCHOOL_FILES}")
        self.set_header(
            "Cache-Control", "max-age=31536000, immutable" if is_lasting else "no-cache"
        )


class VoilaName(RequestHandler):
    """The classroom names the course page and the lessons as Voilà does. So does offline.js."""

    def get(self) -> None:
        base, _, name = self.request.path.partition("/voila/")
        page = "" if name == "tree" else f"{name.removeprefix('render/').removesuffix('ipynb')}html"
        self.redirect(f"{base}/{page}?{self.request.query}".removesuffix("?"))


def routes(site: BuiltSite) -> list[Route]:
    top: dict[str, Any] = {"path": str(site.folder)}
    in_class = f"c/{CLASS_ID.pattern}/"
    live = assets.own_files() | assets.files_in(STATIC, "board/")
    return [
        (r"whist/static/(.*)", assets.Asset, {"files": live}),
        (rf"{SCHOOL_FILES}(.+)", SiteFile, {"path": str(site.folder / SCHOOL_FILES)}),
        (rf"(|{_PAGE}|offline\.js|manifest\.json|whist/licences\.txt)", SiteFile, top),
        (rf"{in_class}(|{_PAGE})", SiteFile, {"path": str(site.folder / ANY_CLASS)}),
        (rf"{in_class}{_VOILA_NAME}", VoilaName, {}),
    ]
