"""A link to copy or scan, with a warning if its address does not work everywhere."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from whist_core.table.activity import Activity
from whist_core.table.scene import Block, Copy, Picture, Scene, Status, Text

# This makes a code of 109 squares a side, which is over two pixels each on a phone.
LONGEST_IN_A_CODE = 1091

_LOCAL_ENDINGS = ("local", "localdomain", "lan", "home", "corp", "internal", "arpa", "test")
_ONE_USERS = re.compile(r"/user/[^/]+/(.+/)?voila/render/")
_THIS_COMPUTER = "This link works only on this computer, so it cannot be sent home."
_THIS_NETWORK = "This link works only on this network, so it cannot be sent home."
_THIS_USER = (
    "This address is only for you, so the link will not work for anyone else. "
    "They can add the part from # onwards to their own address for the same lesson."
)


def warning_about(address: str) -> str:
    """Why a link to this address will not work from home, or nothing if it may."""
    parts = urlsplit(address)
    if _ONE_USERS.search(parts.path):
        return _THIS_USER
    host = (parts.hostname or "").rstrip(".")
    try:
        number = ip_address(host)
    except ValueError:
        name, _, ending = host.rpartition(".")
        if ending == "localhost":
            return _THIS_COMPUTER
        return _THIS_NETWORK if not name or ending in _LOCAL_ENDINGS else ""
    if number.is_loopback or number.is_unspecified:
        return _THIS_COMPUTER
    return "" if number.is_global else _THIS_NETWORK


class Sharing(Activity):
    """Shares a `thing`, such as "deal", as `#thing=packed` after the address of a `page`.

    With no page, it gives that ending, and says to put it after the address of `lesson`.
    """

    def __init__(self, thing: str, packed: str, page: str, lesson: str) -> None:
        super().__init__()
        self.thing, self.link = thing, f"{page}#{thing}={packed}"
        self.status = Status()
        self.code: list[Block] = []
        if page:
            self.label, self.warning = "Copy the link", warning_about(page)
            self.code = _code_for(self.link)
        else:
            self.label = "Copy the ending"
            self.warning = (
                f"There is no page here that a link could open. To make a link, find {lesson} "
                "in the web course, and put this ending in place of any # part of its address."
            )

    def copied(self, done: bool) -> None:
        by_hand = "This browser would not copy it. Select all that is in the box, and copy that."
        self.status = Status("Copied. Now paste it where you want it." if done else by_hand)

    def scene(self) -> Scene:
        warning = [Text(self.warning, "note")] if self.warning else []
        holds = Text(f"The link holds the whole {self.thing}, with its names and notes.", "quiet")
        return Scene(
            f"Share this {self.thing}",
            status=self.status,
            above=[*warning, Copy("copy", self.label, self.link, self.copied)],
            below=[*self.code, holds],
        )


def _code_for(link: str) -> list[Block]:
    if len(link) > LONGEST_IN_A_CODE:
        return [Text("This link is too long for a QR code, so copy it.")]
    import segno

    code = segno.make(link, error="l", micro=False, boost_error=False)
    source = code.svg_data_uri(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return [Picture(source, "A QR code of the link, to scan with a camera.", "code")]
