"""The class, kept in an SQLite file. A method that changes it returns once that is on disk.

Reading is from a private copy, which gets each change after the file does. So a reader never waits
for the disk, and if a sync program replaces the file, all that was in it can be put back.
One thread may make changes while others read.
"""

import itertools
import secrets
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from filelock import Timeout

from whist_core import WhistError
from whist_core.classroom.policy import IN_ONE_ROOM, Policy
from whist_core.classroom.posts import Kept, class_name_in
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.codes import new_code, new_key
from whist_core.classroom.storage.copies import Copies, token_digest
from whist_core.classroom.storage.locked_file import (
    FAULTS,
    Change,
    LockedFile,
    has_lock_file,
    reason_for,
    write_copy,
)
from whist_core.classroom.storage.nicknames import (
    alias,
    alphabetical,
    renamed_in,
    signs_in,
    told_apart,
)
from whist_core.classroom.storage.schema import check_header
from whist_core.classroom.storage.writer import on_another_thread, steps
from whist_core.teaching.progress import Attempt

_SECONDS_BETWEEN_RESCUES = 2
_WRITES_TIMED, _GUESSED_WRITE_SECONDS = 50, 0.02
# An attempt that is younger is timed by its arrival, so a slow post cannot pass a later one.
_SENT_LATE_MS = 60_000


class Pupil(NamedTuple):
    id: int
    nickname: str
    code: str
    token: str
    aliases: str
    hidden_number: int | None
    approved: bool
    last_here: str
    shared_games: int
    remark: str

    def answers_to(self, typed: object) -> bool:
        return signs_in(typed, self.nickname, self.aliases, self.token)


def by_nickname(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: alphabetical(pupil.nickname))


class Moment(NamedTuple):
    """A place in the order of a pupil's work. `given` is in milliseconds, by the server's clock."""

    given: int
    arrival: int


