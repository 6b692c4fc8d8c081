"""Attempts as the tallies read them: only what has changed, and as plain tuples for speed."""

from whist_core.classroom.storage.class_file import ClassFile, Pupil

# given, arrival, exercise, tests (joined by spaces), is right, is first, mistake, is a finish
Mark = tuple[int, int, str, str, int, int, str | None, int]

_DEVICE_TIMES = "SELECT arrival, at FROM attempts WHERE pupil = ? AND given = 0"
_MARKS = """
SELECT given, arrival, exercise, tests, is_right, is_first, mistake, kind = 'finish' FROM attempts
WHERE pupil = ? AND arrival > ? AND arrival <= ? ORDER BY given, arrival"""
# Temporary, so they are no part of the file.
_NOTING_CHANGES = (
    """CREATE TEMP TABLE IF NOT EXISTS removals (
        number INTEGER PRIMARY KEY AUTOINCREMENT, pupil INTEGER NOT NULL UNIQUE
    )""",
    """CREATE TEMP TRIGGER IF NOT EXISTS note_removal AFTER DELETE ON attempts
    BEGIN REPLACE INTO removals (pupil) VALUES (old.pupil); END""",
    "CREATE TEMP TABLE IF NOT EXISTS list_edits AS SELECT 0 AS times",
    *(
        f"""CREATE TEMP TRIGGER IF NOT EXISTS note_pupil_{edit} AFTER {edit} ON pupils
        BEGIN UPDATE list_edits SET times = times + 1; END"""
        for edit in ("INSERT", "UPDATE", "DELETE")
    ),
)


class Changes:
    """Finds whose attempts have changed, at a cost that does not grow with the file.

    It has seen every attempt up to the arrival `seen`.
    """

    def __init__(self, file: ClassFile) -> None:
        self._file, self._last_removal = file, 0
        self._list_edits = -1
        self._pupils: list[Pupil] = []
        for statement in _NOTING_CHANGES:
            file.rows(statement)
        self.seen = self._last_arrival()

    def take(self) -> tuple[set[int], set[int]]:
        """The pupils who have gained attempts since the last call, and those who have lost some."""
        rows, before = self._file.rows, self.seen
        removals = dict(
            rows("SELECT pupil, number FROM removals WHERE number > ?", self._last_removal)
        )
        self._last_removal = max(removals.values(), default=self._last_removal)
        self.seen = max(before, self._last_arrival())
        # Left to itself, SQLite may walk the whole index of pupils.
        gainers = "SELECT DISTINCT pupil FROM attempts NOT INDEXED WHERE arrival > ?"
        return {pupil for (pupil,) in rows(gainers, before)}, set(removals)

    def pupils(self) -> list[Pupil]:
        """The class list, which is read again only when it has changed."""
        [(edits,)] = self._file.rows("SELECT times FROM list_edits")
        if edits != self._list_edits:
            self._pupils, self._list_edits = self._file.pupils(), edits
        return self._pupils

    def _last_arrival(self) -> int:
        return int(self._file.rows("SELECT max(arrival) FROM attempts")[0][0] or 0)


def marks_of(file: ClassFile, pupil: int, after: int = 0, up_to: int = 2**63 - 1) -> list[Mark]:
    """Those between two arrivals, with homework and work that was sent late in their places."""
    return file.rows(_MARKS, pupil, after, up_to)


def device_times(file: ClassFile, pupil: int) -> dict[int, int]:
    """By arrival, for the attempts from before class file 4, which have no other time."""
    return dict(file.rows(_DEVICE_TIMES, pupil))
