"""How long an answer waits to be acknowledged in a busy school, beside a lone pupil's.

A load is 1,000 pupils in 35 classes. Each holds the teacher's socket and answers every ten seconds.
In 30 classes, 300 of them play at tables of four, a card every two seconds. In the other five the
teacher asks a question every ten seconds, and the class votes. Half a load is added twice, unless
the 95th percentile passes a second. All come from one address, to loopback, as from the proxy.
Answers are timed in a process of their own, so the other pupils' work is not counted as waiting.
"Failed" counts answers that were refused or timed out, and sockets that were lost.
Each answer waits for the disk, so a quicker disk may raise the ratio.
"""

import asyncio
import os
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import aiohttp

from tests.benchmarks.classroom import p95
from tests.benchmarks.live_pages import LivePage
from tests.benchmarks.targets.shared_tables import PEOPLE_AT_A_TABLE, Table
from tests.classroom.pupils import right
from tests.school import RunningSchool
from whist_core.server.loop import prepare_system
from whist_core.server.school.database import Database
from whist_core.server.school.staff import Staff

PUPILS, CLASSES, TABLES, ASKING = 1000, 35, 75, 5
SECONDS_AN_ANSWER = SECONDS_A_QUESTION = 10
LONE_ANSWERS, SECONDS_A_LONE_ANSWER = 60, 0.1
LOADS_ADDED = 1, 0.5, 0.5
GIVEN_OUT_MS, TOO_LONG_SECONDS = 1000, 5
SECONDS_TO_ARRIVE = 30
FROM_THE_PROXY = {"X-Forwarded-For": "192.0.2.1"}


def time_answers(pupils, count, seconds_apart):
    """Each of the (base, token) pairs answers `count` times. A failure counts as too long."""

    async def answer(http, base, token, delay):
        await asyncio.sleep(delay)
        attempt = right(id=os.urandom(8).hex())
        work = {"token": token, "page": "02-following-suit.ipynb", "attempts": [attempt]}
        started = time.perf_counter()
        try:
            async with http.post(f"{base}whist/class/work", json=work) as reply:
                assert (await reply.json())["unsound"] == 0
        except (aiohttp.ClientError, TimeoutError):
            return TOO_LONG_SECONDS
        return time.perf_counter() - started

    async def everyone():
        async with session(
            raise_for_status=True, timeout=aiohttp.ClientTimeout(TOO_LONG_SECONDS)
        ) as http:
            starts = [(pupil, random.uniform(0, seconds_apart)) for pupil in pupils]
            answers = (
                answer(http, *pupil, 0.5 + start + number * seconds_apart)
                for pupil, start in starts
                for number in range(count)
            )
            return await asyncio.gather(*answers)

    random.seed(1)
    return asyncio.run(everyone())


def session(**options):
    connector = aiohttp.TCPConnector(limit=0)
    jar = aiohttp.DummyCookieJar()
    return aiohttp.ClientSession(
        connector=connector, cookie_jar=jar, headers=FROM_THE_PROXY, **options
    )


def person(http, base, cookie, token=""):
    """What a `LivePage` needs, and a way to ask as that browser."""
    headers = {"Cookie": cookie}

    async def ask(method, path, body):
        async with http.request(method, base + path, json=body, headers=headers) as reply:
            reply.raise_for_status()
            return await reply.json(content_type=None)

    browser = SimpleNamespace(ws_connect=lambda url: http.ws_connect(url, headers=headers))
    return SimpleNamespace(http=browser, base=base, token=token, ask=ask)


async def new_class(school, http, size):
    """Its teacher, who lets it play from home, and its pupils."""
    with closing(Database(school.folder)) as database:
        staff = Staff(database)
        signed_in = staff.accept(staff.invite(f"Teacher {len(staff.all())}"))
    home, cookie = school.server.local_url, f"__Host-whist-teacher={signed_in}"
    id = (await person(http, home, cookie).ask("POST", "whist/classes/new", {"name": "Oak"}))["id"]
    teacher = person(http, base := f"{home}c/{id}/", cookie)
    await teacher.ask("PUT", "whist/board/list", {"names": [f"Pupil {n}" for n in range(size)]})
    await teacher.ask("PUT", "whist/board/list", {"switch": "home_play", "on": True})
    tokens = (card.token for card in school.cards(id).values())
    pupils = [person(http, base, f"__Secure-whist-player={one}", one) for one in tokens]
    for pupil in pupils:
        await pupil.ask("POST", "whist/class/work", {"token": pupil.token, "page": ""})
    return teacher, pupils


