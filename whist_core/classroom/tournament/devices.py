"""Which of the open tournament's deals each browser has shown, and to which entrant.

Everyone gets the same deals, so playing under one name is a preview of them for the next name.
"""

from typing import NamedTuple

from whist_core.classroom.classroom import Classroom
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql

BROWSERS_AN_ENTRANT = 50


class Use(NamedTuple):
    """One entrant's use of one browser. The teacher says whether they `may_share` it."""

    latest_game: int = 0
    may_share: bool = False


class Request(NamedTuple):
    browser: str
    game: int


class Devices:
    """`waiting` has the entrants who need the teacher's permission to play."""

    def __init__(self, classroom: Classroom, tournament: int) -> None:
        self._classroom, self._tournament = classroom, tournament
        self.waiting: dict[int, Request] = {}
        self._uses: dict[str, dict[int, Use]] = {}
        for browser, pupil, game, may_share in classroom.file.rows(sql.DEVICES, tournament):
            self._uses.setdefault(browser, {})[pupil] = Use(game, bool(may_share))

    def may_show(self, pupil: int, request: Request) -> bool:
        return self._use(pupil, request.browser).latest_game >= request.game

    def others_shown(self, pupil: int, request: Request) -> list[int]:
        """The other entrants who have got as far as this game on this browser."""
        uses = self._uses.get(request.browser, {})
        return [p for p, use in uses.items() if p != pupil and use.latest_game >= request.game]

    async def admit(self, pupil: int, request: Request) -> bool:
        """Record that the browser is to show this game, or else put the pupil in `waiting`."""
        use = self._use(pupil, request.browser)
        if not self.may_show(pupil, request):
            if self.others_shown(pupil, request) and not use.may_share:
                self.waiting[pupil] = request
                return False
            if use == Use() and self._browsers_of(pupil) >= BROWSERS_AN_ENTRANT:
                raise Refused(429, "You have played on a lot of devices. Use one of those.")
            await self._save(pupil, request.browser, use._replace(latest_game=request.game))
        self.waiting.pop(pupil, None)
        return True

    async def allow(self, pupil: int, request: Request) -> None:
        """Let a waiting pupil share that browser with those who have used it, from now on."""
        browser = request.browser
        for one in {pupil, *self._uses.get(browser, ())}:
            await self._save(one, browser, self._use(one, browser)._replace(may_share=True))
        self.waiting.pop(pupil, None)

    def forget(self, pupil: int) -> None:
        """As the file does when a pupil is deleted."""
        self.waiting.pop(pupil, None)
        for uses in self._uses.values():
            uses.pop(pupil, None)

    def _use(self, pupil: int, browser: str) -> Use:
        return self._uses.get(browser, {}).get(pupil, Use())

    def _browsers_of(self, pupil: int) -> int:
        return sum(uses.get(pupil, Use()) != Use() for uses in self._uses.values())

    async def _save(self, pupil: int, browser: str, use: Use) -> None:
        """It counts before it is on disk, so that two tabs cannot both be first."""
        before = self._use(pupil, browser)
        self._uses.setdefault(browser, {})[pupil] = use
        try:
            await self._classroom.write(sql.SAVE_DEVICE, browser, *use, self._tournament, pupil)
        except Refused:
            self._uses[browser][pupil] = before
            raise
