import asyncio
from contextlib import closing

import aiohttp
import pytest
from click.testing import CliRunner

from tests.browser.servers import run_async
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.class_names import ClassNames
from whist_core.cli import main
from whist_core.server.school.database import Database
from whist_core.server.school.register import Register
from whist_core.server.school.staff import Account, Staff

DAY = 86_400
COOKIE = "__Host-whist-teacher"


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        opened.save_setting("address", "https://whist.example")
        yield opened


@pytest.fixture
def staff(database, clock):
    return Staff(database, clock)


def whist_school(*arguments):
    return CliRunner().invoke(main, ["school", *map(str, arguments)])


def follow(visitor, link, **more):
    return visitor.ask("POST", "/whist/sign-in", {"link": link.split("link=")[-1], **more})


def another_device(teacher):
    device = teacher.school.visitor()
    assert follow(device, teacher.ask("PUT", "/whist/account/device").json["link"]).status == 204
    return device


def is_in(visitor):
    return visitor.ask("GET", "/whist/classes/list").status == 200


def test_an_invitation_lasts_a_week_and_a_devices_link_ten_minutes(staff, clock):
    invitation, oak = staff.invite("Ms Oak"), staff.named("Ms Oak")
    device = staff.add_device(oak)
    start, seen = clock.now, []
    for seconds in (599, 600, 7 * DAY - 1, 7 * DAY):
        clock.now = start + seconds
        seen.append((staff.with_link(invitation), staff.with_link(device)))
    assert seen == [(oak, oak), (oak, None), (oak, None), (None, None)]


def test_a_link_works_once_and_a_new_one_ends_the_last(staff):
    old, new = staff.invite("Ms Oak"), staff.invite("Ms Oak")
    oak = staff.with_session(staff.accept(new))
    old_device, new_device = staff.add_device(oak), staff.add_device(oak)
    for link in (old, new, old_device, "", "\ud800"):
        with pytest.raises(Refused, match="has been used"):
            staff.accept(link)
    with pytest.raises(Refused):
        staff.accept(new_device, Account("https://login.example", "only-an-invitation-binds"))
    assert staff.with_session(staff.accept(new_device)) == oak


def test_a_session_ends_after_a_month_or_an_unused_fortnight(staff, clock):
    used, unused = staff.accept(staff.invite("Ms Oak")), staff.accept(staff.invite("Ms Oak"))
    clock.now += 13 * DAY
    assert staff.with_session(used)
    clock.now += DAY
    assert not staff.with_session(unused)
    for days in (12, 3):
        clock.now += days * DAY
        assert staff.with_session(used)
    clock.now += DAY
    assert not staff.with_session(used)


def test_a_teacher_keeps_their_latest_twenty_sessions(staff):
    sessions = [staff.accept(staff.invite("Ms Oak")) for _ in range(21)]
    assert [bool(staff.with_session(one)) for one in sessions] == [False] + [True] * 20


def test_no_link_or_session_is_stored(staff, database):
    session, link = staff.accept(staff.invite("Ms Oak")), staff.invite("Mr Elm")
    stored = database.path.read_bytes().decode("latin-1")
    assert [one for one in ("Mr Elm", session, link) if one in stored] == ["Mr Elm"]


def test_inviting_again_says_whose_classes_it_opens(tmp_path, staff, database):
    whist_school("invite", tmp_path, "  Ms   Oak ")
    Register(database).add("k3x9ab", staff.named("Ms Oak"))
    (tmp_path / "classes").mkdir()
    ClassNames(tmp_path / "classes").note("k3x9ab", "Year 5")
    assert "kept: k3x9ab (Year 5)" in whist_school("remove", tmp_path, "ms oak").output
    whist_school("invite", tmp_path, "Mr Elm")
    assert (
        whist_school("list", tmp_path).output == "Mr Elm: none\nMs Oak (removed): k3x9ab (Year 5)\n"
    )
    again = whist_school("invite", tmp_path, "MS. OAK", "--again").output
    assert again.startswith("This link opens the account of Ms Oak. Its classes: k3x9ab (Year 5).")
    assert again.splitlines()[-1].startswith("https://whist.example/whist/sign-in#link=")


@pytest.mark.parametrize("has_left", [False, True])
def test_a_namesake_is_not_given_a_teachers_account(tmp_path, staff, has_left):
    earlier = staff.invite("Mrs Smith")
    if has_left:
        staff.remove("Mrs Smith")
    before = staff.all(), staff.with_link(earlier)
    result = whist_school("invite", tmp_path, "mrs smith")
    assert (result.exit_code, "#link=" in result.output) == (1, False)
    assert "--again" in result.output
    assert (staff.all(), staff.with_link(earlier)) == before


def test_a_mistyped_name_is_not_invited_again(tmp_path, staff):
    result = whist_school("invite", tmp_path, "Mrs Smiht", "--again")
    assert (result.exit_code, staff.all()) == (1, [])


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "x" * 61])
def test_a_name_must_be_a_name(tmp_path, staff, name):
    result = whist_school("invite", tmp_path, name)
    assert (result.exit_code, staff.all()) == (1, [])
    assert "up to 60 letters" in result.output


