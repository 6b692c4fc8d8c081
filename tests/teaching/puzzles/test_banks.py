from collections import Counter
from dataclasses import replace

import pytest

from tests.teaching.puzzles.plain_search import FOLDER, GAMES, entries
from whist_core import Round
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card, parse_hand
from whist_core.site.browser_python import _files_of
from whist_core.strategy.search.solver import solve
from whist_core.teaching.puzzles.bank import HEADER, Bank, read_banks
from whist_core.teaching.puzzles.entry import COLUMNS, Entry
from whist_core.teaching.puzzles.themes import OWN, THEMES

HANDS = "KH 8H 9D/9S 7S QC/10S 10C 8C/AH JC 9C"
LINE = f"622935d5\tsave-trumps\t26\t2\tD\t0\t\t{HANDS}\t\t\t1 3\t9D\tKH 8H"


@pytest.mark.parametrize("game", GAMES)
def test_a_bank_has_a_thousand_puzzles_of_many_kinds(game):
    bank, themes = entries(game), Counter(entry.theme for entry in entries(game))
    assert len({entry.key for entry in bank}) == len(bank) >= 1000
    assert sum(count >= 50 for count in themes.values()) >= 4
    assert 5 <= min(themes.values()) <= max(themes.values()) <= 0.4 * len(bank)
    assert OWN not in themes
    assert {max(map(len, entry.start.hands)) for entry in bank} == {2, 3, 4, 5, 6}
    assert {entry.difficulty for entry in bank} == set(range(100))
    assert sum(bool(entry.hidden) for entry in bank) >= 100


@pytest.mark.parametrize("game", GAMES)
def test_a_file_is_small_and_is_its_puzzles_written_out(game):
    file = FOLDER / f"{game}.tsv"
    assert file.stat().st_size <= 120_000
    assert file.read_text("utf-8").splitlines() == [HEADER, *map(Entry.as_line, entries(game))]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_solver_proves_every_goal_and_every_list_of_right_moves(game):
    for entry in entries(game):
        values = solve(entry.start, entry.start.side(0))
        assert max(values.values()) == entry.tricks, entry.as_line()
        assert {move for move in values if values[move] == entry.tricks} == {*entry.right}


def test_the_sites_first_download_has_no_bank():
    line = entries("classic")[0].as_line()
    assert not any(line in text for _, text in _files_of("whist_core"))


def test_each_lesson_fits_above_a_puzzle():
    assert max(len(theme.lesson.split()) for theme in THEMES.values()) <= 40


def test_a_key_stays_what_pupils_records_hold_however_the_puzzle_is_graded():
    entry = Entry.from_line("classic", LINE)
    assert replace(entry, difficulty=1, theme=OWN, hidden=frozenset()).key == "622935d5"
    assert replace(entry, tricks=1).key != entry.key


def test_a_turn_in_a_game_is_cut_down_and_turned_to_face_the_pupil():
    round_ = Round.from_hands(["2C 3S 4D", "", "AC AH AS", "3C"], "spades", leader=0, dogs=[3])
    round_ = round_.play("2C").play("AC").play("3C")
    entry = Entry.at(round_, 3, parse_card("AH"), OWN)
    assert entry.start.hands == (parse_hand("AS AH"), parse_hand("3S 4D"))
    assert (entry.tricks, entry.right) == (2, parse_hand("AS"))
    assert Entry.from_line("knockout", entry.as_line()) == entry
    for tricks, natural in [(3, "AS"), (4, "AH")]:
        with pytest.raises(WhistError, match="reaches its goal"):
            Entry.at(round_, tricks, parse_card(natural), OWN)


@pytest.mark.parametrize("column", range(len(COLUMNS)), ids=COLUMNS)
@pytest.mark.parametrize("damage", ["AS AS", "100", "-1"])
def test_a_damaged_line_is_refused(column, damage):
    fields = LINE.split("\t")
    fields[column] = damage
    with pytest.raises(WhistError, match="damaged"):
        Entry.from_line("classic", "\t".join(fields))


@pytest.mark.parametrize(
    ("game", "line"), [("classic", LINE[:40]), ("snap", LINE), ("german", LINE)]
)
def test_so_is_one_that_is_cut_short_or_of_another_game(game, line):
    with pytest.raises(WhistError, match="damaged"):
        Entry.from_line(game, line)


def test_a_bank_opens_as_windows_saves_it(tmp_path):
    (tmp_path / "classic.tsv").write_bytes(f"{HEADER}\r\n{LINE}\r\n\r\n".encode("utf-8-sig"))
    [(game, bank)] = read_banks(tmp_path).items()
    assert (game, bank.themes) == ("classic", ("save-trumps",))
    assert bank.entry(bank.rows[0].key).as_line() == LINE


def test_a_bank_names_its_damaged_line():
    with pytest.raises(WhistError, match=r"Line 3 of classic\.tsv"):
        Bank("classic", f"{HEADER}\n{LINE}\nnonsense")


@pytest.mark.parametrize("game", GAMES)
def test_a_class_vote_marks_just_the_right_moves_right(game):
    for entry in entries(game)[::60]:
        question = entry.as_question()
        assert {*question.right_options} == {*entry.right}
        assert not question.mark(frozenset([entry.natural])).right
        assert question.shows == ("turn" if entry.hidden else "hands")
        assert entry.told in question.background
