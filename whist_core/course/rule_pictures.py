"""The course's pictures of the rules, which .ci/refresh_rules.py draws.

A host serves them with its scripts, so that a folder of lessons with no rules has them too.
"""

import re

from whist_core.course.lessons import LESSONS

FOLDER = LESSONS / "rules"
WIDTH, HEIGHT = 330, 180
FILES = {f"rules/{path.name}": path for path in sorted(FOLDER.glob("*.svg"))}
"""Each picture, by its address in rules.ipynb and under a host's static folder."""

_PICTURE = re.compile(r'<img src="(rules/[^"]+)"')
_LIST_OF_PICTURES = re.compile(r"<ul>(?=\s*<li>(<p>)?<img )")


def with_rule_pictures(static: str, html: str) -> str:
    """Every page holds the rules, so a picture is fetched only when it is about to be seen.

    Its size is given so that a link to a heading below it lands in the right place.
    """

    def served(picture: re.Match[str]) -> str:
        if picture[1] not in FILES:
            return picture[0]
        return f'<img loading="lazy" width="{WIDTH}" height="{HEIGHT}" src="{static}{picture[1]}"'

    return _LIST_OF_PICTURES.sub('<ul class="prose-tiles">', _PICTURE.sub(served, html))
