"""Homework and deletion in a class of 300 pupils with 3,000 answers each, through `whist serve`.

Adding homework is the page's two requests: who holds these 100 answers, then adding them. It is the
median of 31 files, each for another pupil. The first also builds an index, and is given apart.

During a deletion, and just before it, other pupils send an answer every 20 ms. The figure is
the slowest of them beside the median before, and is the median of five deletions.
"""

import itertools
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from tests.benchmarks.targets import Figure
from tests.benchmarks.targets.big_classes import answers_of_a_pupil, big_class
from tests.browser.servers import whist_serve
from tests.classroom.pupils import Caller, right
from whist_core.classroom.storage.class_file import ClassFile

FILES, DELETIONS, SECONDS_BETWEEN_ANSWERS, SECONDS_BEFORE, SECONDS_TO_SETTLE = 31, 5, 0.02, 1.5, 5


@contextmanager
def class_with(answers):
    """Its teacher, and thirty of its pupils."""
    with tempfile.TemporaryDirectory() as folder:
        path = big_class(Path(folder), 300, answers)
        with closing(ClassFile(path)) as file:
            tokens = [pupil.token for pupil in file.pupils()[-30:]]
        with closing(whist_serve("--class", str(path))) as server:
            pupils = [Caller(server) for _ in tokens]
            for pupil, token in zip(pupils, tokens, strict=True):
                pupil.card = {"token": token}
            yield Caller(server), pupils


def seconds_to_add(teacher, pupil):
    answers = itertools.islice(answers_of_a_pupil(1000 + pupil), 100)
    attempts = [{"exercise": one.exercise, **one.as_json()} for one in answers]
    started = time.perf_counter()
    teacher.board("homework/holders", "POST", {"ids": [one["id"] for one in attempts]})
    reply = teacher.board(f"pupils/{pupil}/homework", "PUT", {"attempts": attempts})
    seconds = time.perf_counter() - started
    assert '"new": 100' in reply
    return seconds


def waits_until(is_over, pupils):
    waits, turns = [], itertools.cycle(pupils)
    while not (waits and is_over()):
        started = time.perf_counter()
        assert next(turns).work(right()) == 200
        waits.append(time.perf_counter() - started)
        time.sleep(SECONDS_BETWEEN_ANSWERS)
    return waits


def one_deletion(teacher, pupils, id):
    """Seconds for the usual answer, the slowest before, the slowest meanwhile, and the deletion."""
    started = time.perf_counter() + SECONDS_BEFORE
    before = waits_until(lambda: time.perf_counter() > started, pupils)
    with ThreadPoolExecutor() as thread:
        deletion = thread.submit(teacher.board, f"pupils/{id}", "DELETE")
        meanwhile = waits_until(deletion.done, pupils)
    deletion.result()
    return median(before), max(before), max(meanwhile), time.perf_counter() - started


def figures():
    with class_with(0) as (of_empty, _), class_with(3000) as (of_big, pupils):
        time.sleep(SECONDS_TO_SETTLE)
        pairs = [
            (seconds_to_add(of_empty, id), seconds_to_add(of_big, id)) for id in range(1, FILES + 1)
        ]
        empty, big = map(median, zip(*pairs, strict=True))
        yield Figure(
            "Adding 100 homework answers to a file of 900,000, beside an empty one",
            big / empty,
            2,
            f"{big * 1000:.1f} ms and {empty * 1000:.1f} ms; the first takes {pairs[0][1]:.1f} s",
        )
        runs = [one_deletion(of_big, pupils, id) for id in range(1, DELETIONS + 1)]
        usual, before, slowest, seconds = map(median, zip(*runs, strict=True))
        yield Figure(
            "The slowest answer while a pupil is deleted from that file, beside a usual one",
            slowest / usual,
            3,
            f"{slowest * 1000:.1f} ms and {usual * 1000:.1f} ms; {before * 1000:.1f} ms with no "
            f"deletion; it takes {seconds:.1f} s",
        )