class ClassFile:
    """It `went_missing` if the file was ever moved or removed, and had to be made again.

    `close` raises `WhistError` if the class had to be saved in another file. A long change calls
    `give_way` between its steps, which may make other changes.
    """

    def __init__(self, path: Path, policy: Policy = IN_ONE_ROOM) -> None:
        self.path, self.policy = path.resolve(), policy
        self.copies, self.went_missing = Copies(self.path, self.rows), False
        self._lock = threading.Lock()
        self.give_way: Callable[[], None] = lambda: None
        self._issued: set[str] = set()
        # How long the latest changes of one row took.
        self._write_seconds = deque([_GUESSED_WRITE_SECONDS], _WRITES_TIMED)
        try:
            self._open()
        except Timeout as error:
            raise WhistError(
                f"{path} is in use by a tutorial that is already running. "
                "Use that one, or stop it first."
            ) from error
        except OSError as error:
            raise WhistError(f"Cannot keep a class in {path}: {error.strerror}.") from error
        except sqlite3.Error as error:
            raise WhistError(f"Cannot use the class file {path}: {error}.") from error

    def _open(self) -> None:
        check_header(self.path)
        # filelock would make a missing folder, and so hide a slip in its name.
        self.path.parent.stat()
        has_crashed = has_lock_file(self.path)
        with ExitStack() as opened:
            self._disk = opened.enter_context(closing(LockedFile(self.path)))
            self._copy = opened.enter_context(closing(self._disk.private_copy()))
            # A full disk must not keep the class from opening.
            with suppress(*FAULTS):
                self._finish_deleting(has_crashed)
            self.copies.review()
            self._is_closed = bool(self._one("SELECT is_closed FROM board"))
            cards = self.rows("SELECT code, token FROM pupils")
            self._issued = set(itertools.chain.from_iterable(cards))
            opened.callback(self._save_before_closing)
            self.close = opened.pop_all().close

    def _save_before_closing(self) -> None:
        """The private copy is about to go, so this waits until some file holds the class."""
        for tries in itertools.count():
            try:
                self.restore_if_changed()
                return
            except FAULTS as fault:
                trouble = f"The class could not be written to {self.path}: {reason_for(fault)}."
            if self.copies.rescue:
                raise WhistError(
                    f"{trouble}\nAll of it has been saved as {self.copies.rescue}\n"
                    "Put that file in the class file's place before you start again."
                )
            if not tries:
                advice = "Nor can it be saved elsewhere. Make room on the disk, and it will be."
                print(trouble, advice, "Ctrl-C now loses it.", sep="\n", file=sys.stderr)
            time.sleep(_SECONDS_BETWEEN_RESCUES)

    def restore_if_changed(self) -> bool:
        """If another program has changed the file, write the class over it and return True.

        Until that can be done, no change is accepted and the class is kept in a rescued copy.
        """
        try:
            if was_changed := not self._disk.is_as_left():
                self._put_back()
        except FAULTS:
            with self._lock:
                self.copies.make_rescue(self._copy)
            raise
        self.copies.drop_rescue()
        return was_changed

    def _put_back(self) -> None:
        self._disk.disconnect()
        self._disk.lock_again()
        if is_there := self.path.exists():
            self.copies.set_aside()
        with self._lock:
            self._disk.put_back(self._copy)
        self.went_missing |= not is_there

    def backup(self) -> bytes:
        """A whole class file, as the class is at one moment. Changes can be made meanwhile."""
        with closing(sqlite3.connect("")) as snapshot, tempfile.TemporaryDirectory() as folder:
            with self._lock:
                self._copy.backup(snapshot)
            write_copy(snapshot, path := Path(folder, "backup"))
            return path.read_bytes()

    def id(self) -> str:
        """What the class's address is made from. Renaming, moving and restoring all keep it."""
        return str(self._one("SELECT id FROM board"))

    def name(self) -> str:
        return str(self._one("SELECT name FROM board") or self.path.stem)

    def set_name(self, name: object) -> None:
        """Raises `Refused` for one that is blank or too long."""
        self.change(("UPDATE board SET name = ?", [[class_name_in(name)]]))

    def key(self) -> str:
        return str(self._one("SELECT key FROM board"))

    def change_key(self) -> None:
        self.change(("UPDATE board SET key = ?", [[new_key()]]))

    def is_closed(self) -> bool:
        """Whether only the teacher may add a pupil. It waits for no lock."""
        return self._is_closed

    def set_closed(self, closed: bool) -> None:
        self.change(("UPDATE board SET is_closed = ?", [[closed]]))
        self._is_closed = closed

    def bytes_used(self) -> int:
        """Less what has been deleted, which a backup leaves out too."""
        sizes = "pragma_page_size, pragma_page_count, pragma_freelist_count"
        return int(self._one(f"SELECT page_size * (page_count - freelist_count) FROM {sizes}"))

    def pupils(self) -> list[Pupil]:
        return self._pupils("ORDER BY id")

    def idle_pupils(self) -> list[Pupil]:
        """Those with nothing to lose: no attempt, game, unfinished work or teacher's remark."""
        work = ("attempts", "kept", "tournament_games", "votes")
        none = (f"NOT EXISTS (SELECT 1 FROM {table} WHERE pupil = pupils.id)" for table in work)
        return self._pupils(f"WHERE shared_games = 0 AND remark = '' AND {' AND '.join(none)}")

    def with_id(self, id: int) -> Pupil | None:
        return next(iter(self._pupils("WHERE id = ?", id)), None)

    def with_code(self, code: str) -> Pupil | None:
        return self._signing_in("WHERE code = ?", code)

    def with_token(self, token: str) -> Pupil | None:
        return self._signing_in("WHERE token = ?", token)

    def _signing_in(self, where: str, secret: str) -> Pupil | None:
        """Not one who is being deleted, since any work that they sent would be lost."""
        pupils = self._pupils(where, secret)
        return next((one for one in pupils if not self._is_being_deleted(one)), None)

    def _is_being_deleted(self, pupil: Pupil) -> bool:
        retired = "SELECT 1 FROM former_tokens WHERE digest = ?"
        return bool(self.rows(retired, token_digest(pupil.token)))

    def may_have(self, secret: str) -> bool:
        """False only if it is no pupil's code or token. It waits for no lock."""
        return secret in self._issued

    def ever_had(self, token: str) -> bool:
        """True too if the card has been cancelled, or the pupil deleted."""
        return self.copies.pupil_with(token) is not None

    def add_pupil(self, typed: str) -> Pupil:
        [(code, token)] = self._new_secrets(1)
        nickname = told_apart(typed, (pupil.nickname for pupil in self.pupils()))
        insert = "INSERT INTO pupils (nickname, code, token, aliases) VALUES (?, ?, ?, ?)"
        self.change((insert, [[nickname, code, token, alias(typed, token)]]))
        return self._pupils("WHERE token = ?", token)[0]

    def add_listed(self, nicknames: Sequence[str]) -> None:
        """The teacher wrote these, so they are approved. "Sam B" may sign in as "Sam"."""
        pairs = zip(nicknames, self._new_secrets(len(nicknames)), strict=True)
        rows = [[name, code, token, alias(name.split()[0], token)] for name, (code, token) in pairs]
        columns = "nickname, code, token, aliases, approved"
        self.change((f"INSERT INTO pupils ({columns}) VALUES (?, ?, ?, ?, 1)", rows))

    def cancel_card(self, pupil: Pupil) -> None:
        """A new code and token, which signs the pupil out of every device."""
        [(code, token)] = self._new_secrets(1)
        row = code, token, alias(pupil.nickname.split()[0], token), pupil.id
        self.change((sql.REPLACE_CARD, [row]), _retiring_tokens([pupil]))
        self._issued -= {pupil.code, pupil.token}

    def _new_secrets(self, count: int) -> list[tuple[str, str]]:
        codes: set[str] = set()
        while len(codes) < count:
            if not self._pupils("WHERE code = ?", code := new_code(self.policy)):
                codes.add(code)
        cards = [(code, secrets.token_hex(16)) for code in codes]
        self._issued.update(*cards)
        return cards

    def note_here(self, pupil: Pupil, day: str) -> None:
        if pupil.last_here != day:
            self.change(("UPDATE pupils SET last_here = ? WHERE id = ?", [[day, pupil.id]]))

    def rename(self, pupil: Pupil, typed: str) -> None:
        others = [one.nickname for one in self.pupils() if one.id != pupil.id]
        nickname = told_apart(typed, others)
        remark = renamed_in(pupil.remark, pupil.nickname, nickname, others)
        added = (alias(name, pupil.token) for name in (pupil.nickname, typed))
        aliases = " ".join(sorted({*pupil.aliases.split(), *added}))
        columns = "nickname = ?, aliases = ?, remark = ?, approved = 1"
        row = nickname, aliases, remark, pupil.id
        self.change((f"UPDATE pupils SET {columns} WHERE id = ?", [row]))

    def approve(self, pupils: list[Pupil], approved: bool) -> None:
        """Say whether other pupils may see these nicknames."""
        rows = [[approved, pupil.id] for pupil in pupils]
        self.change(("UPDATE pupils SET approved = ? WHERE id = ?", rows))

    def give_hidden_numbers(self) -> None:
        """To those who have none, in an order that the room cannot work out."""
        highest = self._one("SELECT max(hidden_number) FROM pupils") or 0
        if new := self._pupils("WHERE hidden_number IS NULL ORDER BY random()"):
            rows = [[number, pupil.id] for number, pupil in enumerate(new, highest + 1)]
            self.change(("UPDATE pupils SET hidden_number = ? WHERE id = ?", rows))

    def delete(self, pupils: list[Pupil]) -> None:
        """Overwrite them, in the found and rescued copies too. Other changes are made meanwhile.

        A listed pupil whose token is retired is being deleted, so the next opening can finish that.
        """
        ids, retiring = [pupil.id for pupil in pupils], _retiring_tokens(pupils)
        if set(ids) >= {pupil.id for pupil in self.pupils()}:
            # Nobody is left to wait, and an empty file is quick to rewrite.
            self.change(("DELETE FROM pupils WHERE id = ?", [[id] for id in ids]), retiring)
            self._disk.shrink()
        elif ids:
            self.change(retiring)
            # A step takes about as long as storing one answer does, on any disk.
            step_seconds = statistics.median(self._write_seconds)
            self._delete_in_steps(ids, step_seconds)
            self._overwrite_unused_space(step_seconds)
        self._issued -= {secret for pupil in pupils for secret in (pupil.code, pupil.token)}
        on_another_thread(self.copies.review, self.give_way)

    def _delete_in_steps(self, ids: list[int], step_seconds: float) -> None:
        """Those with no attempts go at once, before an idle pupil can begin work."""
        busy = [id for id in ids if self.count_attempts(id)]
        self.change(("DELETE FROM pupils WHERE id = ?", [[id] for id in ids if id not in busy]))
        some = "SELECT arrival FROM attempts WHERE pupil = ? LIMIT ?"
        for id in busy:
            for count in steps(step_seconds, self.give_way):
                if not (arrivals := self.rows(some, id, count)):
                    break
                self.change(("DELETE FROM attempts WHERE arrival = ?", arrivals))
            self.change(("DELETE FROM pupils WHERE id = ?", [[id]]))

    def _overwrite_unused_space(self, step_seconds: float) -> None:
        start = 0
        for count in steps(step_seconds, self.give_way):
            self.restore_if_changed()
            if not self._disk.overwrite_unused(start, count):
                return
            start += count

    def _finish_deleting(self, has_crashed: bool) -> None:
        """A crash may have come after a pupil's last row had gone, and before the overwriting."""
        if begun := list(filter(self._is_being_deleted, self.pupils())):
            self.delete(begun)
        elif has_crashed and self.rows("SELECT 1 FROM former_tokens LIMIT 1"):
            self._overwrite_unused_space(_GUESSED_WRITE_SECONDS)

    def unseen(self, pupil: int, attempts: list[Attempt]) -> list[Attempt]:
        """Each of these attempts that the file does not hold yet, once."""
        held = "SELECT 1 FROM attempts WHERE pupil = ? AND id = ?"
        return list({a.id: a for a in attempts if not self._one(held, pupil, a.id)}.values())

    def count_attempts(self, pupil: int) -> int:
        return int(self._one("SELECT count(*) FROM attempts WHERE pupil = ?", pupil))

    def attempts_of(self, pupil: int) -> list[Attempt]:
        """In the order in which they came."""
        rows = self.rows("SELECT * FROM attempts WHERE pupil = ? ORDER BY arrival", pupil)
        return [_attempt(row) for row in rows]

    def kept_by(self, pupil: int) -> list[Kept]:
        rows = self.rows("SELECT name, version, value FROM kept WHERE pupil = ?", pupil)
        return [Kept(*row) for row in rows]

    def keep(self, pupil: int, work: list[Kept]) -> None:
        self.change(("REPLACE INTO kept VALUES (?, ?, ?, ?)", [(pupil, *kept) for kept in work]))

    def _pupils(self, clause: str, *values: object) -> list[Pupil]:
        rows = self.rows(f"SELECT {', '.join(Pupil._fields)} FROM pupils {clause}", *values)
        return [Pupil(*row) for row in rows]

    def _one(self, query: str, *values: object) -> Any:
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._copy.execute(query, values).fetchall()

    def change(self, *changes: Change) -> None:
        """Make all of them, or none."""
        self.restore_if_changed()
        started = time.perf_counter()
        self._disk.change(changes)
        try:
            with self._lock, self._copy:
                for statement, rows in changes:
                    self._copy.executemany(statement, rows)
        except sqlite3.Error:
            # The two differ now, by a change that will not be acknowledged.
            self._disk.disconnect()
            raise
        if sum(len(rows) for _, rows in changes) == 1:
            self._write_seconds.append(time.perf_counter() - started)


