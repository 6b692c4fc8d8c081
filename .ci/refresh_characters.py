"""Writes the pictures that the table draws its characters with. Run .ci/bundle.cjs afterwards."""

import json

from whist_core.display.characters import character_pictures
from whist_core.table.front_end import STATIC

pictures = json.dumps(character_pictures(), indent=2)
(STATIC / "character-pictures.json").write_text(f"{pictures}\n", encoding="utf-8", newline="\n")
