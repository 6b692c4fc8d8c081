"""The course's pictures of the rules, which .ci/refresh_rules.py draws.

A host serves them with its scripts, so that a folder of lessons with no rules has them too.
"""

import re

from whist_core.course.addresses import Addresses
from whist_core.course.lessons import LESSONS

FOLDER = LESSONS / "rules"
WIDTH, HEIGHT = 330, 180
FILES = {f"rules/{path.name}": path for path in sorted(FOLDER.glob("*.svg"))}
"""Each picture, by its address in rules.ipynb and under a host's static folder."""

_PICTURE = re.compile(r'<img src="([^"]+)"')
_LIST_OF_PICTURES = re.compile(r"<ul>(?=\s*<li>(<p>)?<img )")


def with_rule_pictures(to: Addresses, html: str) -> str:
    """`html` has its pictures under `to.pictures`. The course's own move to `to.static`.

    Every page holds the rules, so each is fetched only when it is about to be seen. Its size is
    given so that a link to a heading below it lands in the right place.
    """

    def served(picture: re.Match[str]) -> str:
        if (name := picture[1].removeprefix(to.pictures)) not in FILES:
            return picture[0]
        return f'<img loading="lazy" width="{WIDTH}" height="{HEIGHT}" src="{to.static}{name}"'

    return _LIST_OF_PICTURES.sub('<ul class="prose-tiles">', _PICTURE.sub(served, html))
