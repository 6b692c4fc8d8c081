"""A server's live pages with no network and a clock that the test winds."""

import asyncio
import functools
import itertools
import json
import re
from types import SimpleNamespace

from tests.browser.servers import run_async
from tests.classroom.pupils import Clock
from tests.table.screen import Screen
from whist_core.classroom.policy import IN_ONE_ROOM
from whist_core.classroom.routes import add_class_pages
from whist_core.course.lessons import LESSONS
from whist_core.course.pages import Site

_browsers = itertools.count(1)


def in_a_loop(test):
    return functools.wraps(test)(lambda *a, **k: run_async(test(*a, **k)))


class Page(Screen):
    """One open page. It talks to the real socket handler, and keeps all that it is sent."""

    def __init__(self, world, path, token, browser, **about):
        self.world, self.path, self.token, self.browser = world, path, token, browser
        self.about = {"here": True, "token": token, "owner": "", **about}
        self.frames, self.replies, self.scene, self.news = [], [], None, None
        self.refusal, self.is_open = None, True

    def open_socket(self):
        handler, arguments, found = next(
            (handler, arguments, found)
            for path, handler, arguments in self.world.site.routes
            if (found := re.fullmatch(path, f"whist/{self.path}/line"))
        )
        self.socket = socket = handler.__new__(handler)
        socket.request, socket.open_args = (
            SimpleNamespace(remote_ip="router", protocol="http"),
            found.groups(),
        )
        socket.request.headers, socket.request.body_arguments = {}, {}
        socket.application = SimpleNamespace(settings={"whist_site": self.world.site})
        socket.get_cookie = lambda name, default=None: self.browser
        socket.get_argument = lambda name, default=None: self.about.get("key", default)
        socket.set_nodelay, socket.write_message, socket.close = bool, self._hear, self.close
        socket.initialize(**arguments)
        socket.prepare()
        socket.open()

    async def connect(self):
        self.open_socket()
        await self.send(self.about)
        if self.scene:
            await self.send({"query": "", "progress": {"format": 1}, "number": 1})
        return self

    def _hear(self, text):
        message = json.loads(text)
        assert not message.get("error")
        self.frames.append(text)
        self.replies += [message] if "effects" in message else []
        self.scene = message.get("first") or message.get("scene") or self.scene
        self.news, self.refusal = message.get("news", self.news), message.get("refused")
        self.world.on_frame(self, text)
        (sent := asyncio.Future()).set_result(None)
        return sent

    def close(self):
        self.is_open = False
        self.socket.on_close()

    async def send(self, message):
        await self.socket.on_message(json.dumps(message))

    def tap(self, name, value=None):
        """The message that the page would send now."""
        key = self.offers(name)
        assert key, f"{name!r} is not on offer in {self.prompt!r}: {self.status}"
        return {"key": key, "value": value, "turn": self.scene["turn"], "number": 1}

    async def press(self, name, value=None):
        self.socket.update()
        await self.send(self.tap(name, value))
        await self.world.wait(0)
        return self

    async def follow(self):
        """Go where the last effect says."""
        return await self.go(self.effects("go")[-1]["to"].removeprefix("whist/"))

    async def go(self, path=None):
        """Another page in this tab, or a reload."""
        self.close()
        return await self.world.open(path or self.path, self.token, self.browser)

    @property
    def prompt(self):
        return self.scene["prompt"]

    @property
    def seats(self):
        return self.scene["felt"]["seats"]

    @property
    def hand(self):
        return [face["card"]["id"] for face in self.seats[0]["hand"]]

    def badges(self, name):
        return next(dict(seat["badges"]) for seat in self.seats if seat["name"] == name)


class World:
    def __init__(self, file=None, policy=IN_ONE_ROOM):
        self.clock, self.site, self.pages = Clock(), Site(LESSONS), []
        self.live_class = add_class_pages(self.site, file, self.clock, policy)
        self.shared_tables, self.organiser, self.classroom = (
            self.live_class.shared_tables,
            self.live_class.organiser,
            self.live_class.classroom,
        )
        self.on_frame = lambda page, text: None

    def stop(self):
        for page in self.pages:
            page.close()
        if self.classroom:
            self.classroom.file.close()

    def enrol(self, *nicknames):
        return [self.classroom.file.add_pupil(nickname) for nickname in nicknames]

    def page(self, path, token="", browser=None, **about):
        return Page(self, path, token, browser or f"browser-{next(_browsers)}", **about)

    async def open(self, *where, **about):
        page = self.page(*where, **about)
        self.pages.append(await page.connect())
        return page

    async def teacher(self, path, **about):
        await self.live_class.roster.refresh()
        return await self.open(f"board/{path}", key=self.classroom.key, **about)

    async def table(self, people=2, tokens=(), start=True, **options):
        """The pages of a new table's members, and the table."""
        tokens = [*tokens, *[""] * people][:people]
        host = await (await (await self.open("play", tokens[0])).press("New table")).follow()
        live = self.shared_tables.tables[host.path.removeprefix("play/")]
        for option, value in options.items():
            await live.change(lambda table, o=option, v=value: table.choosing(o, str(v)))
        others = [await (await self.open(host.path, t)).press("Sit down") for t in tokens[1:]]
        if start:
            await host.press("Start")
        return [host, *others], live

    async def wait(self, seconds, step=1.1, tidy=False):
        """Open pages answer the server's beats meanwhile."""
        end = self.clock.now + seconds
        while True:
            self.pages = [page for page in self.pages if page.is_open]
            for page in self.pages if seconds else ():
                await page.send(page.about)
            self.live_class.tick()
            tables = [
                *self.shared_tables.all(),
                *(self.organiser.tables.values() if self.organiser else ()),
            ]
            await asyncio.gather(*(live.stepping for live in tables if live.stepping))
            if self.clock.now >= end:
                break
            self.clock.now = min(end, self.clock.now + step)
        if tidy:
            await self.live_class.tidy()
            for page in self.pages:
                page.socket.update()

    async def play(self, live, pages, until, choose=lambda game: game.legal_moves()[0]):
        for _ in range(2000):
            if until():
                return
            for page in pages:
                match = live.table.match
                if page.offers("Next round") and page.socket.screen.who not in live.read:
                    await page.send(page.tap("Next round"))
                elif match.to_act == page.socket.screen.who:
                    await page.send(page.tap(str(choose(match.paced.game))))
            await self.wait(3.3, step=3.3)
        raise AssertionError("The game never got there.")
