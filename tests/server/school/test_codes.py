import re
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.pupils import Tablet
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.storage.class_file import ClassFile
from whist_core.classroom.storage.codes import PUBLIC_CODE_LENGTH, SYMBOLS, new_code
from whist_core.server.school.register import SchoolPolicy

GUESSES_A_SECOND = 10_000
NAMESAKES = 100
WRONG = "CCCC-CCCC-CCCC"


@pytest.fixture(scope="module")
def teacher(school):
    return school.teacher("Ms Oak")


def turn(teacher, id, switch, on=True):
    return teacher.ask("PUT", f"/c/{id}/whist/board/list", {"switch": switch, "on": on}).status


def carry_on(visitor, id, **post):
    return visitor.ask("POST", f"/c/{id}/whist/class/carry-on", post)


def test_a_year_of_guessing_gets_in_with_a_chance_under_one_in_a_thousand():
    guesses = GUESSES_A_SECOND * 366 * 24 * 60 * 60
    assert guesses * NAMESAKES / len(set(SYMBOLS)) ** PUBLIC_CODE_LENGTH < 1 / 1000

    drawn = [new_code(SchoolPolicy).replace("-", "") for _ in range(2000)]
    places = zip(*drawn, strict=True)
    assert [set(place) for place in places] == [set(SYMBOLS)] * PUBLIC_CODE_LENGTH


def test_a_typed_code_works_only_while_the_teacher_allows(school, teacher):
    id, pupil = teacher.make_class("Oak", "Ada", "Bea"), school.visitor()
    card = school.cards(id)["Ada"]
    tries = [("Ada", card.code), ("Ada", WRONG), ("Bea", card.code), ("Nobody", WRONG)]

    def replies():
        return [carry_on(pupil, id, nickname=name, code=code) for name, code in tries]

    [refusal] = {(reply.status, reply.json["reason"]) for reply in replies()}
    assert refusal == (403, "Scan your card, or ask your teacher.")
    assert carry_on(pupil, id, card=card.token).json["class"] == "Oak"

    assert turn(teacher, id, "typed_codes") == 204
    right, *wrong = replies()
    assert right.json["token"] == card.token
    assert [status for status, _ in {(one.status, one.body) for one in wrong}] == [403]
    for typed in (card.code.lower().replace("-", " "), card.code.replace("-", "")):
        assert carry_on(pupil, id, nickname="ada", code=typed).status == 200
    assert carry_on(pupil, id, card=card.code).status == 403

    turn(teacher, id, "typed_codes", on=False)
    assert replies()[0].status == 403


def test_only_the_policys_switches_can_be_turned(teacher):
    id = teacher.make_class("Ash")
    assert [turn(teacher, id, name) for name in ("last_used", ["home_play"])] == [400, 400]
    assert turn(teacher, id, "home_play", on="yes") == 400
    turn(teacher, id, "home_play")
    page = teacher.ask("GET", f"/c/{id}/whist/board/list").body.decode()
    assert re.findall(r'data-switch="(\w+)"[^>]* checked', page) == ["home_play"]


def test_a_short_code_never_works(school, teacher):
    id = teacher.ask("POST", "/whist/classes/new", {"name": "Elm"}).json["id"]
    with closing(sqlite3.connect(school.folder / "classes" / f"{id}.sqlite")) as db, db:
        db.execute("INSERT INTO pupils (nickname, code, token) VALUES ('Ada', 'C2D3F', 'abc')")
    turn(teacher, id, "typed_codes")
    assert carry_on(school.visitor(), id, card="abc").status == 200
    assert carry_on(school.visitor(), id, nickname="Ada", code="C2D3F").status == 403


def test_a_cancelled_card_stops_working_and_the_new_one_works(school, teacher):
    id, pupil = teacher.make_class("Yew", "Ada"), school.visitor()
    turn(teacher, id, "typed_codes")
    old = school.cards(id)["Ada"]
    teacher.ask("DELETE", f"/c/{id}/whist/board/pupils/1/card")
    for card, status in ((old, 403), (school.cards(id)["Ada"], 200)):
        assert carry_on(pupil, id, card=card.token).status == status
        assert carry_on(pupil, id, nickname="Ada", code=card.code).status == status


def test_deleting_every_pupil_leaves_the_class_closed(school, teacher):
    id = teacher.make_class("Box", "Ada")
    assert teacher.ask("DELETE", f"/c/{id}/whist/board/pupils/all").status == 204
    joining = school.visitor().ask("POST", f"/c/{id}/whist/class/join", {"nickname": "Eve"})
    assert joining.status == 403


def test_a_card_has_the_https_address_and_a_locked_board_leads_to_signing_in(school, teacher):
    id = teacher.make_class("Bay", "Ada")
    cards = teacher.ask("GET", path := f"/c/{id}/whist/board/cards").body.decode()
    assert f"{school.origin}/c/{id} " in cards and school.cards(id)["Ada"].code in cards
    locked = school.visitor().ask("GET", path)
    assert locked.status == 403 and b'href="/whist/sign-in?next=%2Fc%2F' in locked.body


def test_a_long_code_works_on_a_laptop_too(tmp_path):
    with closing(ClassFile(tmp_path / "class.sqlite", SchoolPolicy)) as file:
        code = file.add_pupil("Ada").code
    with closing(Classroom(ClassFile(tmp_path / "class.sqlite"))) as classroom:
        assert Tablet(classroom).carry_on("Ada", code.replace("-", "")).card["code"] == code
