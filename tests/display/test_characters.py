"""The characters' pictures."""

import json
import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

import whist_core
from whist_core.display.characters import (
    CHARACTERS,
    MOODS,
    OWN,
    character_pictures,
    character_svg,
    character_symbols,
)
from whist_core.rules.names import DEFAULT_NAMES, ROBOTS, TABLE_ANIMALS
from whist_core.table.front_end import STATIC

PICTURES = {(id, mood): character_svg(id, mood) for id, mood in product(CHARACTERS, MOODS)}


def paths(element):
    return [part.attrib for part in element.iter() if part.tag.endswith("path")]


def test_every_character_has_its_own_picture_in_every_mood():
    assert len(set(PICTURES.values())) == 14 * 5


def test_a_picture_is_small_and_is_safe_to_paste_into_any_page():
    for svg in PICTURES.values():
        parts = list(ElementTree.fromstring(svg).iter())
        assert {part.tag.partition("}")[2] for part in parts} == {"svg", "g", "path"}
        assert not any({"id", "class", "style"} & part.attrib.keys() for part in parts)
        assert len(svg) < 1100


def test_the_symbols_stack_up_to_the_same_picture():
    symbols = ElementTree.fromstring(f"<svg>{character_symbols()}</svg>")
    layers = {symbol.get("id"): paths(symbol) for symbol in symbols}
    for (id, mood), svg in PICTURES.items():
        face = layers[f"whist-faces-{mood}"] + layers.get(f"whist-props-{mood}", [])
        assert paths(ElementTree.fromstring(svg)) == layers[f"whist-heads-{id}"] + face
        moved = "".join(re.findall(r'transform="(.*?)"', svg))
        assert moved == character_pictures()["faceTransforms"][id]


def test_the_table_has_the_same_characters_as_a_still():
    stored = json.loads((STATIC / "character-pictures.json").read_bytes())
    assert stored == character_pictures(), "Run .ci/refresh_characters.py."


def test_every_named_player_has_a_picture_that_no_pupil_can_choose():
    avatars = {name.avatar for name in (*DEFAULT_NAMES, *TABLE_ANIMALS, *ROBOTS)}
    assert avatars | {"dog"} == set(CHARACTERS) - set(OWN)


def test_the_reader_is_the_cat_until_a_browser_says_otherwise():
    assert character_svg("you", "glad") == character_svg("cat", "glad")


@pytest.mark.parametrize(("id", "mood"), [("../heads/fox", "calm"), ("fox", "cross")])
def test_an_unknown_character_or_mood_is_refused_with_the_choices(id, mood):
    with pytest.raises(ValueError, match=r"There is no .* Try "):
        character_svg(id, mood)


def test_the_browser_lets_a_pupil_choose_the_same_characters():
    script = Path(whist_core.__file__).with_name("table") / "static" / "progress.js"
    assert f"OWN_CHARACTERS = {json.dumps(OWN)};" in script.read_text(encoding="utf-8")
