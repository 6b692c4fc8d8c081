"""The class file's format: how to know it, and the upgrades from an empty file to each version.

A class file is SQLite, with `APPLICATION_ID` in `application_id` and `VERSION` in `user_version`.
Times are milliseconds since 1970, a flag is 0 or 1, and `pupil` is an `id` in `pupils`.

board (one row)
    key, name: the board's key, and the class's name. If that is empty, the file's is used.
    id: the six letters or digits of /c/ID/. It is made once, from a digest of the key, so every
        copy of an older file gets the same one.
    plan_week: the week at which Plan opens, from 1.
    idle_seconds: how long a table waits for a pupil.
    is_closed: pupils cannot join by themselves.
    question: the source, round and stage of the question before the class, as JSON, or null.
pupils
    id: a number that is never reused.
    nickname, code, token: each is unique.
    game: null. Games are in `kept`.
    aliases: digests of the folded nicknames that also sign in, separated by spaces.
    hidden_number: the 7 of "Pupil 7", or null until names are next hidden.
    approved: other pupils may see the nickname.
    last_here, shared_games, remark: a date or nothing, the games finished at shared tables, and
        the teacher's comment.
attempts
    pupil, id: unique together. The browser makes the id.
    exercise, is_right, is_first, kind: as in the progress record.
    mistake, tests: the named mistake behind a wrong answer, or null; and those that the question
        would expose, separated by spaces.
    at: the time by the device's clock.
    given: when it arrived by the server's clock, less its age if that was over a minute; for
        homework, its `at`; 0 in rows from before version 4. Every count goes by this order.
    arrival: the order of arrival, which settles ties in `given`.
kept
    A pupil's unfinished work, as in the progress record, with the `value` as JSON.
homework
    A file that was `added`, with the ids of its `answers` as JSON, less any that the class had
    from elsewhere. Homework from before version 5 has no row, so it cannot be undone.
homework_code
    One `lesson` in that `file`, by title. Its `cells` are JSON: each source, and if it was changed.
undone_answers
    An attempt that undoing homework took out. A device cannot post it back.
votes
    On the question before the class. They are copied to `attempts` when it is revealed or finished.
puzzles
    A puzzle or deal `file`. Its `id` is the exercise that its answers are recorded under.
pins
    task: a lesson's file, a practice exercise, a puzzle's id or a theme (puzzles-classic-finesse).
    pinned_at, since: when it was pinned, and the last `arrival` before then.
former_tokens
    The SHA-256 of the token of a cancelled card or a deleted pupil, which identifies them in a
    found or rescued copy.
tables
    An open table. Its `state` is JSON: members, with a digest of each seat's cookie; options; and
    the game's seed and moves. `missed` has a seat for each move made for a person since their last.
tournaments
    started, games, chosen: a date, the number of games, and the options as JSON. With no "game"
        among them, it is Knockout Whist.
    secret: what each game's seed is made from.
entrants
    number: drawn by lot. It names an entrant whose nickname is not approved.
tournament_devices (emptied when the tournament closes)
    browser: the digest of a cookie with which an entrant has played.
    latest_game, may_share: the last game shown to them there, and whether they may share it.
tournament_games
    number, state: one game, from 1, kept as a table is.
    is_finished, won, rounds, tricks: its score so far. `rounds` holds Classic Whist's points, and
        is 0 in German Whist.
"""

import sqlite3
import struct
from pathlib import Path

from whist_core import WhistError
from whist_core.classroom.storage.codes import CLASS_ID, class_id_from, new_key
from whist_core.classroom.storage.nicknames import alias, folded, told_apart

