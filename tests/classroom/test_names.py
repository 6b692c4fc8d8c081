"""Telling pupils apart, by nickname and with names hidden."""

import hashlib
import json
import re
from contextlib import closing

import pytest

from tests.classroom.class_tab import ClassTab
from tests.classroom.pupils import KEPT_GAME, Caller, Tablet, finish, results_of, right
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_file import ClassFile


def sign_in(served, nickname, pupil):
    """The name that the pupil's page is given, or else the status."""
    post = {"nickname": nickname, "code": pupil.card["code"]}
    status, text = Caller(served).ask("class/carry-on", post)
    return json.loads(text)["nickname"] if status == 200 else status


def nicknames(served, kind="pupils"):
    return [row["Nickname"] for row in served.teacher.export(kind)]


def hidden_names(served):
    """Each pupil's hidden name, by their number of first tries."""
    rows = ClassTab(served.teacher, hides_names=True).rows("pupils")[:-1]
    return {int(tries): row[0] for row in rows for tries in re.findall(r"of (\d+)", " ".join(row))}


def test_a_second_sam_is_sam_2_on_their_page_their_slip_and_both_exports(served):
    sams = [Caller(served).join("Sam") for _ in range(2)]
    for sam in sams:
        sam.work(right())
    cards = served.teacher.board("cards")
    slips = re.findall(r"(?s)<bdi>(.*?)</bdi>.*?<strong>(\w+)", cards)
    assert slips == [("Sam", sams[0].card["code"]), ("Sam (2)", sams[1].card["code"])]
    assert nicknames(served) == nicknames(served, "answers") == ["Sam", "Sam (2)"]
    assert [sam.card["nickname"] for sam in sams] == ["Sam", "Sam (2)"]


def test_a_second_sam_signs_in_with_or_without_the_number(served):
    first, second = Caller(served).join("Sam"), Caller(served).join("Sam")
    assert {sign_in(served, typed, second) for typed in ("Sam (2)", "sam 2", "Sam")} == {"Sam (2)"}
    assert sign_in(served, "Sam (2)", first) == 403


def test_deleting_or_renaming_one_sam_leaves_the_others_names(served):
    for _ in range(3):
        Caller(served).join("Sam")
    served.teacher.board("pupils/1", "DELETE")
    assert nicknames(served) == ["Sam (2)", "Sam (3)"]
    served.teacher.board("pupils/2", "PUT", {"nickname": "Samira"})
    assert nicknames(served) == ["Sam (3)", "Samira"]


def test_renaming_to_a_name_in_use_leaves_it_with_its_owner(served):
    for name in ("Bea", "Sam"):
        Caller(served).join(name)
    for _ in range(2):
        served.teacher.board("pupils/1", "PUT", {"nickname": "Sam"})
        rows = served.teacher.export("pupils")
        assert [(row["Pupil"], row["Nickname"]) for row in rows] == [("2", "Sam"), ("1", "Sam (2)")]


def test_a_renamed_pupil_signs_in_by_any_name_they_have_had_and_the_file_shows_none(served):
    pupil = Caller(served).join("Marmaduke Smith")
    for name in ("Duke", "Marmy"):
        served.teacher.board("pupils/1", "PUT", {"nickname": name})
    typed = ("marmaduke smith", "Duke", "Marmy", "Smith")
    assert [sign_in(served, name, pupil) for name in typed] == ["Marmy"] * 3 + [403]
    assert b"armaduke" not in served.classroom.file.path.read_bytes()


def test_renaming_a_deleted_pupil_is_refused(served):
    teacher = served.teacher
    assert teacher.ask(f"board/pupils/1?key={teacher.key}", {"nickname": "Sam"}, "PUT")[0] == 404


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        (["sam", "SAM", "S\u200dam"], ["sam", "SAM (2)", "S\u200dam (3)"]),
        (["Sam (2)", "Sam", "Sam"], ["Sam (2)", "Sam", "Sam (3)"]),
        (["🦊", "🦉", "🦊"], ["🦊", "🦉", "🦊 (2)"]),
        (["W" * 24] * 2, ["W" * 24, "W" * 20 + " (2)"]),
    ],
)
def test_no_two_pupils_look_alike_and_each_can_sign_in(classroom, typed, given):
    cards = [Tablet(classroom).join(name).card for name in typed]
    assert [card["nickname"] for card in cards] == given
    for name, card in zip(typed, cards, strict=True):
        for either in (name, card["nickname"]):
            assert Tablet(classroom).carry_on(either, card["code"]).card == card
        with pytest.raises(Refused):
            Tablet(classroom).carry_on("Bea", card["code"])


def test_hidden_numbers_are_shuffled_and_stay_as_pupils_come_and_go(served):
    def join(tries):
        Caller(served).join(f"Kid {tries:02}").work(*(right("practice-test") for _ in range(tries)))

    for tries in range(1, 15):
        join(tries)
    before, in_order = hidden_names(served), [f"Pupil {n}" for n in range(1, 15)]
    assert list(before.values()) == in_order != [before[tries] for tries in range(1, 15)]

    for tries in range(15, 21):
        join(tries)
    served.teacher.board("pupils/3", "DELETE")
    del before[3]
    after = hidden_names(served)
    assert before.items() <= after.items() and len(set(after.values())) == 19

    served.classroom.close()
    with closing(ClassFile(served.classroom.file.path)) as file:
        assert {
            row.score.tries: row.name for row in results_of(file, hide_names=True).rows
        } == after


def test_only_a_pupil_with_nothing_to_lose_is_deleted_as_idle(served):
    Caller(served).join("Answered").work(right())
    Caller(served).join("Finished").work(finish())
    Caller(served).join("Idle").work(page="")
    Caller(served).join("Playing").work(kept=KEPT_GAME)
    served.teacher.board("pupils/idle", "DELETE")
    assert nicknames(served) == ["Answered", "Finished", "Playing"]


def test_names_that_differ_by_a_vowel_sign_are_two_pupils(served):
    reena, rani = Caller(served).join("रीना"), Caller(served).join("रानी")
    assert [sign_in(served, "रानी", pupil) for pupil in (reena, rani)] == [403, "रानी"]


def test_a_class_list_passes_over_the_names_that_the_page_takes_for_the_same(classroom):
    classroom.enrol(["Zoë", "Strauß", "Adam"])
    classroom.enrol(["Zoe", "STRAUSS", "Ada M"])
    assert [pupil.nickname for pupil in classroom.file.pupils()] == [
        "Zoë",
        "Strauß",
        "Adam",
        "Ada M",
    ]


@pytest.mark.parametrize(
    ("was", "stored"), [("रीना", "रन"), ("Ayl\u0131n", "ayl\u0131n"), ("🦊", "")]
)
def test_an_alias_that_an_earlier_release_stored_still_signs_in(classroom, was, stored):
    card = Tablet(classroom).join("Renamed").card
    digest = hashlib.sha256(f"{card['token']} {stored}".encode()).hexdigest()[:16]
    classroom.file.change(("UPDATE pupils SET aliases = ?", [[digest]]))
    assert Tablet(classroom).carry_on(was, card["code"]).card == card
