"""What pupils may do with the class file, and which page each has open."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from functools import partial
from typing import Any, NamedTuple, TypeVar

from whist_core.classroom.limits import Limit, Rate, Visitor
from whist_core.classroom.posts import Kept, Refused, attempts_in, kept_in, nickname_in, plain
from whist_core.classroom.storage.class_file import ClassFile, Pupil, adding_attempts
from whist_core.classroom.storage.codes import code_as_stored
from whist_core.classroom.storage.homework import undone_answers
from whist_core.classroom.storage.locked_file import FAULTS, Change, reason_for
from whist_core.classroom.storage.nicknames import folded
from whist_core.classroom.storage.writer import Writer
from whist_core.teaching.progress import FORMAT, Attempt, is_safe_integer

MOST_PUPILS = 300
MOST_ATTEMPTS = 5000
MOST_KEPT = 5000
MOST_TOKENS = 100
KEPT_BYTES = 1_000_000
# Above the 185 MB of a full class in which every pupil has the most answers.
PUBLIC_CLASS_BYTES = 250_000_000
SECONDS_UNTIL_AWAY = 30
NOT_LISTED = "You are not on this class list."
OLD_CARD = "That card does not work now. Ask your teacher for a new one."
WRONG_CODE = "That nickname and secret code do not match. Ask your teacher."
_ATTEMPTS_FETCHED_AS_A_POST = 200
_BYTES_FETCHED_AS_A_POST = 40_000
_FILE_FAULT = 503

Json = dict[str, Any]
Job = Callable[[Visitor, Json], Json]
Result = TypeVar("Result")


class Fault(NamedTuple):
    """The class file's latest failure. It `is_over` once a later write has succeeded."""

    reason: str
    at: datetime
    is_over: bool = False


