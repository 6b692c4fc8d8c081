"""Writes the pictures that the table draws its characters with. Run .ci/bundle.cjs afterwards.

A new character needs a head in display/art/characters/heads/, and its id in `CHARACTERS`.
"""

import json

from whist_core.display.characters import character_pictures
from whist_core.table.front_end import STATIC

pictures = json.dumps(character_pictures(), indent=2)
(STATIC / "character-pictures.json").write_text(f"{pictures}\n", encoding="utf-8", newline="\n")
