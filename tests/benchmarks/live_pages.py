"""What the benchmarks of live pages share: pupils with no browser, one with, and the peer."""

import asyncio
import json
import random
import tempfile
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

import aiohttp
from playwright.async_api import async_playwright

from tests.benchmarks.classroom import p95
from tests.browser.chromium import launch
from tests.browser.servers import whist_serve
from tests.browser.shared_tables import NO_PAUSES, ONE_TAP
from tests.browser.tables import TICK
from tests.table.screen import Screen
from whist_core.classroom.storage.class_file import ClassFile

SECONDS_BETWEEN_POSTS = 10
PAINTED = "new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))"
TIME_EACH_SCENE = f"""window.draws = [];
window.WebSocket = class extends WebSocket {{
  constructor(address) {{
    super(address);
    this.addEventListener("message", async ({{ data }}) => {{
      const heard = performance.now();
      await {PAINTED};
      if (data.includes('"scene":')) draws.push((performance.now() - heard) / 1000);
    }});
  }}
}};"""
PLAY_A_CARD = f"""async () => {{
  const table = document.querySelector(".whist");
  const held = () => table.querySelectorAll(".whist-near .whist-hand .whist-card").length;
  const [before, started] = [held(), performance.now()];
  table.querySelector("[data-key=play-again], [data-key=deal]")?.click();
  ({ONE_TAP})();
  if (!table.hasAttribute("aria-busy")) return null;
  await new Promise((done) => table.addEventListener("whist-drawn", done, {{ once: true }}));
  await {PAINTED};
  return held() === before - 1 ? (performance.now() - started) / 1000 : null;
}}"""


class LivePage(Screen):
    """A live page's socket, which asks for no pauses. `heard` is called with each message."""

    def __init__(self, pupil):
        self.pupil, self.scene, self.replies = pupil, None, []
        self.heard, self.changed = lambda message, at: None, asyncio.Event()

    async def open(self, path):
        self.socket = await self.pupil.http.ws_connect(f"{self.pupil.base}{path}/line")
        self.listening = asyncio.create_task(self._listen())
        await self._say_here()
        await self.changed.wait()
        return self

    async def _say_here(self):
        await self.socket.send_json({"here": True, "token": self.pupil.token, "pace": 0})

    async def _listen(self):
        async for frame in self.socket:
            at, message = time.perf_counter(), json.loads(frame.data)
            assert not message.get("refused") and not message.get("error"), (message, self.status)
            if "beat" in message:
                await self._say_here()
                continue
            self.scene = message.get("first") or message.get("scene") or self.scene
            self.replies += [message] if message.get("effects") else []
            self.heard(message, at)
            self.changed.set()

    async def until(self, condition):
        while not (result := condition()):
            self.changed.clear()
            await self.changed.wait()
        return result

    async def press(self, name, value=None):
        key = await self.until(lambda: self.offers(name))
        self.changed.clear()
        await self.socket.send_json({"key": key, "value": value, "turn": self.scene["turn"]})
        await self.changed.wait()


class SignedIn:
    """A pupil's browser. It holds the teacher's line, and tells the board that it is there."""

    def __init__(self, base, token):
        self.base, self.token, self.posting = base, token, None
        self.http = aiohttp.ClientSession(cookies=dict.fromkeys(("whist-player", "_xsrf"), token))

    async def arrive(self):
        self.line = await LivePage(self).open("whist/class")
        self.posting = asyncio.create_task(self._post())

    async def _post(self):
        await asyncio.sleep(random.uniform(0, SECONDS_BETWEEN_POSTS))
        while True:
            work = {"token": self.token, "page": ""}
            await self.http.post(f"{self.base}whist/class/work", json=work, raise_for_status=True)
            await asyncio.sleep(SECONDS_BETWEEN_POSTS)

    async def leave(self):
        if self.posting:
            self.posting.cancel()
        await self.http.close()


@asynccontextmanager
async def a_class(size):
    """A new `whist serve --class`, its pupils, and a browser."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(ClassFile(path := Path(folder, "class.sqlite"))) as file:
            tokens = [file.add_pupil(f"Pupil {number}").token for number in range(size)]
        with closing(whist_serve("--class", path)) as server:
            pupils = [SignedIn(server.local_url, token) for token in tokens]
            async with async_playwright() as playwright:
                try:
                    yield server, pupils, await launch(playwright)
                finally:
                    await asyncio.gather(*(pupil.leave() for pupil in pupils))


async def real_page(browser, address):
    """`draws` there has the seconds from each scene's arrival to its repaint."""
    page = await browser.new_page(reduced_motion="reduce")
    await page.add_init_script(f"{NO_PAUSES};{TIME_EACH_SCENE}")
    await page.goto(address)
    return page


async def lone_click(browser, server, cards=60):
    """From a click on a card in lesson 6 to the repaint: the 95th percentile, in milliseconds."""
    page, seconds = await browser.new_page(reduced_motion="reduce"), []
    await page.add_init_script(
        "const wait = setTimeout; setTimeout = (then, ms, ...rest) =>"
        f"  wait(then, `${{then}}`.includes('{TICK}') ? 60 : ms, ...rest)"
    )
    await page.goto(f"{server.url}voila/render/06-play-a-game.ipynb?play=now")
    await page.wait_for_selector(".whist[data-ready] .whist-near")
    await asyncio.sleep(5)
    while len(seconds) < cards:
        await asyncio.sleep(0.15)
        seconds += filter(None, [await page.evaluate(PLAY_A_CARD)])
    await page.close()
    return p95(seconds)