APPLICATION_ID = int.from_bytes(b"WHST", "big")
_HEADER = struct.Struct(">16s44xI4xI")
_FIRST_TABLES = """
CREATE TABLE board (key TEXT NOT NULL);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    nickname TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    token TEXT NOT NULL UNIQUE,
    game TEXT
);
CREATE TABLE attempts (
    arrival INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    id TEXT NOT NULL,
    exercise TEXT NOT NULL,
    at INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    is_first INTEGER NOT NULL,
    mistake TEXT,
    tests TEXT NOT NULL,
    UNIQUE (pupil, id)
)"""
_KEPT = """
CREATE TABLE kept (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    version INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (pupil, name)
)"""
_PLAYING_TOGETHER = """
ALTER TABLE board ADD idle_seconds INTEGER NOT NULL DEFAULT 60;
ALTER TABLE pupils ADD approved INTEGER NOT NULL DEFAULT 0;
CREATE TABLE tables (code TEXT PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    started TEXT NOT NULL,
    games INTEGER NOT NULL,
    chosen TEXT NOT NULL,
    secret TEXT NOT NULL,
    is_closed INTEGER NOT NULL
);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    number INTEGER NOT NULL,
    PRIMARY KEY (tournament, pupil)
);
CREATE TABLE tournament_games (
    tournament INTEGER NOT NULL,
    pupil INTEGER NOT NULL,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    is_finished INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    tricks INTEGER NOT NULL,
    PRIMARY KEY (tournament, pupil, number),
    FOREIGN KEY (tournament, pupil) REFERENCES entrants ON DELETE CASCADE
)"""

_LEADING = """
ALTER TABLE board ADD is_closed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE board ADD question TEXT;
ALTER TABLE pupils ADD last_here TEXT NOT NULL DEFAULT '';
ALTER TABLE pupils ADD shared_games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD remark TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD given INTEGER NOT NULL DEFAULT 0;
CREATE TABLE votes (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    round INTEGER NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (pupil, round)
);
CREATE TABLE puzzles (id TEXT PRIMARY KEY, title TEXT NOT NULL, file TEXT NOT NULL);
CREATE TABLE pins (task TEXT PRIMARY KEY, since INTEGER NOT NULL)"""

# Until version 5 a finish was stored as a right later try. A real one has another answer at its
# exercise, or tests a mistake. merging.js migrates a browser's record by the same rule.
_KINDS_OF_ATTEMPT = """
ALTER TABLE attempts ADD kind TEXT NOT NULL DEFAULT 'answer';
UPDATE attempts SET kind = 'finish' WHERE arrival IN (
    SELECT arrival FROM (
        SELECT arrival, max(is_first OR NOT is_right OR tests != '')
            OVER (PARTITION BY pupil, exercise) AS is_answered
        FROM attempts
    ) WHERE NOT is_answered
)"""
_TIMES_OF_PINS = """
ALTER TABLE pins ADD pinned_at INTEGER NOT NULL DEFAULT 0;
UPDATE pins SET pinned_at = (SELECT coalesce(max(given), 0) FROM attempts WHERE arrival <= since)"""
_TOURNAMENT_DEVICES = """
CREATE TABLE tournament_devices (
    tournament INTEGER NOT NULL,
    pupil INTEGER NOT NULL,
    browser TEXT NOT NULL,
    latest_game INTEGER NOT NULL,
    may_share INTEGER NOT NULL,
    PRIMARY KEY (tournament, pupil, browser),
    FOREIGN KEY (tournament, pupil) REFERENCES entrants ON DELETE CASCADE
)"""
_HOMEWORK = """
CREATE TABLE homework (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    id TEXT NOT NULL,
    added INTEGER NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (pupil, id)
);
CREATE TABLE homework_code (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    file TEXT NOT NULL,
    lesson TEXT NOT NULL,
    cells TEXT NOT NULL,
    PRIMARY KEY (pupil, file, lesson)
);
CREATE TABLE undone_answers (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    id TEXT NOT NULL,
    PRIMARY KEY (pupil, id)
)"""
# Until version 5 a game of Knockout Whist had a column, and a second game had the shelf "game".
# The column stays, empty, because an SQLite older than 3.35 cannot drop one.
_GAMES_AS_KEPT_WORK = """
UPDATE kept SET name = 'knockout:' || substr(name, 6) WHERE name GLOB 'game:*';
INSERT INTO kept SELECT id, 'knockout:' || hex(randomblob(8)), 1, game FROM pupils WHERE game != '';
UPDATE pupils SET game = NULL"""
# It outlives the pupil, so it has no foreign key.
_FORMER_TOKENS = "CREATE TABLE former_tokens (digest TEXT PRIMARY KEY, pupil INTEGER NOT NULL)"
_ID_AND_NAME = """
ALTER TABLE board ADD id TEXT NOT NULL DEFAULT '';
ALTER TABLE board ADD name TEXT NOT NULL DEFAULT ''"""
_WEEK_OF_THE_PLAN = "ALTER TABLE board ADD plan_week INTEGER NOT NULL DEFAULT 1"


