import json
from datetime import date

import pytest

from tests.classroom.pupils import Caller, Tablet, results_of, right
from tests.classroom.world import World, in_a_loop
from whist_core.classroom.classroom import MOST_PUPILS
from whist_core.classroom.posts import Refused


def put(served, body):
    return served.teacher.ask(f"board/list?key={served.teacher.key}", body, "PUT")[0]


def test_a_list_sent_twice_adds_each_pupil_once(served):
    Caller(served).join("ada")
    for _ in range(2):
        assert put(served, {"names": ["Ada", "Sam B", "<i>Bo</i>"]}) == 204
    pupils = served.classroom.file.pupils()
    assert [(p.nickname, p.approved) for p in pupils] == [
        ("ada", 0),
        ("Sam B", 1),
        ("<i>Bo</i>", 1),
    ]
    for page in ("list", "cards", "homework", "reports"):
        assert "Sam B" in (html := served.teacher.board(page)) and "<i>Bo" not in html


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
def test_a_list_that_is_refused_adds_nobody(served, names, status):
    Caller(served).join("Sam")
    assert put(served, {"names": names}) == status and len(served.classroom.file.pupils()) == 1


def test_a_closed_class_takes_cards_and_codes_but_no_newcomer(served):
    put(served, {"names": ["Sam B"]})
    put(served, {"closed": True})
    [sam], caller = served.classroom.file.pupils(), Caller(served)
    assert caller.ask("class/join", {"nickname": "Ali"})[0] == 403
    for post in ({"card": sam.token}, {"nickname": "sam", "code": sam.code}):
        assert json.loads(caller.ask("class/carry-on", post)[1])["nickname"] == "Sam B"
    put(served, {"closed": False})
    assert caller.ask("class/join", {"nickname": "Ali"})[0] == 200


def test_wrong_cards_count_as_guesses(served):
    caller = Caller(served)
    statuses = [caller.ask("class/carry-on", {"card": card})[0] for card in ["", None, 7] * 3]
    assert statuses == [403] * 6 + [429] * 3


@in_a_loop
async def test_a_cancelled_card_opens_nothing_and_the_new_one_finds_the_work(class_path):
    world = World(class_path)
    classroom, sam = world.classroom, Tablet(world.classroom).join("Sam")
    sam.work(right())
    page = await world.open("class", sam.card["token"])
    classroom.file.cancel_card(classroom.file.pupils()[0])
    await world.wait(0, tidy=True)
    assert not page.socket.is_welcome()
    for use in (
        sam.work,
        lambda: classroom.carry_on(sam.visitor, {"card": sam.card["token"]}),
        lambda: Tablet(classroom).carry_on("Sam", sam.card["code"]),
    ):
        with pytest.raises(Refused):
            use()
    assert Tablet(classroom).carry_on("Sam", classroom.file.pupils()[0].code).record()["attempts"]


def test_those_who_have_not_been_here_today_have_not_arrived(classroom):
    classroom.enrol(["Ada", "Ben", "Cy"])
    ada, ben, _ = classroom.file.pupils()
    Tablet(classroom).carry_on("Ada", ada.code).work(page="")
    classroom.file.note_here(ben, date(2020, 1, 1).isoformat())
    results = results_of(classroom.file)
    assert [row.name for row in results.absent(has_been=True)] == ["Ada"]
    assert [row.name for row in results.absent(has_been=False)] == ["Ben", "Cy"]
