"""A table's still picture, which is what a stored notebook shows of it."""

import re
from base64 import b64decode

from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tests.table.screen import Screen
from tests.table.still.reading import cards_shown, words_shown
from whist_core.display.characters import character_svg
from whist_core.rules.notation import parse_hand
from whist_core.table.scene import Ending, Felt, Fold, Scene, Seat, Sheet, Text
from whist_core.table.still.output import still_output
from whist_core.table.still.scene import scene_svg
from whist_core.widgets import who_wins


def question():
    return who_wins("a-trick", "Who wins?", trick="AD 3C KD", turned="9C")


def test_a_question_shows_its_cards_but_not_its_answer():
    svg = still_output(question())["image/svg+xml"]
    assert set(cards_shown(svg)) == set(parse_hand("AD 3C KD 9C"))
    assert "Who wins?" in words_shown(svg) and "★" not in svg


def test_a_notebook_exported_to_html_shows_the_picture():
    output = new_output("display_data", still_output(question()) | {"text/plain": "Who wins?"})
    page, _ = HTMLExporter().from_notebook_node(
        new_notebook(cells=[new_code_cell(outputs=[output])])
    )
    (picture,) = re.findall(r'<img [^>]*src="data:image/svg\+xml;base64,([^"]+)"', page)
    assert "Who wins?" in words_shown(b64decode(picture))


def test_a_fold_stays_shut():
    blocks = [Sheet("Score", ["Player"], [["Fox"]]), Fold("why", "Why?", [Text("A trump wins.")])]
    assert words_shown(scene_svg(Scene("Look", below=blocks))).endswith("Score Player Fox ▸ Why?")


def test_none_is_drawn_for_voila(monkeypatch):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    assert still_output(question()) == {}


def shows(svg, id, mood):
    return re.search("<path.*/>", character_svg(id, mood))[0] in svg


def test_players_have_the_same_faces_as_at_a_live_table():
    screen = Screen(question()).press("You")
    svg = still_output(screen.activity)["image/svg+xml"]
    faces = [(seat["avatar"], seat["mood"]) for seat in screen.parts("Seat")]
    assert faces == [("you", "puzzled"), ("fox", "calm"), ("owl", "calm")]
    assert all(shows(svg, *face) for face in faces) and not shows(svg, "you", "calm")


def test_an_ending_shows_its_title_and_stars_and_the_winner_first():
    seats = [Seat("Fox", "fox", badges={"out": "out"}), Seat("Owl", "owl", badges={"winner": ""})]
    svg = scene_svg(Scene("Over", Felt(seats, ending=Ending("won", "Owl wins!", [1], stars=2))))
    assert words_shown(svg).endswith("Owl wins! Owl ★★ out Fox")
    assert shows(svg, "owl", "cheering") and shows(svg, "fox", "sad")


def test_scores_by_stage_are_labelled():
    seats = [Seat("Fox", stages=(10, 6)), Seat("Owl", stages=(3, 7))]
    svg = scene_svg(Scene("Who wins?", Felt(seats, scores=True)))
    assert "Fox Stage 1: 10 Stage 2: 6" in words_shown(svg)
