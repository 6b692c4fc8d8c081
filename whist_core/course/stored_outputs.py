"""A code cell and the outputs saved with it, as Markdown, so that a host need not run it."""

import re
from base64 import b64encode
from typing import Any

_PICTURES = ("image/png", "image/jpeg", "image/svg+xml")


def as_markdown(cell: dict[str, Any]) -> tuple[str, dict[str, dict[str, str]]]:
    """The Markdown and its attachments. The cell's `alt` metadata describes its pictures."""
    alt = re.sub(r"[^\w.,;:%?()'-]+", " ", cell["metadata"].get("alt", "A chart"))
    parts, pictures = [_fenced(cell["source"], "python")], {}
    for output in cell["outputs"]:
        data = output.get("data", {})
        if kind := next((kind for kind in _PICTURES if kind in data), None):
            name = f"output-{len(parts)}"
            pictures[name] = {kind: _in_base64(kind, data[kind])}
            parts.append(f"![{alt}](attachment:{name})")
        elif "text/plain" in data:
            parts.append(_fenced(data["text/plain"]))
        elif output.get("name") == "stdout":
            parts.append(_fenced(output["text"]))
    return "\n\n".join(parts), pictures


def _in_base64(kind: str, stored: str) -> str:
    """A notebook stores SVG as text, and other pictures in base 64 already."""
    return b64encode(stored.encode()).decode() if kind.endswith("xml") else "".join(stored.split())


def _fenced(text: str, language: str = "") -> str:
    fence = max(re.findall("``+", text), default="``") + "`"
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
