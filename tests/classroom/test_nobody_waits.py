"""Reading the class holds up no answer, and writing it holds up no reading."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import Caller, right
from whist_core.classroom.board.tallies import Tally


@contextmanager
def held(monkeypatch, owner, method, request):
    """Make the request, and keep it in the middle of `method` until the block ends."""
    inside, go_on, real = threading.Event(), threading.Event(), getattr(owner, method)

    def hold(*arguments):
        inside.set()
        go_on.wait()
        return real(*arguments)

    monkeypatch.setattr(owner, method, hold)
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(request)
        try:
            assert inside.wait(60)
            yield reply
        finally:
            go_on.set()


@pytest.mark.parametrize("path", ["", "reports", "pupils/1", "pupils.csv", "answers.csv"])
def test_pupils_join_and_answer_while_a_report_is_half_read(served, monkeypatch, path):
    Caller(served).join("Sam").work(right(), right())

    def read():
        return served.teacher.board(path) if path else ClassTab(served.teacher).sent

    with held(monkeypatch, Tally, "add", read) as report:
        assert Caller(served).join("Bea").work(right(), fetch=True) == 200
        assert not report.done()
    assert "Sam" in report.result()
    assert [row["First tries"] for row in served.teacher.export("pupils")] == ["1", "1"]


def test_the_board_is_read_while_an_answer_waits_for_the_disk(served, monkeypatch):
    sam = Caller(served).join("Sam")
    with held(
        monkeypatch, served.classroom.file._disk, "change", lambda: sam.work(right())
    ) as status:
        assert "Sam" in ClassTab(served.teacher).sent
        assert served.teacher.export("answers") == [] and not status.done()
    assert status.result() == 200


def test_pupils_answer_while_a_deleted_pupil_is_taken_out_of_the_copies(served, monkeypatch):
    Caller(served).join("Sam")
    bea, copies = Caller(served).join("Bea"), served.classroom.file.copies
    with held(monkeypatch, copies, "review", lambda: served.teacher.board("pupils/1", "DELETE")):
        assert bea.work(right()) == 200
