"""The pictures in a folder of lessons, which are the only files that a visitor can fetch."""

import re

# Nothing hidden, and so no "..", and no drive. Voilà checks a path in the system's own slashes.
_NAME = r"[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*"
PICTURES = rf"({_NAME}[/\\])*{_NAME}\.(png|jpe?g|gif|svg|webp)"
_SOURCE = re.compile(
    r"""(<(?:img\b[^>]*?\ssrc|a\b[^>]*?\shref)\s*=\s*(["']))(.*?)(?=\2)""", re.IGNORECASE
)


def is_picture(path: str) -> bool:
    return bool(re.fullmatch(PICTURES, path, re.IGNORECASE))


def with_pictures_under(folder: str, html: str) -> str:
    """Point each picture, or link to one, at the folder. A # or ? is part of its name."""

    def moved(source: re.Match[str]) -> str:
        path = source[3].removeprefix("./")
        if not is_picture(path):
            return source[0]
        return source[1] + folder + re.sub("(?<!&)#", "%23", path).replace("?", "%3F")

    return _SOURCE.sub(moved, html)
