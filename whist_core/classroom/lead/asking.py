"""The class's current question and its votes. Both are saved, so they survive a restart."""

import asyncio
import json
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from whist_core.activities.exercises.voting import Guess
from whist_core.classroom.board.exercises import ONE_MOVE
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.lead.sources import Source
from whist_core.classroom.live.broadcast import Broadcast
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage import sql
from whist_core.classroom.storage.class_file import adding_attempts
from whist_core.classroom.storage.locked_file import Change
from whist_core.rules.errors import WhistError
from whist_core.teaching.progress import Attempt
from whist_core.teaching.questions.answers import Answer
from whist_core.teaching.questions.puzzle_questions import DecidingMove
from whist_core.teaching.questions.question import Question

SECONDS_UNTIL_FORGOTTEN = 20 * 60
MOST_ROUNDS = 5

Stage = Literal["voting", "shown", "revealed"]


@dataclass(frozen=True, eq=False)
class Asked:
    """A question being voted on. `at` is its last change. `votes` are by round, then by pupil."""

    question: Question
    source: Source
    id: str
    at: float
    round: int = 1
    stage: Stage = "voting"
    votes: dict[int, dict[int, Answer]] = field(default_factory=lambda: defaultdict(dict))

    @property
    def cast(self) -> Mapping[int, Answer]:
        return self.votes[self.round]

    def answers_of(self, pupil: int) -> list[Answer]:
        rounds = (self.votes[number] for number in range(1, self.round + 1))
        return [votes[pupil] for votes in rounds if pupil in votes]

    @property
    def exercise(self) -> str:
        is_one_move = isinstance(self.question, DecidingMove) and not self.source.is_fresh
        return self.source.exercise + ONE_MOVE if is_one_move else self.source.exercise

    def attempts_of(self, pupil: int, is_new: bool) -> Iterator[Attempt]:
        """Only a pupil's first vote can be a first try. A guess at a tip is a finish."""
        question, at = self.question, int(time.time() * 1000)
        for number, answer in enumerate(self.answers_of(pupil)):
            id, mark = f"vote-{self.id}-{pupil}-{number}", question.mark(answer)
            if not isinstance(question, Guess):
                marks = mark.right, is_new and not number, mark.mistake, question.exposes()
                yield Attempt(self.exercise, at + number, *marks, id)
            elif not number:
                yield Attempt.finish(self.exercise, at, id)


class Asking:
    """Runs the vote. Votes are marked at the reveal or finish, so no mark leaks the answer."""

    def __init__(
        self,
        classroom: Classroom,
        roster: Roster,
        broadcast: Broadcast,
        project: Callable[[], None],
    ) -> None:
        self._classroom, self._roster, self.broadcast = classroom, roster, broadcast
        self._lock, self._project = asyncio.Lock(), project
        self.now: Asked | None = None
        self.done_looking: set[int] = set()
        [(stored,)] = classroom.file.rows(sql.QUESTION)
        # A later release may no longer make a question of the same source.
        with suppress(WhistError, KeyError):
            self.now = stored and self._load(stored)

    def _load(self, stored: str) -> Asked:
        state = json.loads(stored)
        source = Source(*state.pop("source"))
        asked = Asked(source.question(), source, **state)
        options = {str(option): option for option in asked.question.options()}
        for pupil, round_, answer in self._classroom.file.rows(sql.VOTES):
            asked.votes[round_][pupil] = frozenset(options[one] for one in answer.split())
        return asked

    async def ask(self, source: Source, after: Asked | None = None) -> None:
        try:
            question = await asyncio.to_thread(source.question)
        except WhistError as refusal:
            raise Refused(409, str(refusal)) from None
        await self._replace(after, Asked(question, source, secrets.token_hex(4), time.time()))

    async def go_on(self, asked: Asked, stage: Stage) -> None:
        round_ = asked.round + (stage == "voting")
        await self._replace(asked, replace(asked, stage=stage, round=round_, at=time.time()))

    async def finish(self, asked: Asked) -> None:
        await self._replace(asked, None)

    async def vote(self, asked: Asked, pupil: int, answer: Answer) -> None:
        async with self._lock:
            if self.now is not asked or asked.stage != "voting" or pupil in asked.cast:
                return
            asked.votes[asked.round][pupil] = answer
        try:
            await self._classroom.write(
                sql.ADD_VOTE, asked.round, " ".join(map(str, answer)), pupil
            )
        except Refused:
            asked.votes[asked.round].pop(pupil, None)
            raise

    async def tidy(self) -> None:
        """Drop deleted pupils' votes, and finish a question that has been left too long."""
        if asked := self.now:
            for votes in asked.votes.values():
                for pupil in votes.keys() - self._roster.pupils.keys():
                    del votes[pupil]
            if time.time() - asked.at > SECONDS_UNTIL_FORGOTTEN:
                await self.finish(asked)

    async def _replace(self, before: Asked | None, after: Asked | None) -> None:
        """Replace the question, unless it is no longer `before`, as after a stale tap."""
        async with self._lock:
            if self.now is before:
                await self._classroom.run(self._store, before, after)
                self.now, self.done_looking = after, set()
                self.broadcast.lift()
                if after:
                    self._project()

    def _store(self, before: Asked | None, after: Asked | None) -> None:
        names = ("source", "id", "at", "round", "stage")
        state = after and json.dumps({name: getattr(after, name) for name in names})
        changes: list[Change] = [(sql.SAVE_QUESTION, [[state]])]
        goes_on = before and after and before.id == after.id
        if not goes_on:
            changes.append((sql.DELETE_VOTES, [[]]))
        is_revealed = after and after.stage == "revealed"
        if before and before.stage != "revealed" and (is_revealed or not goes_on):
            changes += self._votes_as_attempts(before)
        self._classroom.file.change(*changes)

    def _votes_as_attempts(self, asked: Asked) -> Iterator[Change]:
        file = self._classroom.file
        for pupil in file.pupils():
            if asked.answers_of(pupil.id):
                has_tried = file.rows(sql.HAS_TRIED, pupil.id, asked.exercise)
                is_new = asked.source.is_fresh or not has_tried
                yield adding_attempts(pupil.id, asked.attempts_of(pupil.id, is_new))
