"""Where a host keeps its pages and files, so that one set of templates serves every host."""

import re
from dataclasses import dataclass
from urllib.parse import quote

_LINK = re.compile(r"""(<a\b[^>]*?\shref\s*=\s*["'])(?:\./)?([^"'/:?#]+)\.ipynb(?=["'?#])""")


@dataclass(frozen=True)
class Addresses:
    """`static`, `pictures` and `lessons` are folders. `ending` is that of a lesson's page."""

    home: str
    teachers: str
    static: str
    pictures: str
    lessons: str
    ending: str

    @classmethod
    def on_server(cls, base: str) -> "Addresses":
        ours, lessons = f"{base}whist/", f"{base}voila/render/"
        return cls(
            f"{base}voila/tree", f"{ours}teachers", f"{ours}static/", lessons, lessons, ".ipynb"
        )

    @classmethod
    def in_site(cls, base: str, static: str, pictures: str) -> "Addresses":
        """Those of the pages that `whist site` writes, which a school serves too."""
        home, teachers = f"{base}index.html", f"{base}whist/teachers.html"
        return cls(home, teachers, static, pictures, base, ".html")

    def lesson(self, file: str) -> str:
        return self.lessons + quote(file.removesuffix(".ipynb")) + self.ending

    def with_links_to_lessons(self, html: str) -> str:
        """Prose links to a notebook beside its own, as it would in JupyterLab."""
        return _LINK.sub(lambda link: link[1] + self.lessons + link[2] + self.ending, html)
