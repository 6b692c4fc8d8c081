"""The pictures and links in a lesson's prose that lead nowhere."""

import os
import re
from collections.abc import Container, Iterator
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup

from whist_core.course.checking.findings import Finding
from whist_core.course.pictures import is_picture
from whist_core.course.steps import Cell
from whist_core.course.templating import prose

_ELSEWHERE = re.compile(r"[/#?]|(?!file:)[a-z][a-z+.-]+:", re.IGNORECASE)
_UNREAD_PICTURE = re.compile(r"!\[[^\]]*\]\((.+? .+?\.\w{3,4})\)")


def _shown(cell: Cell) -> tuple[str, list[str], list[str]]:
    """A cell's text and the addresses of its pictures and links, leaving out any code."""
    page = BeautifulSoup(prose(cell), "html.parser")
    for code in page("code"):
        code.extract()
    pictures = [str(tag["src"]) for tag in page("img") if tag.get("src")]
    return page.get_text(), pictures, [str(tag["href"]) for tag in page("a") if tag.get("href")]


def prose_findings(
    folder: Path, pages: Container[str], place: str, cell: Cell
) -> Iterator[Finding]:
    """`pages` are the notebooks that a link may lead to."""
    text, pictures, links = _shown(cell)
    for name in _UNREAD_PICTURE.findall(text):
        yield Finding(place, f"A picture's name with a space needs angle brackets: (<{name}>)")
    for source in pictures:
        if source.startswith("attachment:"):
            name = unquote(source.removeprefix("attachment:"))
            yield Finding(place, f"The picture {name} is not in this cell. Paste it in again.")
        elif not _ELSEWHERE.match(source) and (cause := _why_no_picture(folder, _file(source))):
            yield Finding(place, cause)
    for file in (_file(link) for link in links if not _ELSEWHERE.match(link)):
        if file not in pages and not file.startswith("../") and _why_no_picture(folder, file):
            cause = f"The link to {file} leads nowhere. Only lessons and pictures are served."
            yield Finding(place, cause, warning=True)


def files_shown(folder: Path, cell: Cell) -> list[str]:
    """The folder's pictures that a cell shows or links to."""
    _, pictures, links = _shown(cell)
    files = (_file(one) for one in (*pictures, *links) if not _ELSEWHERE.match(one))
    return [file for file in files if not _why_no_picture(folder, file)]


def _file(address: str) -> str:
    return unquote(re.split("[#?]", address)[0]).removeprefix("./")


def _why_no_picture(folder: Path, file: str) -> str | None:
    if not is_picture(file):
        return (
            f"The picture {file} is not served. It must be a png, jpg, gif, svg or webp file "
            "in the lessons' folder."
        )
    # Unlike Path's, this does not raise for a name that the system cannot hold.
    return None if os.path.isfile(folder / file) else f"The picture {file} is missing."  # noqa: PTH113
