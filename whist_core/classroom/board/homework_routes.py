"""The Homework page. The teacher's page reads the files, so the name on one stays there.

Attempts that are posted with the same `file` id count as one file, and are undone together.
"""

import re
import secrets

from whist_core.classroom.board.manage import existing
from whist_core.classroom.board.routes import Locked
from whist_core.classroom.posts import Refused, attempts_in, code_in
from whist_core.classroom.pupil_routes import posted
from whist_core.classroom.storage.class_file import by_nickname
from whist_core.classroom.storage.homework import (
    add_code,
    add_homework,
    holders_of,
    undo_homework,
)

FILE_ID = r"[A-Za-z0-9-]{1,100}"
_IDS_IN_A_POST = 500


class HomeworkPage(Locked):
    def get(self) -> None:
        pupils = by_nickname(self.file.pupils())
        self.show("homework", names=[[pupil.id, pupil.nickname] for pupil in pupils])


class Holders(Locked):
    async def post(self) -> None:
        match posted(self.request):
            case {"ids": list(ids)} if len(ids) <= _IDS_IN_A_POST:
                texts = [id for id in ids if isinstance(id, str)]
                holders = await self.classroom.read(holders_of, self.file, texts)
                self.finish({"holders": holders})
            case _:
                raise Refused(400, f"Send a list of at most {_IDS_IN_A_POST} ids.")


class Homework(Locked):
    async def put(self, id: str) -> None:
        post = posted(self.request)
        attempts, file_id = attempts_in(post.get("attempts")), post.get("file", secrets.token_hex())
        if not (isinstance(file_id, str) and re.fullmatch(FILE_ID, file_id)):
            raise Refused(400, "A file's id is up to 100 letters, digits and hyphens.")

        def add() -> int:
            pupil = existing(self.file, int(id))
            new = self.classroom.new_among(pupil, attempts)
            add_homework(self.file, pupil.id, file_id, attempts, new)
            return len(new)

        self.finish({"new": await self.classroom.run(add), "sound": len(attempts)})


class HomeworkFile(Locked):
    async def put(self, id: str, file_id: str) -> None:
        """The post is one lesson's code."""
        code = code_in(posted(self.request))
        await self.classroom.run(self.classroom.check_room)
        await self.change(lambda file: add_code(file, existing(file, int(id)).id, file_id, code))

    async def delete(self, id: str, file_id: str) -> None:
        await self.change(lambda file: undo_homework(file, existing(file, int(id)).id, file_id))
