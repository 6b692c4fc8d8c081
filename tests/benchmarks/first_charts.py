"""A class's first charts on a new installation, beside the same once matplotlib has been used."""

import asyncio
import tempfile
import time

from tests.benchmarks.classroom import class_server, pupils_of, warm_up
from tests.table.screen import parts_of

CHARTS = {"08-strategy": ["tick", "evidence"], "10-chances": ["tick", "play-10"]}


async def ask_for_a_chart(pupil, keys):
    """Guess at the first table, and go straight on to its chart."""
    table, scene = next(iter(pupil.tables.items()))
    guess = next(part["key"] for part in parts_of(scene) if part.get("type") == "Button")
    for key in (guess, *keys):
        await pupil.click(table, key)
    assert any(part.get("type") == "Picture" for part in parts_of(pupil.tables[table]))


async def last_chart(server, lesson):
    """Seconds until everyone has a chart, when they all ask at once."""
    async with pupils_of(server) as pupils:
        await asyncio.gather(*(pupil.open(lesson) for pupil in pupils))
        started = time.perf_counter()
        await asyncio.gather(*(ask_for_a_chart(pupil, CHARTS[lesson]) for pupil in pupils))
        return time.perf_counter() - started


def timed(lesson, settings):
    with class_server({"MPLCONFIGDIR": settings}) as server:
        warm_up(server)
        return asyncio.run(last_chart(server, lesson))


def main():
    print("| The last of thirty has a first chart | No font cache | With one | Ratio |")
    print("|---|---|---|---|")
    for lesson in CHARTS:
        with tempfile.TemporaryDirectory() as settings:
            cold, warm = timed(lesson, settings), timed(lesson, settings)
        print(f"| Lesson {int(lesson[:2])} | {cold:.1f} s | {warm:.1f} s | {cold / warm:.2f} |")
