"""What a pupil's page may post.

Each route is under whist/class/. A reply's `nickname` is the one that the board shows, which may
not be the one that was typed, and `class` is the class's name.

join: takes `nickname`, and gives `code` and `token`, or 403 if the class is closed.
carry-on: gives the same for `nickname` and `code`, or the `card` after "#card=" in a QR code.
knows: gives which of the `tokens` are `known`, including cancelled cards and deleted pupils.
work: takes `token`, and any of the fields below. It answers 410 if the pupil is unknown, and 503
if the class file cannot be written.

    attempts: each as in the progress record, plus its `exercise`. With no `kind` it is an answer.
        One whose `id` is held already changes nothing. One of the wrong shape is left out and
        counted in the reply's `unsound`, so that it cannot hold up the rest.
    sent: the time by the device's clock, which tells how old each attempt is.
    kept: unfinished work, as in the progress record.
    page: a lesson's file, "" for the course page, or null on leaving.
    earlier: other tokens that the device holds. The reply's `own` has those that were this pupil's
        until their card was cancelled.
    fetch: asks for the progress `record`. Its `undone`, if any, lists attempts to forget.
"""

import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from whist_core.classroom.classroom import Classroom, Json
from whist_core.classroom.limits import Visitor
from whist_core.classroom.posts import Refused
from whist_core.classroom.public_door import PublicDoor
from whist_core.course.pages import Route

POST_BYTES = 100_000

Answer = Callable[[Visitor, Callable[[], Json]], Awaitable[Json]]


def posted(request: HTTPServerRequest) -> Json:
    if len(request.body) > POST_BYTES:
        raise Refused(413, f"A post may hold {POST_BYTES} bytes.")
    # A page of another site cannot send this type without asking first, and is not answered.
    if not request.headers.get("Content-Type", "").startswith("application/json"):
        raise Refused(415, "A post must be application/json.")
    try:
        post = json.loads(request.body)
    except (ValueError, RecursionError):
        post = None
    if not isinstance(post, dict):
        raise Refused(400, "A post must be a JSON object.")
    return post


class PupilPost(RequestHandler):
    def initialize(self, answer: Answer) -> None:
        self.answer = answer

    async def post(self) -> None:
        try:
            reply = await self.answer(Visitor.of(self), partial(posted, self.request))
        except Refused as refusal:
            self.set_status(refusal.status)
            reply = {"reason": str(refusal)}
        self.finish(reply)


def routes(classroom: Classroom) -> list[Route]:
    """No device holds a public class's work from before classes had addresses, so none `knows`."""
    door = PublicDoor(classroom) if classroom.policy.is_public else classroom
    jobs: dict[str, Any] = {"join": door.join, "carry-on": door.carry_on, "work": door.take_work}
    if door is classroom:
        jobs["knows"] = classroom.knows
    return [
        (f"whist/class/{name}", PupilPost, {"answer": partial(door.answer, job)})
        for name, job in jobs.items()
    ]
