"""The site's files: one copy at the top, and the same pages under the prefix of any class."""

from pathlib import Path
from typing import Any

from tornado.web import RedirectHandler, StaticFileHandler

from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.course.pages import Route
from whist_core.server.school.application import STATIC
from whist_core.server.school.built_site import BuiltSite
from whist_core.server.voila import assets
from whist_core.site.pages import ANY_CLASS

FILES = "whist/files/"
_PAGE = r"(?:[^/]+|whist/teachers|whist/handouts/[^/]+)\.html"
IN_ANY_CLASS = rf"(?:|{_PAGE}|voila/render/[^/]+\.ipynb)"
"""What is the same under every class's prefix, and so is served without opening the class."""
# `mimetypes` often calls JavaScript plain text on Windows.
_TYPES = {".js": "text/javascript; charset=utf-8", ".html": "text/html; charset=utf-8"}


class SiteFile(StaticFileHandler):
    def parse_url_path(self, url_path: str) -> str:
        return super().parse_url_path(url_path or "index.html")

    def get_content_type(self) -> str:
        return _TYPES.get(Path(self.path).suffix) or super().get_content_type()

    def compute_etag(self) -> None:
        """Tornado's would outlast a change to the file."""

    def set_extra_headers(self, path: str) -> None:
        """Those under `FILES` are in folders that are named for what they hold."""
        is_lasting = self.request.path.startswith(f"/{FILES}")
        self.set_header(
            "Cache-Control", "max-age=31536000, immutable" if is_lasting else "no-cache"
        )


def routes(site: BuiltSite) -> list[Route]:
    top: dict[str, Any] = {"path": str(site.folder)}
    in_class = f"c/{CLASS_ID.pattern}/"
    theirs = (f"{assets.VOILA}/", f"{assets.WIDGETS}/")
    live = {
        name: path for name, path in assets.asset_files().items() if not name.startswith(theirs)
    }
    live |= {f"board/{path.name}": path for path in STATIC.iterdir()}
    return [
        (r"whist/static/(.*)", assets.Asset, {"files": live}),
        (rf"{FILES}(.+)", SiteFile, {"path": str(site.folder / FILES)}),
        (rf"(|{_PAGE}|offline\.js|manifest\.json|whist/licences\.txt)", SiteFile, top),
        (rf"{in_class}(|{_PAGE})", SiteFile, {"path": str(site.folder / ANY_CLASS)}),
        # The classroom names a lesson by its notebook.
        (
            rf"({in_class})voila/render/([^/]+)\.ipynb",
            RedirectHandler,
            {"url": "/{0}{1}.html", "permanent": False},
        ),
    ]
