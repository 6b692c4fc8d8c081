"""Pupils' posts to a class that anyone can reach, where a whole school may share an address.

A stranger is refused from memory, so never waits for the class file or makes a pupil wait for it.
A card or code is looked at before any limit, so no guesser can lock its owner out. What stops
guessing is the length of a code.
"""

from collections import Counter
from collections.abc import Awaitable, Callable

from whist_core.classroom.classroom import NOT_LISTED, OLD_CARD, WRONG_CODE, Classroom, Json
from whist_core.classroom.limits import Limit, Rate, Visitor
from whist_core.classroom.posts import Refused, plain
from whist_core.classroom.storage.codes import code_as_stored, is_long

WAITING_FOR_ONE = 32
WAITING_FOR_A_CLASS = 640
SCAN_YOUR_CARD = "Scan your card, or ask your teacher."
_NEWCOMERS = "newcomers"


class PublicDoor:
    """Use it only on the event loop."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom, self._file = classroom, classroom.file
        self._refusals = Limit(Rate(60, 300), Rate(1000, 6000))
        self._waiting = Counter[str]()

    async def answer(
        self,
        job: Callable[[Visitor, Json], Awaitable[Json]],
        visitor: Visitor,
        read_post: Callable[[], Json],
    ) -> Json:
        try:
            return await job(visitor, read_post())
        except Refused as refusal:
            if refusal.status == 403:
                if not self._refusals.allows(visitor):
                    raise Refused(429, f"That is a lot of tries. {SCAN_YOUR_CARD}") from None
                self._refusals.spend(visitor)
            raise

    async def join(self, visitor: Visitor, post: Json) -> Json:
        if self._file.is_closed():
            raise Refused(403, SCAN_YOUR_CARD)
        return await self._in_turn(_NEWCOMERS, self._classroom.join, visitor, post)

    async def carry_on(self, _visitor: Visitor, post: Json) -> Json:
        if "card" in post:
            if not self._file.may_have(secret := plain(post["card"])):
                raise Refused(403, OLD_CARD)
        elif not self._classroom.policy.allows("typed_codes"):
            raise Refused(403, SCAN_YOUR_CARD)
        else:
            secret = code_as_stored(post.get("code"))
            if not (is_long(secret) and self._file.may_have(secret)):
                raise Refused(403, WRONG_CODE)
        return await self._in_turn(secret, self._classroom.sign_in, post)

    async def take_work(self, _visitor: Visitor, post: Json) -> Json:
        if not self._file.may_have(token := plain(post.get("token"))):
            raise Refused(410, NOT_LISTED)
        return await self._in_turn(token, self._classroom.take_work, Visitor.known(token), post)

    async def _in_turn(self, whose: str, job: Callable[..., Json], *arguments: object) -> Json:
        """Queue a job for the class file. One pupil's flood leaves places for the others."""
        waiting = self._waiting
        if waiting[whose] >= WAITING_FOR_ONE or waiting.total() >= WAITING_FOR_A_CLASS:
            raise Refused(429, "It is very busy here. Wait a moment.")
        waiting[whose] += 1
        try:
            return await self._classroom.run(job, *arguments)
        finally:
            waiting[whose] -= 1