def test_past_the_limit_only_a_teacher_who_is_here_can_be_invited(tmp_path, staff):
    (tmp_path / "settings.toml").write_text("most_teachers = 1")
    oak, elm = (whist_school("invite", tmp_path, name) for name in ("Oak", "Elm"))
    again = whist_school("invite", tmp_path, "Oak", "--again")
    assert [one.exit_code for one in (oak, elm, again)] == [0, 1, 0]
    assert "most_teachers" in elm.output
    assert staff.find("Elm") is None
    staff.remove("Oak")
    assert whist_school("invite", tmp_path, "Elm").exit_code == 0
    assert "most_teachers" in whist_school("invite", tmp_path, "Oak", "--again").output


@pytest.mark.parametrize("command", [["invite", "Ms Oak"], ["remove", "Ms Oak"], ["list"]], ids=str)
def test_a_mistyped_folder_is_refused_and_not_made(tmp_path, command):
    result = whist_school(command[0], tmp_path / "shcool", *command[1:])
    assert "Cannot find a school" in result.output
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])


def test_a_used_link_lets_in_only_the_browser_that_is_signed_in(school):
    link, teacher, other = school.invite("Ms Oak"), school.visitor(), school.visitor()
    assert [follow(one, link).status for one in (teacher, teacher, other)] == [204, 204, 403]


def test_a_link_replaces_another_teacher_only_when_told_to_and_ends_their_session(school):
    browser, link, copy = school.teacher("Mr Elm"), school.invite("Ms Ash"), school.visitor()
    copy.cookies = dict(browser.cookies)
    assert follow(browser, link).status == 409
    assert b"Mr Elm" in browser.ask("GET", "/whist/account").body
    assert follow(browser, link, replace=True).status == 204
    assert b"Ms Ash" in browser.ask("GET", "/whist/account").body
    assert not is_in(copy)


def test_signing_out_ends_one_session_or_every_session_and_link(school):
    laptop, colleague = school.teacher("Ms Yew"), school.teacher("Mr Fir")
    phone, tablet, copy = another_device(laptop), another_device(laptop), school.visitor()
    copy.cookies = dict(tablet.cookies)
    on_screen = tablet.ask("PUT", "/whist/account/device").json["link"]
    assert tablet.ask("DELETE", "/whist/account/session").status == 204
    assert not tablet.cookies[COOKIE]
    assert follow(school.visitor(), on_screen).status == 403
    assert list(map(is_in, [copy, phone, laptop])) == [False, True, True]

    links = (
        school.invite("Ms Yew", "--again"),
        phone.ask("PUT", "/whist/account/device").json["link"],
    )
    assert laptop.ask("DELETE", "/whist/account/sessions").status == 204
    assert [follow(school.visitor(), link).status for link in links] == [403, 403]
    assert list(map(is_in, [phone, laptop, colleague])) == [False, False, True]


@pytest.mark.parametrize("how", ["signed out", "removed"])
def test_an_open_board_is_cut_off(school, how):
    name = f"Ms {how}"
    teacher, url = school.teacher(name), school.server.local_url
    board = f"{url}c/{teacher.make_class('Box')}/whist/board/line"

    async def watch():
        async with (
            aiohttp.ClientSession(headers={"Cookie": teacher.cookie_header}) as http,
            http.ws_connect(board) as line,
            asyncio.timeout(60),
        ):
            await line.send_json({"here": True})
            while "first" not in await line.receive_json():
                pass
            if how == "removed":
                school.command("remove", name)
            else:
                another_device(teacher).ask("DELETE", "/whist/account/sessions")
            # Each beat is answered, so silence is not what closes it.
            async for _ in line:
                await line.send_json({"here": True})

    run_async(watch())
    assert not is_in(teacher)


def test_every_cookie_has_a_name_that_plain_http_cannot_set(school):
    teacher = school.teacher("Ms Bay")
    for path in ("/whist/account", f"/c/{teacher.make_class('Bay')}/whist/play"):
        teacher.ask("GET", path)
    assert set(teacher.cookies) == {COOKIE, "__Host-whist-browser", "__Secure-whist-player"}


def test_the_way_back_is_only_ever_a_teachers_page_here(school):
    def way_back(asked):
        page = school.visitor().ask("GET", f"/whist/sign-in?next={asked}").body.decode()
        return page.split('data-next="')[1].split('"')[0]

    assert way_back("/c/k3x9ab/whist/board/lead") == "/c/k3x9ab/whist/board/lead"
    others = ["//other.example", "https://other.example/whist/account", "/%5Cother", "javascript:1"]
    assert set(map(way_back, others)) == {"/whist/classes"}


def test_a_school_with_no_provider_has_no_way_in_but_a_link(school):
    paths = "/whist/sign-in/start", "/whist/sign-in/return?code=1&state="
    assert [school.visitor().ask("GET", path).status for path in paths] == [404, 404]


def test_a_removed_teachers_name_is_erased_once_their_classes_are_shared(tmp_path, staff, database):
    for name in ("Ms Sycamore", "Mr Elm"):
        staff.invite(name)
    Register(database).add("k3x9ab", staff.named("Ms Sycamore"))
    assert "Remove them first" in whist_school("erase", tmp_path, "Ms Sycamore").output
    staff.remove("Ms Sycamore")
    assert "nobody's: k3x9ab" in whist_school("erase", tmp_path, "Ms Sycamore").output
    Register(database).share("k3x9ab", staff.named("Mr Elm"))
    assert whist_school("erase", tmp_path, "ms sycamore").exit_code == 0
    assert whist_school("list", tmp_path).output == "Mr Elm: k3x9ab (Class k3x9ab)\n"
    assert b"sycamore" not in database.path.read_bytes().lower()
