from tests.classroom.pupils import right


def test_a_pupils_answer_reaches_their_own_teacher_and_no_other(school):
    teacher, other, pupil = school.teacher("Ms Oak"), school.teacher("Mr Elm"), school.visitor()
    id = teacher.make_class("Oak", "Ada")
    work = {"token": school.cards(id)["Ada"].token, "attempts": [right()]}
    assert pupil.ask("POST", f"/c/{id}/whist/class/work", work).status == 200

    export = f"/c/{id}/whist/board/answers.csv"
    assert b"ace-beats-king" in teacher.ask("GET", export).body
    assert [one.ask("GET", export).status for one in (other, pupil)] == [403, 403]
    assert other.ask("GET", "/whist/classes/list").json == {"classes": []}
    assert other.ask("GET", f"/whist/classes/{id}/backup").status == 404


def test_a_class_starts_closed(school):
    id = school.teacher("Ms Ash").make_class("Ash")
    joining = school.visitor().ask("POST", f"/c/{id}/whist/class/join", {"nickname": "Eve"})
    assert joining.status == 403


def test_a_page_of_another_site_cannot_act_as_a_teacher(school):
    teacher, foreign = school.teacher("Ms Yew"), {"Origin": "https://other.localhost"}
    assert teacher.ask("POST", "/whist/classes/new", {"name": "Yew"}, foreign).status == 403


def test_a_boards_socket_is_its_teachers_alone(school):
    teacher = school.teacher("Ms Fir")
    line = f"/c/{teacher.make_class('Fir')}/whist/board/line"
    assert "first" in teacher.socket(line)[1]
    assert school.visitor().socket(line) == (403, None)