class Classroom:
    """Runs every job on the class file off the event loop, and limits what a visitor may ask."""

    def __init__(self, file: ClassFile, clock: Callable[[], float] = time.monotonic) -> None:
        self.policy = file.policy
        self.file, self.key, self._clock = file, file.key(), clock
        self.fault: Fault | None = None
        self._pages: dict[int, tuple[str, float]] = {}
        joins_an_address = Rate(MOST_PUPILS if self.policy.is_public else 100, 1)
        self._joins = Limit(Rate(10, 2), joins_an_address, clock)
        self._guesses = Limit(Rate(6, 2), Rate(60, 6), clock)
        # Apart from guesses, so that devices which another class has used cannot hold up a sign-in.
        self._unknown_tokens = Limit(Rate(6, 2), Rate(60, 6), clock)
        self._posts = Limit(Rate(60, 300), Rate(1000, 6000), clock)
        self._refusals = Limit(Rate(60, 300), Rate(1000, 6000), clock)
        self._unwritten: dict[object, Change] = {}
        self._writer = Writer()
        file.give_way = self._writer.run_waiting
        self._reader = ThreadPoolExecutor(1, "class-board")

    async def run(self, job: Callable[..., Result], *arguments: object) -> Result:
        """Make one change at a time, on a thread, so that no pupil's click waits for the disk."""
        try:
            return await asyncio.wrap_future(self._writer.submit(partial(job, *arguments)))
        except FAULTS as error:
            self._note_fault(error)
            raise Refused(_FILE_FAULT, "The class file cannot be used just now.") from error

    def _note_fault(self, error: Exception) -> None:
        before, self.fault = self.fault, Fault(reason_for(error), datetime.now())
        if not before or before.reason != self.fault.reason:
            logging.getLogger(__name__).error("Cannot write the class file: %s.", self.fault.reason)

    def _note_written(self) -> None:
        self.fault = self.fault and self.fault._replace(is_over=True)

    async def check_file(self) -> None:
        """Put the class back if its file has been changed, without waiting for a pupil's post."""
        if await self.run(self.file.restore_if_changed):
            self._note_written()

    def close(self) -> None:
        """Finish the jobs that are under way, and close the file."""
        self._reader.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.file.close()

    async def write(self, statement: str, *values: object) -> None:
        """One small change. It shares a trip to the disk with any others that are waiting."""
        ticket = object()
        self._unwritten[ticket] = statement, [values]
        await self.run(self._write_all, ticket)

    def _write_all(self, ticket: object) -> None:
        batch = self._unwritten.copy()
        if self._unwritten.pop(ticket, None):
            self.file.change(*batch.values())
            self._note_written()
            for written in batch:
                self._unwritten.pop(written, None)

    async def read(self, job: Callable[..., Result], *arguments: object) -> Result:
        """Make one report at a time, on another thread, so that no answer waits for the teacher."""
        return await asyncio.wrap_future(self._reader.submit(job, *arguments))

    async def answer(self, job: Job, visitor: Visitor, read_post: Callable[[], Json]) -> Json:
        """Do what a pupil's page asks. One that is refused again and again is not even read."""
        if not self._refusals.allows(visitor):
            raise Refused(429, "That is a lot of tries. Wait a minute.")
        try:
            return await self.run(job, visitor, read_post())
        except Refused as refusal:
            if refusal.status != _FILE_FAULT:
                self._refusals.spend(visitor)
            raise

    def join(self, visitor: Visitor, post: Json) -> Json:
        if not self._joins.allows(visitor):
            raise Refused(429, "A lot of people have joined from here. Wait a minute.")
        self._joins.spend(visitor)
        nickname = nickname_in(post.get("nickname"))
        if self.file.is_closed():
            raise Refused(403, "This class needs a secret code. Ask your teacher for your card.")
        if len(self.file.pupils()) >= MOST_PUPILS:
            raise Refused(409, "The class list is full. Tell your teacher.")
        return self._card(self.file.add_pupil(nickname))

    def enrol(self, nicknames: list[str]) -> None:
        """One that the class has already is passed over, so sending a list again adds nobody."""
        pupils = self.file.pupils()
        taken = {folded(pupil.nickname) for pupil in pupils}
        new = {folded(name): name for name in nicknames if folded(name) not in taken}
        if len(pupils) + len(new) > MOST_PUPILS:
            raise Refused(409, f"A class holds {MOST_PUPILS} pupils, so nobody has been added.")
        self.file.add_listed(list(new.values()))

    def carry_on(self, visitor: Visitor, post: Json) -> Json:
        # Guesses count against the guesser. Against a nickname, they would lock its owner out.
        if not self._guesses.allows(visitor):
            raise Refused(429, "That is a lot of tries. Ask your teacher, and wait a minute.")
        try:
            return self.sign_in(post)
        except Refused:
            self._guesses.spend(visitor)
            raise

    def sign_in(self, post: Json) -> Json:
        """By a card, or a nickname and code. The caller limits guesses, if that is needed."""
        if "card" in post:
            if pupil := self.file.with_token(plain(post["card"])):
                return self._card(pupil)
            raise Refused(403, OLD_CARD)
        pupil = self.file.with_code(code_as_stored(post.get("code")))
        if pupil and pupil.answers_to(post.get("nickname")):
            return self._card(pupil)
        raise Refused(403, WRONG_CODE)

    def _card(self, pupil: Pupil) -> Json:
        return self._names(pupil) | {"code": pupil.code, "token": pupil.token}

    def _names(self, pupil: Pupil) -> Json:
        return {"nickname": pupil.nickname, "class": self.file.name()}

    def knows(self, visitor: Visitor, post: Json) -> Json:
        """Which of a device's tokens are this class's, so that it sends no other class's work."""
        if not self._unknown_tokens.allows(visitor):
            raise Refused(429, "That is a lot of tries. Wait a minute.")
        tokens = _tokens_in(post.get("tokens"), "tokens")
        known = [token for token in tokens if self.file.ever_had(plain(token))]
        if len(known) < len(tokens):
            self._unknown_tokens.spend(visitor)
        return {"known": known}

    def take_work(self, visitor: Visitor, post: Json) -> Json:
        """Store a page's attempts and unfinished work. The reply acknowledges them."""
        # A page of an earlier release would take 200 to mean that its game was stored. At 410 it
        # would drop its unsent work, which may be another class's.
        if post.keys() & {"game", "after"}:
            raise Refused(400, "Send a game in kept. If this is an open page, reload it.")
        pupil = self.file.with_token(plain(post.get("token")))
        if pupil is None:
            raise Refused(410, NOT_LISTED)
        visitor = Visitor(visitor.address, pupil.id)
        if not self._posts.allows(visitor):
            raise Refused(429, "Too many posts.")
        self._posts.spend(visitor)
        attempts = attempts_in(post.get("attempts", []))
        kept = kept_in(post.get("kept", {}))
        earlier = _tokens_in(post.get("earlier", []), "earlier")
        match post:
            case {"page": str(page)}:
                self._pages[pupil.id] = page[:255], self._clock()
                # A file that cannot be written should still give a pupil their record.
                try:
                    self.file.note_here(pupil, date.today().isoformat())
                except FAULTS as error:
                    self._note_fault(error)
            case {"page": None}:
                self._pages.pop(pupil.id, None)
        undone = undone_answers(self.file, pupil.id) if attempts else set()
        if new := self.new_among(pupil, [one for one in attempts if one.id not in undone]):
            sent = post["sent"] if is_safe_integer(post.get("sent")) else None
            self.file.change(adding_attempts(pupil.id, new, sent=sent))
            self._note_written()
        if kept:
            self._keep(pupil, kept)
        # Last, since the reply also vouches for any answers that the file had already.
        self.file.restore_if_changed()
        unsound = len(post.get("attempts", [])) - len(attempts)
        reply = self._names(pupil) | {"unsound": unsound}
        if earlier:
            reply["own"] = [token for token in earlier if self._was_given(pupil, token)]
        return reply | ({"record": self._record(visitor, pupil)} if post.get("fetch") else {})

    def _was_given(self, pupil: Pupil, token: object) -> bool:
        return self.file.copies.pupil_with(plain(token)) == pupil.id

    def new_among(self, pupil: Pupil, attempts: list[Attempt]) -> list[Attempt]:
        """Those that the file does not hold. Refuses if it has no room for them."""
        new = self.file.unseen(pupil.id, attempts)
        if new and self.file.count_attempts(pupil.id) + len(new) > MOST_ATTEMPTS:
            raise Refused(409, "The class board has no room for more of your answers.")
        if new:
            self.check_room()
        return new

    def is_full(self) -> bool:
        return self.policy.is_public and self.file.bytes_used() >= PUBLIC_CLASS_BYTES

    def check_room(self) -> None:
        if self.is_full() or self.policy.is_host_full():
            raise Refused(409, "The class board is full, so this work stays on this device.")

    def _keep(self, pupil: Pupil, posted: list[Kept]) -> None:
        held = {kept.name: kept for kept in self.file.kept_by(pupil.id)}
        new = [kept for kept in posted if kept.name not in held or kept.replaces(held[kept.name])]
        held |= {kept.name: kept for kept in new}
        if len(held) > MOST_KEPT or sum(len(kept.value) for kept in held.values()) > KEPT_BYTES:
            raise Refused(409, "The class board has no room for more of your deals and tests.")
        if new:
            self.check_room()
        self.file.keep(pupil.id, new)

    def _record(self, visitor: Visitor, pupil: Pupil) -> Json:
        attempts = self.file.attempts_of(pupil.id)
        kept = self.file.kept_by(pupil.id)
        kept_bytes = sum(len(one.value) for one in kept)
        cost = len(attempts) // _ATTEMPTS_FETCHED_AS_A_POST + kept_bytes // _BYTES_FETCHED_AS_A_POST
        self._posts.spend(visitor, cost)
        by_exercise: dict[str, list[Json]] = {}
        for attempt in attempts:
            by_exercise.setdefault(attempt.exercise, []).append(attempt.as_json())
        record = {"format": FORMAT, "attempts": by_exercise}
        work = {one.name: {"version": one.version, "value": json.loads(one.value)} for one in kept}
        optional = {"kept": work, "undone": sorted(undone_answers(self.file, pupil.id))}
        return record | {key: value for key, value in optional.items() if value}

    def pages_open(self) -> dict[int, str]:
        """For each pupil heard from lately, a lesson's file, or "" for the course page."""
        since = self._clock() - SECONDS_UNTIL_AWAY
        pages = self._pages.copy()
        return {pupil: page for pupil, (page, heard) in pages.items() if heard > since}

    def change_key(self) -> None:
        self.file.change_key()
        self.key = self.file.key()


def _tokens_in(posted: object, field: str) -> list[object]:
    if not isinstance(posted, list) or len(posted) > MOST_TOKENS:
        raise Refused(400, f"{field} must be a list of at most {MOST_TOKENS}.")
    return posted
