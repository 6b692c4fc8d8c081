"""How soon a card reaches every seat at a shared table, beside a lone pupil's click in lesson 6.

Under `whist serve --class`, so each card is on disk before it is sent. Each table plays a card
every two seconds, and with 300 pupils each has an expert too. All pupils but one are simulated and
signed in, and their cards are timed to the last seat. The other is a Chromium page, which times
every scene from its arrival to the repaint. The 95th percentiles of the two are added. The page
draws few scenes, and each new deal is a slow one, so the ratio swings between runs.
"""

import asyncio
import random
import time

from tests.benchmarks.classroom import memory, p95
from tests.benchmarks.live_pages import LivePage, a_class, lone_click, real_page
from tests.benchmarks.targets import Figure
from tests.browser.shared_tables import ONE_TAP

SECONDS_OF_PLAY = 120
SECONDS_A_CARD = 2
PEOPLE_AT_A_TABLE = 4
ONWARD = ("next-round", "next-game", "spades")


def on_the_felt(page):
    seats = page.scene["felt"]["seats"]
    return [
        seat["played"]["card"]["id"]
        for seat in sorted(seats, key=lambda seat: not seat["led"])
        if seat["played"]
    ]


def legal_card(page):
    hand = [face["key"] for face in page.scene["felt"]["seats"][0]["hand"] if face["live"]]
    led = "".join(on_the_felt(page)[:1])[-1:]
    return next((card for card in hand if card.endswith(led)), hand and hand[0])


class Table:
    """People take as long as keeps the table, robots and all, to a card every two seconds."""

    def __init__(self, pupils):
        self.pages, self.seconds = [LivePage(pupil) for pupil in pupils], []
        self.cards, self._seen, self._sent = 0, set(), None

    async def set_up(self, size, robots):
        host, *others = self.pages
        shared_tables = await LivePage(host.pupil).open("whist/play")
        await shared_tables.press("New table")
        self.path = (await shared_tables.until(lambda: shared_tables.effects("go")))[0]["to"]
        await shared_tables.socket.close()
        await (await host.open(self.path)).press("Options")
        await host.press("players", str(size))
        await host.press("opponents", robots)
        for page in others:
            await (await page.open(self.path)).press("Sit down")

    async def play(self):
        await asyncio.sleep(random.uniform(0, SECONDS_A_CARD))
        await self.pages[0].press("Start")
        self.began = time.perf_counter()
        for page in self.pages:
            page.heard = lambda _, at, page=page: self._note(page, at)
        await asyncio.gather(*map(self._take_part, self.pages))

    def _note(self, page, at):
        played = set(on_the_felt(page))
        if page is self.pages[0]:
            self.cards, self._seen = self.cards + len(played - self._seen), played
        if self._sent and self._sent[0] in played:
            _, sent, waiting = self._sent
            waiting.discard(page)
            if not waiting:
                self.seconds.append(at - sent)
                self._sent = None

    async def _take_part(self, page):
        def choice():
            return next(filter(page.offers, ONWARD), None) or legal_card(page)

        while key := await page.until(choice):
            if key not in ONWARD:
                await asyncio.sleep(self.began + self.cards * SECONDS_A_CARD - time.perf_counter())
                self._sent = key, time.perf_counter(), set(self.pages)
            await page.press(key)


async def tap_now_and_then(page):
    while True:
        await page.evaluate(ONE_TAP)
        await page.evaluate("document.querySelector('[data-key=next-game]')?.click()")
        await asyncio.sleep(0.5)


async def measure(people, size, robots, target, seconds=SECONDS_OF_PLAY):
    async with a_class(people - 1) as (server, pupils, browser):
        lone = await lone_click(browser, server)
        places = range(0, people, PEOPLE_AT_A_TABLE)
        tables = [Table(pupils[at : at + PEOPLE_AT_A_TABLE]) for at in places]
        await asyncio.gather(*(pupil.arrive() for pupil in pupils))
        await asyncio.gather(*(table.set_up(size, robots) for table in tables))
        page = await real_page(browser, server.url + tables[-1].path)
        await page.get_by_role("button", name="Sit down").click()
        await page.get_by_role("button", name="Leave").wait_for()
        playing = asyncio.gather(tap_now_and_then(page), *(table.play() for table in tables))
        sizes = []
        for _ in range(seconds // 10):
            done, _ = await asyncio.wait([playing], timeout=10)
            assert not done, playing.result()
            sizes.append(await asyncio.to_thread(memory, server))
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        times = [one for table in tables for one in table.seconds]
        wire, draw = p95(times), p95(await page.evaluate("draws"))
    cards = sum(table.cards for table in tables)
    detail = (
        f"{wire:.0f} ms to the last seat and {draw:.0f} ms to draw, beside {lone:.0f} ms. "
        f"{len(times)} cards timed, one each {seconds * len(tables) / cards:.1f} s at a table. "
        f"The server has {max(sizes):.0f} MB"
    )
    what = f"A card reaches every seat, beside a lone click: {people} pupils"
    return Figure(what, (wire + draw) / lone, target, detail)


def figures():
    random.seed(1)
    yield asyncio.run(measure(30, 4, "easy", target=1.5))
    yield asyncio.run(measure(300, 5, "hard", target=3))