def _retiring_tokens(pupils: list[Pupil]) -> Change:
    """So that these pupils can still be recognised in an older copy of the file."""
    rows = [(token_digest(pupil.token), pupil.id) for pupil in pupils]
    return sql.RETIRE_TOKEN, rows


def adding_attempts(
    pupil: int, attempts: Iterable[Attempt], is_homework: bool = False, sent: int | None = None
) -> Change:
    """A tablet's clock may be anywhere, so it tells only an attempt's age when it was `sent`.

    Homework has no such time, and is taken at its word.
    """
    now = int(time.time() * 1000)

    def given(at: int) -> int:
        if is_homework:
            return min(at, now)
        age = 0 if sent is None else sent - at
        return max(now - age, 0) if age > _SENT_LATE_MS else now

    def row(a: Attempt) -> tuple[object, ...]:
        marks = a.right, a.first, a.mistake, " ".join(a.tests)
        return pupil, a.id, a.exercise, a.at, *marks, given(a.at), a.kind

    rows = list(map(row, attempts))
    columns = "pupil, id, exercise, at, is_right, is_first, mistake, tests, given, kind"
    return f"INSERT INTO attempts ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows


def _attempt(row: Sequence[Any]) -> Attempt:
    _arrival, _pupil, id, exercise, at, right, first, mistake, tests, _given, kind, *_ = row
    return Attempt(exercise, at, bool(right), bool(first), mistake, tuple(tests.split()), id, kind)
