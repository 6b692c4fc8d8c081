"""One thing that is wrong with a teacher's file."""

from dataclasses import dataclass

from whist_core.records.replay.transcript import printable


@dataclass(frozen=True)
class Finding:
    """A fault spoils something for pupils. A warning may be just what the teacher meant."""

    place: str
    cause: str
    warning: bool = False

    def __str__(self) -> str:
        kind = "Warning: " if self.warning else ""
        return printable(" ".join(f"{self.place}: {kind}{self.cause}".splitlines()))
