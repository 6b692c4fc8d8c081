import json
from datetime import date

import pytest

from tests.classroom.pupils import Caller, Tablet, results_of, right
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.classroom import MOST_PUPILS
from whist_core.classroom.posts import Refused


def put(school, body):
    return school.teacher.ask(f"board/list?key={school.teacher.key}", body, "PUT")[0]


def test_a_list_sent_twice_adds_each_pupil_once(school):
    Caller(school).join("ada")
    for _ in range(2):
        assert put(school, {"names": ["Ada", "Sam B", "<i>Bo</i>"]}) == 204
    pupils = school.room.file.pupils()
    assert [(p.nickname, p.approved) for p in pupils] == [
        ("ada", 0),
        ("Sam B", 1),
        ("<i>Bo</i>", 1),
    ]
    for page in ("list", "cards", "homework", "reports"):
        assert "Sam B" in (html := school.teacher.board(page)) and "<i>Bo" not in html


@pytest.mark.parametrize(
    ("names", "status"),
    [
        (["Ada", ""], 400),
        (["Ada", "x" * 25], 400),
        ("Ada", 400),
        ([f"P{n}" for n in range(MOST_PUPILS + 1)], 400),
        ([f"P{n}" for n in range(MOST_PUPILS)], 409),
    ],
)
def test_a_list_that_is_refused_adds_nobody(school, names, status):
    Caller(school).join("Sam")
    assert put(school, {"names": names}) == status and len(school.room.file.pupils()) == 1


def test_a_closed_class_takes_cards_and_codes_but_no_newcomer(school):
    put(school, {"names": ["Sam B"]})
    put(school, {"closed": True})
    [sam], caller = school.room.file.pupils(), Caller(school)
    assert caller.ask("class/join", {"nickname": "Ali"})[0] == 403
    for post in ({"card": sam.token}, {"nickname": "sam", "code": sam.code}):
        assert json.loads(caller.ask("class/carry-on", post)[1])["nickname"] == "Sam B"
    put(school, {"closed": False})
    assert caller.ask("class/join", {"nickname": "Ali"})[0] == 200


def test_wrong_cards_count_as_guesses(school):
    caller = Caller(school)
    statuses = [caller.ask("class/carry-on", {"card": card})[0] for card in ["", None, 7] * 3]
    assert statuses == [403] * 6 + [429] * 3


@in_a_loop
async def test_a_cancelled_card_opens_nothing_and_the_new_one_finds_the_work(class_path):
    world = World(class_path)
    room, sam = world.room, Tablet(world.room).join("Sam")
    sam.work(right())
    page = await world.open("class", sam.card["token"])
    room.file.cancel_card(room.file.pupils()[0])
    await world.wait(0, tidy=True)
    assert not page.socket.is_welcome()
    for use in (
        sam.work,
        lambda: room.carry_on(sam.visitor, {"card": sam.card["token"]}),
        lambda: Tablet(room).carry_on("Sam", sam.card["code"]),
    ):
        with pytest.raises(Refused):
            use()
    assert Tablet(room).carry_on("Sam", room.file.pupils()[0].code).record()["attempts"]


def test_those_who_have_not_been_here_today_have_not_arrived(room):
    room.enrol(["Ada", "Ben", "Cy"])
    ada, ben, _ = room.file.pupils()
    Tablet(room).carry_on("Ada", ada.code).work(page="")
    room.file.note_here(ben, date(2020, 1, 1).isoformat())
    results = results_of(room.file)
    assert [row.name for row in results.absent(has_been=True)] == ["Ada"]
    assert [row.name for row in results.absent(has_been=False)] == ["Ben", "Cy"]