def _run(script: str, db: sqlite3.Connection) -> None:
    """Not `executescript`, which would commit."""
    for statement in script.split(";"):
        db.execute(statement)


def _to_version_1(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    _run(_FIRST_TABLES, db)
    db.execute("INSERT INTO board VALUES (?)", [new_key()])


def _to_version_2(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE pupils ADD aliases TEXT NOT NULL DEFAULT ''")
    db.execute("ALTER TABLE pupils ADD hidden_number INTEGER")
    db.execute(_KEPT)
    pupils = db.execute("SELECT id, nickname, token FROM pupils ORDER BY id").fetchall()
    taken, seen = [nickname for _, nickname, _ in pupils], set()
    for id, nickname, token in pupils:
        if folded(nickname) in seen:
            taken.append(name := told_apart(nickname, taken))
            rename = "UPDATE pupils SET nickname = ?, aliases = ? WHERE id = ?"
            db.execute(rename, [name, alias(nickname, token), id])
        seen.add(folded(nickname))


def _to_version_3(db: sqlite3.Connection) -> None:
    _run(_PLAYING_TOGETHER, db)


def _to_version_4(db: sqlite3.Connection) -> None:
    _run(_LEADING, db)


def _to_version_5(db: sqlite3.Connection) -> None:
    _run(_KINDS_OF_ATTEMPT, db)
    _run(_FORMER_TOKENS, db)
    _run(_TIMES_OF_PINS, db)
    _run(_TOURNAMENT_DEVICES, db)
    _run(_HOMEWORK, db)
    _run(_GAMES_AS_KEPT_WORK, db)
    _run(_ID_AND_NAME, db)
    _run(_WEEK_OF_THE_PLAN, db)
    for (key,) in db.execute("SELECT key FROM board").fetchall():
        db.execute("UPDATE board SET id = ?", [class_id_from(key)])


_UPGRADES = (_to_version_1, _to_version_2, _to_version_3, _to_version_4, _to_version_5)
VERSION = len(_UPGRADES)
FIRST_WITH_AN_ID = 5


def bring_up_to_date(db: sqlite3.Connection) -> None:
    """In one transaction, so a file that is refused, or cut off half way, stays as it was."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        [version] = db.execute("PRAGMA user_version").fetchone()
        for upgrade in _UPGRADES[version:]:
            upgrade(db)
        check_health(db)
        db.execute(
            "SELECT remark, approved, tests, value, tricks FROM pupils, attempts, kept, tables, "
            "tournaments, entrants, tournament_games, votes, puzzles, pins LIMIT 0"
        )
        # Always written, to find out now and not at the first answer if the file is read-only.
        db.execute(f"PRAGMA user_version = {VERSION}")


def check_health(db: sqlite3.Connection) -> None:
    [(health,)] = db.execute("PRAGMA quick_check(1)").fetchall()
    [id] = db.execute("SELECT id FROM board WHERE key != ''").fetchone() or [None]
    # The id becomes part of a path and of an address.
    if health != "ok" or not (isinstance(id, str) and CLASS_ID.fullmatch(id)):
        raise sqlite3.DatabaseError("it is damaged")


def version_of(path: Path) -> int:
    """0 unless it is a class file. From the bytes, as SQLite may tidy up a file that it opens."""
    with path.open("rb") as file:
        magic, version, application = _HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size))
    return version if (magic, application) == (b"SQLite format 3\0", APPLICATION_ID) else 0


def check_header(path: Path) -> None:
    """A missing or empty file passes, since a class can be started in it."""
    if not path.exists() or path.stat().st_size == 0:
        return
    if not (version := version_of(path)):
        raise WhistError(
            f"{path} is not a class file, so it has been left alone. "
            "To start a class, give the name of a file that does not exist yet."
        )
    if version > VERSION:
        raise WhistError(
            f"{path} is from a newer version of this tutorial (format {version}, not {VERSION}), "
            "so it has been left alone. Upgrade to open it."
        )