async def ask_questions(lead, lines, votes):
    def choice(line):
        live = [part["key"] for part in line.parts() if part.get("live")]
        return line.scene["prompt"] and live and live[0]

    async def vote(line):
        await asyncio.sleep(random.uniform(1, SECONDS_A_QUESTION - 2))
        if key := choice(line):
            await line.press(key)
            votes.append(line.status.startswith("Your answer is in"))

    await asyncio.sleep(random.uniform(0, SECONDS_A_QUESTION / 2))
    while True:
        await lead.press("Ask the class")
        await asyncio.gather(asyncio.sleep(SECONDS_A_QUESTION - 1), *map(vote, lines))
        await lead.press("Finish")
        await asyncio.sleep(1)


class Load:
    """All that is going on at a school."""

    def __init__(self, school, http):
        self.school, self.http = school, http
        self.pupils, self.tables, self.votes, self.tasks = [], [], [], []
        self.pages = []

    async def add(self, share):
        pupils, classes, tables, asking = (
            round(share * number) for number in (PUPILS, CLASSES, TABLES, ASKING)
        )

        async def one_class(number):
            size = len(range(number, pupils, classes))
            teacher, listed = await new_class(self.school, self.http, size)
            self.pupils += [(pupil.base, pupil.token) for pupil in listed]
            lines = await asyncio.gather(*(LivePage(one).open("whist/class") for one in listed))
            self.pages += lines
            if number < asking:
                lead = await LivePage(teacher).open("whist/board/lead")
                self.pages.append(lead)
                await lead.press("lesson", "03-trumps.ipynb")
                await lead.press("step", "3")
                return [ask_questions(lead, lines, self.votes)]
            count = len(range(number - asking, tables, classes - asking))
            seats = range(0, count * PEOPLE_AT_A_TABLE, PEOPLE_AT_A_TABLE)
            seated = [Table(listed[at : at + PEOPLE_AT_A_TABLE]) for at in seats]
            await asyncio.gather(*(table.set_up(PEOPLE_AT_A_TABLE, "medium") for table in seated))
            self.tables += seated
            self.pages += [page for table in seated for page in table.pages]
            return [table.play() for table in seated]

        ready = await asyncio.gather(*map(one_class, range(classes)))
        self.tasks += [asyncio.create_task(job) for jobs in ready for job in jobs]

    def counts(self):
        used = self.school.server.process.cpu_times()
        cards = sum(table.cards for table in self.tables)
        return time.perf_counter(), used.user + used.system, cards, sum(self.votes)


async def measure(school, timer, loads_added):
    def timed(*arguments):
        return asyncio.wrap_future(timer.submit(time_answers, *arguments))

    async with session() as http:
        load, (_, [alone]) = Load(school, http), await new_class(school, http, 1)
        waits = await timed([(alone.base, alone.token)], LONE_ANSWERS, SECONDS_A_LONE_ANSWER)
        lone = p95(waits)
        print(f"| 1 | {1000 * median(waits):.1f} ms | {lone:.1f} ms | 1 | | | | | |", flush=True)
        for share in loads_added:
            try:
                await asyncio.wait_for(load.add(share), SECONDS_TO_ARRIVE)
            except TimeoutError:
                print(f"\nThe next load had not arrived after {SECONDS_TO_ARRIVE} seconds.")
                break
            before = load.counts()
            waits = await timed(load.pupils, 1, SECONDS_AN_ANSWER)
            took, cpu, cards, votes = (b - a for a, b in zip(before, load.counts(), strict=True))
            lost = sum(page.listening.done() for page in load.pages)
            failed = waits.count(TOO_LONG_SECONDS) + lost
            slow = p95(waits)
            row = (
                f"{len(load.pupils):,} | {1000 * median(waits):.1f} ms | {slow:.1f} ms",
                f"{slow / lone:.1f} | {failed}",
                f"{school.server.process.memory_info().rss / 1e6:.0f} MB | {cpu / took:.0%}",
                f"{cards / took:.0f} | {votes / took:.0f}",
            )
            print(f"| {' | '.join(row)} |", flush=True)
            if slow > GIVEN_OUT_MS:
                break
            for task in filter(asyncio.Task.done, load.tasks):
                task.result()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)


def main(loads_added=LOADS_ADDED):
    prepare_system()
    random.seed(1)
    print("| Pupils | Median | 95th percentile | Ratio | Failed | Memory | Of a core ", end="")
    print("| Cards a second | Votes a second |", "|---" * 9 + "|", sep="\n")
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(RunningSchool(Path(scratch))) as school,
        ProcessPoolExecutor(1, get_context("spawn")) as timer,
    ):
        asyncio.run(measure(school, timer, loads_added))
