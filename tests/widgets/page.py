"""Drives a widget as its page does: by the messages of its comm."""

import json

from tests.table.screen import Screen


class Page(Screen):
    def __init__(self, widget, progress=None):
        self.widget, self.replies = widget, []
        self.progress, self.scene = progress or {"format": 1}, widget.first_scene
        widget.comm.send = self._hear
        self.send({"query": "", "progress": self.progress})

    def _hear(self, data, **_buffers):
        data = json.loads(json.dumps(data))
        if data["method"] == "custom":
            assert data["content"]["error"] is None
            self.replies.append(data["content"])
            self.scene = data["content"].get("scene", self.scene)
        else:
            self.scene = data["state"].get("first_scene", self.scene)

    def post(self, **data):
        self.widget.comm.handle_msg({"content": {"data": data}, "buffers": []})

    def send(self, message):
        self.post(method="custom", content=message)

    def picked(self):
        return [face["key"] for face in self.parts("Face") if face["picked"]]
