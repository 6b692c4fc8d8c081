"""Adds the class board to a site."""

import atexit
from pathlib import Path

from whist_core.server.classroom.board import routes as teacher
from whist_core.server.classroom.board.tallies import Tallies
from whist_core.server.classroom.classroom import Classroom
from whist_core.server.classroom.pupil_routes import PupilPost
from whist_core.server.classroom.storage.class_file import ClassFile
from whist_core.server.pages import Site


def add_board(site: Site, path: Path) -> None:
    classroom = Classroom(ClassFile(path))
    atexit.register(classroom.file.close)
    jobs = {"join": classroom.join, "carry-on": classroom.carry_on, "work": classroom.take_work}
    site.routes += [
        (f"whist/class/{name}", PupilPost, {"classroom": classroom, "job": job})
        for name, job in jobs.items()
    ]
    board = {"classroom": classroom, "tallies": Tallies(classroom.file)}
    site.routes += [
        (r"whist/board/?", teacher.BoardPage, board),
        (r"whist/board/live", teacher.Live, board),
        (r"whist/board/codes", teacher.Codes, board),
        (r"whist/board/(pupils|answers)\.csv", teacher.Export, board),
        (r"whist/board/pupils/([0-9]{1,15})", teacher.OnePupil, board),
        (r"whist/board/pupils/(all|idle)", teacher.Pupils, board),
        (r"whist/board/key", teacher.Key, board),
    ]
    site.has_board = True
    site.scripts.append("board/pupil.js")
    site.notices += [
        f"The class board is at {{address}}whist/board?key={classroom.key}",
        "That link opens the results, so keep this window off the projector.",
    ]
