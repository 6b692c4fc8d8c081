"""Drives an activity as the page does: through its presenter's messages."""

import json

from whist_core.table.presenter import Presenter


def parts_of(item):
    if isinstance(item, dict):
        yield item
        item = list(item.values())
    for inner in item if isinstance(item, list) else ():
        yield from parts_of(inner)


def kept_in(record, prefix="knockout:"):
    """The values of a record's unfinished work whose names start so, less any that is deleted."""
    items = record.get("kept", {}).items()
    return [item["value"] for name, item in items if name.startswith(prefix) and item["value"]]


def as_kept(*games, shelf="knockout"):
    return {f"{shelf}:{n}": {"version": 1, "value": game} for n, game in enumerate(games) if game}


class Screen:
    def __init__(self, activity, progress=None, query="", **address):
        self.activity = activity
        self.presenter = Presenter(activity)
        self.scene, self.replies = self.presenter.scene, []
        self.progress = progress or {"format": 1}
        self.send({"query": query, "progress": progress, **address})

    def send(self, message):
        reply = json.loads(json.dumps(self.presenter.receive(message)))
        assert reply["error"] is None
        self.replies.append(reply)
        self.scene = reply.get("scene", self.scene)

    def record(self):
        """The record that the page would now hold."""
        record = json.loads(json.dumps(self.progress))
        for effect in self.effects("keep"):
            record.setdefault("kept", {})[effect["name"]] = {"version": 1, "value": effect["value"]}
        return record

    def kept(self, prefix="knockout:"):
        return kept_in(self.record(), prefix)

    @property
    def status(self):
        return self.scene["status"]["text"]

    @property
    def tone(self):
        return self.scene["status"]["tone"]

    @property
    def sent(self):
        """Everything that the page now holds, as text."""
        return json.dumps(self.scene, ensure_ascii=False)

    def parts(self, kind=None):
        """Every part of the scene, or those of one kind, such as "Button"."""
        return [part for part in parts_of(self.scene) if kind in (None, part.get("type"))]

    def offers(self, name):
        """The key of the live control with this label, card or key, or None."""
        live = (part for part in self.parts() if part.get("live"))
        return next(
            (part["key"] for part in live if name in (part.get("label"), part["key"])), None
        )

    def press(self, name, value=None):
        key = self.offers(name)
        assert key, f"{name!r} is not on offer"
        self.send({"key": key, "value": value, "turn": self.scene["turn"]})
        return self

    def wait(self, ticks=2000):
        """Let the table run until it needs the pupil."""
        for _ in range(ticks):
            if not self.scene["tick"]:
                break
            self.press("tick")
        return self

    def effects(self, kind):
        return [each for reply in self.replies for each in reply["effects"] if each["kind"] == kind]

    @property
    def attempts(self):
        return [effect["attempt"] for effect in self.effects("attempt")]
