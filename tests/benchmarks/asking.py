"""How soon the teacher's question is on every device, beside a lone pupil's click in lesson 6.

Under `whist serve --class`, so each question is on disk before it is sent. One pupil is a Chromium
page, and the rest are simulated. Half the questions are lesson 3's, and half are made afresh for a
mistake. The ratio is of 95th percentiles: the later of the last socket and that page's repaint.
"""

import asyncio
import re
import time
from types import SimpleNamespace

import aiohttp

from tests.benchmarks.classroom import p95
from tests.benchmarks.live_pages import PAINTED, LivePage, a_class, lone_click
from tests.classroom.pupils import miss
from whist_core.teaching.mistakes import MISTAKES

PUPILS, QUESTIONS = 30, 60
TIME_EACH_QUESTION = f"""window.painted = [];
addEventListener("whist-drawn", async () => {{
  await {PAINTED};
  painted.push(Date.now() / 1000);
}});"""


async def one_question(teacher, button, lines, page):
    """Seconds from the teacher's tap to the last socket, and to the repaint of a real page."""
    await page.evaluate("painted.length = 0")
    started, arrivals = time.time(), {}
    for line in lines:
        line.heard = lambda _, __, line=line: (
            line.scene["prompt"] and arrivals.setdefault(line, time.time())
        )
    await teacher.press(button)
    await asyncio.sleep(1)
    assert len(arrivals) == len(lines)
    painted = await page.evaluate("painted[0]")
    await teacher.press("Finish")
    await asyncio.sleep(0.5)
    return max(arrivals.values()) - started, painted - started


async def measure():
    async with a_class(PUPILS) as (server, pupils, browser), aiohttp.ClientSession() as http:
        lone = await lone_click(browser, server)
        *others, last = pupils
        await asyncio.gather(*(pupil.arrive() for pupil in others))
        # It connects last, so nothing puts it ahead of the others.
        page = await browser.new_page(reduced_motion="reduce")
        await page.add_init_script(TIME_EACH_QUESTION)
        await page.goto(f"{server.url}#card={last.token}")
        await page.get_by_text("You are Pupil").wait_for()

        mistakes = list(MISTAKES)[::6]
        work = {"token": last.token, "attempts": [miss(mistake=id) for id in mistakes]}
        await http.post(f"{server.local_url}whist/class/work", json=work, raise_for_status=True)
        key = re.search(r"key=(\S+)", server.output)[1]
        signed = SimpleNamespace(ws_connect=lambda url: http.ws_connect(f"{url}?key={key}"))
        teacher = LivePage(SimpleNamespace(http=signed, base=server.local_url, token=""))
        await (await teacher.open("whist/board/lead")).press("lesson", "03-trumps.ipynb")
        await asyncio.sleep(3)

        lines, times = [pupil.line for pupil in others], []
        for number in range(QUESTIONS):
            await teacher.press("step", str(2 + number // 2 % 10))
            await asyncio.sleep(0.2)
            button = f"mistake-{mistakes[number % 3]}" if number % 2 else "Ask the class"
            times.append(await one_question(teacher, button, lines, page))
    sockets, pages = zip(*times, strict=True)
    everyone = p95(list(map(max, times)))
    return {
        f"The last of {len(lines)} sockets has the question": f"{p95(sockets):.0f} ms",
        "A real page has drawn it": f"{p95(pages):.0f} ms",
        "A lone pupil's click in lesson 6": f"{lone:.0f} ms",
        "Ratio of the later of the two to that click": f"{everyone / lone:.1f}",
    }


def main():
    print(f"| From the teacher's tap, over {QUESTIONS} questions | 95th percentile |\n|---|---|")
    for name, figure in asyncio.run(measure()).items():
        print(f"| {name} | {figure} |")
