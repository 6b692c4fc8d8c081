"""A pupil's page without a browser: the same requests and websocket messages, far more cheaply."""

import asyncio
import json
import re
import time
import uuid

import aiohttp
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

PROTOCOL = "v1.kernel.websocket.jupyter.org"
NO_PROGRESS = {"format": 1, "attempts": {}, "game": None}


def kernel_message(kind, content, metadata=None):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "page", "version": "5.3"}
    return {"header": header, "parent_header": {}, "metadata": metadata or {}, "content": content}


def packed(message, channel="shell"):
    return serialize_msg_to_ws_v1(message, channel, lambda part: json.dumps(part).encode())


class Pupil:
    """One browser, with its cookies and six connections. `scripts` are fetched with each page.

    `tables` holds the scene of each, by its widget's id.
    """

    def __init__(self, base):
        self.base, self.socket, self.cached, self.tables = base, None, {}, {}
        self.http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=7),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            headers={"Accept-Encoding": "gzip"},
            timeout=aiohttp.ClientTimeout(total=300),
        )

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.leave()
        await self.http.close()

    async def ask_for(self, lesson):
        async with self.http.get(f"{self.base}voila/render/{lesson}.ipynb") as reply:
            reply.raise_for_status()
            self.html = await reply.text()
        self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', self.html)[1]
        self.kernel_url = f"{self.base}api/kernels/{self.kernel_id}"

    async def connect(self, **options):
        url = f"{self.kernel_url}/channels?session_id={uuid.uuid4()}"
        self.socket = await self.http.ws_connect(
            url, protocols=[PROTOCOL], compress=15, max_msg_size=0, **options
        )
        self.inbox = asyncio.Queue()
        self.listening = asyncio.create_task(self._listen(self.socket, self.inbox))

    async def _listen(self, socket, inbox):
        """Read all the time, as a browser does, or the server's pings would go unanswered."""
        async for message in socket:
            if message.type == aiohttp.WSMsgType.BINARY:
                inbox.put_nowait(message.data)
        inbox.put_nowait(None)

    async def open(self, lesson, scripts=()):
        """Everything that a browser does, up to every table having heard from the kernel."""
        await self.leave()
        await self.ask_for(lesson)
        await asyncio.gather(*map(self._fetch, scripts))
        await self.check_kernel()
        await self.connect()
        await self.send("kernel_info_request", {})
        control = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control", "data": {}}
        await self.send("comm_open", control, {"version": "1.0.0"})
        await self.send("comm_msg", control | {"data": {"method": "request_states"}})
        states = (await self._hear("update_states"))["states"]
        shown = {key: model["state"] for key, model in states.items() if key in self.html}
        self.tables = {key: state.get("first_scene", {}) for key, state in shown.items()}
        for table in self.tables:
            await self._tell(table, {"query": "", "progress": NO_PROGRESS})
        for _ in self.tables:
            await self._hear("custom")

    async def click(self, table=None, key=None):
        """Seconds until the kernel has answered a click."""
        started = time.perf_counter()
        table = table or next(iter(self.tables))
        await self._tell(table, {"key": key, "turn": self.tables[table].get("turn")})
        await self._hear("custom")
        return time.perf_counter() - started

    async def check_kernel(self):
        async with self.http.get(self.kernel_url) as reply:
            reply.raise_for_status()
            await reply.read()

    async def send(self, kind, content, metadata=None, channel="shell"):
        await self.socket.send_bytes(packed(kernel_message(kind, content, metadata), channel))

    async def wait_to_be_cut_off(self):
        await asyncio.wait_for(self.listening, 60)

    async def leave(self):
        if self.socket:
            await self.socket.close()
            self.socket = None

    async def _fetch(self, path):
        if self.cached.get(path) == "for good":
            return
        headers = {"If-None-Match": self.cached[path]} if self.cached.get(path) else {}
        async with self.http.get(self.base + path, headers=headers, auto_decompress=False) as reply:
            reply.raise_for_status()
            await reply.read()
            lasting = "max-age" in reply.headers.get("Cache-Control", "")
            self.cached[path] = "for good" if lasting else reply.headers.get("ETag")

    async def _tell(self, table, content):
        data = {"method": "custom", "content": content}
        await self.send("comm_msg", {"comm_id": table, "data": data})

    async def _hear(self, method):
        while True:
            message = await asyncio.wait_for(self.inbox.get(), 120)
            if message is None:
                raise ConnectionError("The server closed the websocket.")
            _, parts = deserialize_msg_from_ws_v1(message)
            content = json.loads(parts[3])
            data = content.get("data", {})
            if data.get("method") == "custom" and "scene" in data["content"]:
                self.tables[content["comm_id"]] = data["content"]["scene"]
            if data.get("method") == method:
                return data
