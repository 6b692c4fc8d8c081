"""The Class tab of a running server, read over its websocket as the teacher's page reads it."""

import json
from contextlib import closing

from tornado.websocket import websocket_connect

from tests.browser.servers import run_async
from tests.table.screen import parts_of


def words_in(part):
    if isinstance(part, str):
        return part
    found = (one.get(key) for one in parts_of(part) for key in ("title", "label", "text"))
    return " ".join(filter(None, found))


class ClassTab:
    def __init__(self, teacher, hides_names=False):
        address = teacher.server.local_url.replace("http", "ws")
        self.scene = run_async(_read(f"{address}whist/board/line?key={teacher.key}", hides_names))
        self.sent = json.dumps(self.scene, ensure_ascii=False)

    def group(self, key):
        return next(part for part in parts_of(self.scene) if part.get("key") == key)

    def rows(self, key):
        """The words in each cell of that group's sheets."""
        sheets = (part for part in parts_of(self.group(key)) if part.get("type") == "Sheet")
        return [[words_in(cell) for cell in row] for sheet in sheets for row in sheet["rows"]]


async def _read(address, hides_names):
    with closing(await websocket_connect(address)) as socket:
        socket.write_message(json.dumps({"here": True, "hides_names": hides_names}))
        socket.write_message(json.dumps({"query": "", "progress": {"format": 2}, "number": 1}))
        scene, message = None, {}
        while message.get("number") != 1:
            message = json.loads(await socket.read_message())
            scene = message.get("first") or message.get("scene") or scene
        return scene
