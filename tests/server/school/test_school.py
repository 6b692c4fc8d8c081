import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.browser.servers import WHIST, Server
from tests.classroom.pupils import right
from whist_core import WhistError
from whist_core.course.lessons import LESSONS
from whist_core.server.school import health
from whist_core.server.school.database import Database
from whist_core.server.school.serve import serve
from whist_core.server.school.settings import Oidc, Settings
from whist_core.server.school.space import Space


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


def test_a_second_server_is_refused_the_same_folder(school):
    with pytest.raises(WhistError, match="being served already"):
        serve(school.folder, LESSONS, 0, school.url)


def test_a_trial_on_this_computer_leaves_invitations_public(school):
    school.server.stop()
    with closing(Server([*WHIST, "school", "serve", school.folder, "--port", "0"])):
        assert school.invite("Ms Box").startswith(school.url)
    school.server.start()


def test_health_fails_before_the_disk_is_full(school, monkeypatch):
    assert school.visitor().ask("GET", "/whist/health").json == {"ok": True}
    with closing(Database(school.folder)) as database:
        monkeypatch.setattr(health.shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8))
        space = Space(school.folder, Settings.most_megabytes, time.time)
        seen = SimpleNamespace(database=database, path=school.folder, space=space)
        trouble = health.trouble_in(seen)
    assert trouble == "The disk is nearly full."


def test_settings_are_read_as_notepad_saves_them(tmp_path):
    assert Settings.read(tmp_path) == Settings()
    provider = 'issuer = "https://i"\r\nclient_id = "c"\r\nclient_secret="s "'
    text = f"delete_after_days = 90\r\n[oidc]\r\n{provider}"
    (tmp_path / "settings.toml").write_bytes(text.encode("utf-8-sig"))
    expected = Settings(delete_after_days=90, oidc=Oidc("https://i", "c", "s"))
    assert Settings.read(tmp_path) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("delete_after_day = 9", '"delete_after_day" is not a setting'),
        ("delete_after_days = 0", "whole number from 1"),
        ("delete_after_days = true", "whole number from 1"),
        ("most_classes = lots", "line 1"),
        ('[oidc]\nclient_secret = "hush"\nmost_classes = 9', "Put other settings above it"),
        ('[oidc]\nclient_secret = "hush"', "lacks issuer and client_id"),
        ('[oidc]\nissuer = ""\nclient_id = "c"\nclient_secret = "hush"', "issuer must be"),
        *(
            (f'[oidc]\nissuer = "{unsafe}"\nclient_id = "c"\nclient_secret = "hush"', "https://")
            for unsafe in ("http://login.example", "login.example", "http://localhost.example")
        ),
    ],
)
def test_a_slip_in_the_settings_stops_the_start(tmp_path, text, reason):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(WhistError, match=reason) as refusal:
        serve(tmp_path, LESSONS, 0, None)
    assert "hush" not in str(refusal.value)
    assert not (tmp_path / "site").exists()
