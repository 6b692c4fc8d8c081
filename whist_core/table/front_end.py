"""The code that draws a scene, for any host to deliver. .ci/bundle.cjs makes it from static/.

table.js exports `connectTable` and imports device.js, which every page needs, table or none.
"""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
FILES = {
    "device.js": STATIC / "device.bundle.js",
    "table.js": STATIC / "table.bundle.js",
    "table.css": STATIC / "table.bundle.css",
    "tokens.css": STATIC / "tokens.css",
}
"""Each file, by the name that a page asks for."""
