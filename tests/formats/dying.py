"""Upgrades a class file, and dies on the way: dying.py STEP FILE [FOLDER]

With a folder of classes, the file is brought into it in place of the class that is there. Each SQL
statement, rename and removal is a step. If it never reaches that one, it prints how many it took.
"""

import itertools
import os
import sqlite3
import sys
from pathlib import Path

from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.class_folder import ClassFolder

KILLED = 9


def main(last, file, folder=None):
    steps, connect = itertools.count(), sqlite3.connect

    def step(*_):
        if next(steps) == int(last):
            os._exit(KILLED)

    def watched(*arguments, **options):
        db = connect(*arguments, **options)
        # With a cache of one page, half-made changes reach the file before the process dies.
        db.execute("PRAGMA cache_size = 1")
        # The statements that SQLite runs for itself begin with "--".
        db.set_trace_callback(lambda statement: statement.startswith("--") or step())
        return db

    sqlite3.connect = watched
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and step())
    if folder:
        with Path(file).open("rb") as source:
            ClassFolder(Path(folder)).bring_in(source, "Oak", "replace")
    else:
        ClassFile(Path(file)).close()
    print(next(steps), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
