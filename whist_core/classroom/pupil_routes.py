"""The three things that a pupil's page may post."""

import json
from functools import partial

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from whist_core.classroom.classroom import Classroom, Job, Json
from whist_core.classroom.limits import Visitor
from whist_core.classroom.posts import Refused

POST_BYTES = 100_000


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
    def initialize(self, classroom: Classroom, job: Job) -> None:
        self.classroom, self.job = classroom, job

    async def post(self) -> None:
        # Every page sets this cookie, so it tells apart browsers that share an address.
        visitor = Visitor(str(self.request.remote_ip), hash(self.get_cookie("_xsrf")))
        try:
            reply = await self.classroom.answer(visitor, self.job, partial(posted, self.request))
        except Refused as refusal:
            self.set_status(refusal.status)
            reply = {"reason": str(refusal)}
        self.finish(reply)
