import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.browser.servers import run_async
from tests.classroom.pupils import GAME, KEPT_GAME, Tablet, miss, right
from whist_core.classroom.limits import Limit, Rate, Visitor
from whist_core.classroom.posts import Refused, attempts_in, nickname_in
from whist_core.teaching.mistakes import MISTAKES


def refusal(action, *arguments, **named):
    with pytest.raises(Refused) as raised:
        action(*arguments, **named)
    return raised.value.status


def test_a_code_is_short_and_spells_nothing(classroom):
    assert re.fullmatch(r"[A-Z]\d[A-Z]\d[A-Z]", Tablet(classroom).join("Sam").card["code"])


def test_two_pupils_with_one_nickname_stay_two_pupils(classroom):
    one, two = Tablet(classroom).join("Sam"), Tablet(classroom).join("Sam")
    one.work(right("hers"))
    two.work(right("his"))
    assert list(Tablet(classroom).carry_on("Sam", one.card["code"]).record()["attempts"]) == [
        "hers"
    ]
    assert list(Tablet(classroom).carry_on("Sam", two.card["code"]).record()["attempts"]) == ["his"]


def test_a_pupil_is_told_which_cancelled_cards_were_theirs_whatever_their_name(classroom):
    file, ada, ben = classroom.file, Tablet(classroom).join("Ada"), Tablet(classroom).join("Ben")
    old = [ada.card["token"], ben.card["token"], "never issued", None]
    file.cancel_card(file.with_token(old[0]))
    file.rename(file.pupils()[0], "Ada L")
    namesake = Tablet(classroom).join("Ada")
    ada.carry_on("Ada L", file.pupils()[0].code)
    assert [one.work(earlier=old)["own"] for one in (ada, namesake)] == [old[:1], []]
    assert [refusal(ada.work, earlier=wrong) for wrong in ("token", old * 26)] == [400, 400]


def test_case_spaces_and_accents_do_not_matter_when_carrying_on(classroom):
    card = Tablet(classroom).join("Zoë O'B").card
    assert Tablet(classroom).carry_on(" zoe o’b", " ".join(card["code"].lower())).card == card


def test_a_code_is_no_use_with_another_nickname(classroom):
    code = Tablet(classroom).join("Sam").card["code"]
    assert refusal(Tablet(classroom).carry_on, "Bea", code) == 403


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Big \n D ", "Big D"), ("Zoe\u0308", "Zoë"), ("\u202eSam\0\ud800", "Sam"), ("🦊", "🦊")],
)
def test_a_nickname_is_tidied(typed, kept):
    assert nickname_in(typed) == kept


@pytest.mark.parametrize("typed", ["", "  ", "\u200d", "x" * 25, None, 7])
def test_a_blank_or_long_nickname_is_refused(typed):
    assert refusal(nickname_in, typed) == 400


def test_a_huge_nickname_is_refused_before_it_is_normalised(classroom, monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def watched(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    code, huge = Tablet(classroom).join("Sam").card["code"], "a" + "\u0301\u0316" * 24_000
    assert refusal(Tablet(classroom).join, huge) == 400
    assert refusal(Tablet(classroom).carry_on, huge, code) == 403
    assert refusal(Tablet(classroom).carry_on, "Sam", huge) == 403
    assert max(lengths) <= 200


def test_a_refused_nickname_counts_against_the_limit(classroom):
    joker = Tablet(classroom)
    assert [refusal(joker.join, "x" * 25) for _ in range(12)] == [400] * 10 + [429] * 2


def test_a_limit_forgets_only_the_visitors_who_owe_nothing(clock):
    limit, joker = Limit(Rate(1, 60), Rate(10**6, 60), clock), Visitor("router", "joker")
    limit.spend(joker, 10_000)
    for browser in range(5000):
        clock.now += 1
        limit.spend(Visitor("router", browser))
    assert len(limit._spent) < 1100 and not limit.allows(joker)


def test_a_resent_answer_counts_once(classroom):
    sam, answer = Tablet(classroom).join("Sam"), miss()
    sam.work(answer, answer)
    sam.work(answer | {"right": True})
    assert [one["right"] for one in sam.record()["attempts"]["ace-beats-king"]] == [False]


def test_an_attempt_posted_with_no_kind_is_stored_as_an_answer(classroom):
    sam, answer = Tablet(classroom).join("Sam"), miss()
    assert sam.work({key: answer[key] for key in answer if key != "kind"})["unsound"] == 0
    (stored,) = sam.record()["attempts"][answer["exercise"]]
    assert (stored["id"], stored["right"], stored["kind"]) == (answer["id"], False, "answer")


def test_the_record_comes_back_in_the_browsers_format(classroom):
    sam, answer = Tablet(classroom).join("Sam"), miss(mistake="ace-low", tests=("ace-low",))
    sam.work(answer | {"tests": ["ace-low", "<b>"]}, kept=KEPT_GAME)
    exercise = answer.pop("exercise")
    assert sam.record() == {"format": 2, "attempts": {exercise: [answer]}, "kept": KEPT_GAME}


@pytest.mark.parametrize(
    "unsound", [None, right("=1+1"), right(id="x" * 81), right(at=2**70), right(first=1)]
)
def test_an_unsound_attempt_does_not_hold_up_the_others(classroom, unsound):
    sam = Tablet(classroom).join("Sam")
    assert sam.work(unsound, right("sound"))["unsound"] == 1
    assert list(sam.record()["attempts"]) == ["sound"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(JSON)
def test_any_value_in_any_field_is_kept_small_or_left_out(value):
    for field in right():
        assert len(repr(attempts_in([right() | {field: value}]))) < 500


def test_a_deleted_pupil_is_told_so(classroom):
    sam = Tablet(classroom).join("Sam")
    classroom.file.delete(classroom.file.pupils())
    Tablet(classroom).join("Sam")
    assert refusal(sam.work, right()) == 410


def test_a_pupil_is_away_after_half_a_minute_or_on_leaving(classroom, clock):
    sam, bea = Tablet(classroom).join("Sam"), Tablet(classroom).join("Bea")
    sam.work(page="01-tricks.ipynb")
    clock.now += 20
    bea.work(page="")
    assert classroom.pages_open() == {1: "01-tricks.ipynb", 2: ""}
    clock.now += 11
    assert classroom.pages_open() == {2: ""}
    bea.work(page=None)
    assert classroom.pages_open() == {}


def test_a_guesser_must_wait_but_the_pupil_guessed_at_need_not(classroom, clock):
    code, guesser = Tablet(classroom).join("Sam").card["code"], Tablet(classroom)
    assert [refusal(guesser.carry_on, "Sam", "A1A1A") for _ in range(200)] == [403] * 6 + [
        429
    ] * 194
    assert refusal(guesser.carry_on, "Sam", code) == 429
    assert Tablet(classroom).carry_on("Sam", code).card["code"] == code
    clock.now += 30
    assert guesser.carry_on("Sam", code).card["code"] == code


def test_a_guesser_who_passes_for_many_browsers_stops_only_their_own_address(classroom):
    code = Tablet(classroom).join("Sam").card["code"]
    statuses = [refusal(Tablet(classroom, "script").carry_on, "Sam", "A1A1A") for _ in range(200)]
    assert statuses == [403] * 60 + [429] * 140
    assert Tablet(classroom).carry_on("Sam", code).card["code"] == code


def test_one_browser_cannot_fill_the_class_list(classroom):
    joker = Tablet(classroom)
    for _ in range(10):
        joker.join("Ha")
    assert refusal(joker.join, "Ha") == 429
    assert Tablet(classroom).join("Sam").card["nickname"] == "Sam"


def test_the_class_list_has_an_end(classroom, monkeypatch):
    monkeypatch.setattr("whist_core.classroom.classroom.MOST_PUPILS", 1)
    Tablet(classroom).join("Sam")
    assert refusal(Tablet(classroom).join, "Bea") == 409


def test_a_pupil_who_posts_without_end_holds_up_nobody_else(classroom):
    joker, sam = Tablet(classroom).join("Ha"), Tablet(classroom).join("Sam")
    for _ in range(60):
        joker.work()
    assert {refusal(joker.work, right()) for _ in range(2000)} == {429}
    sam.work(right())
    assert [classroom.file.count_attempts(pupil) for pupil in (1, 2)] == [0, 1]


def test_one_pupil_can_fill_less_than_three_megabytes(classroom):
    joker, sam = Tablet(classroom).join("Ha"), Tablet(classroom).join("Sam")
    longest = sorted(MISTAKES, key=len)[-8:]

    def largest(n):
        return miss("x" * 80, longest[-1], id=f"{n:080}", tests=longest)

    for start in range(0, 5000, 100):
        joker.work(*map(largest, range(start, start + 100)))
    assert refusal(joker.work, largest(5000)) == 409
    assert classroom.file.path.stat().st_size < 3_000_000
    sam.work(right())
    assert classroom.file.count_attempts(2) == 1


def test_an_answer_that_cannot_be_written_is_not_acknowledged(classroom):
    sam, answer = Tablet(classroom).join("Sam"), right()
    classroom.file._disk._db.execute("PRAGMA query_only = ON")
    assert refusal(run_async, classroom.run(sam.work, answer)) == 503
    assert "readonly" in classroom.fault.reason and not classroom.fault.is_over

    classroom.file._disk._db.execute("PRAGMA query_only = OFF")
    sam.work(answer)
    assert (classroom.file.count_attempts(1), classroom.fault.is_over) == (1, True)


@pytest.mark.parametrize("old", [{"game": GAME}, {"after": None}])
def test_a_page_of_an_earlier_release_is_refused_so_that_it_keeps_its_work(classroom, old):
    sam = Tablet(classroom).join("Sam")
    assert refusal(sam.work, right(), **old) == 400
    assert refusal(sam.work, right(), token="of another class", **old) == 400
    assert sam.record()["attempts"] == {}


def test_the_highest_version_of_unfinished_work_is_kept(classroom):
    sam = Tablet(classroom).join("Sam")
    for version in (2, 3, 1):
        sam.work(kept={"deal:a": {"version": version, "value": [version]}})
    assert sam.record()["kept"] == {"deal:a": {"version": 3, "value": [3]}}
    for value in (None, [4], None):
        sam.work(kept={"deal:a": {"version": 4, "value": value}})
    assert sam.record()["kept"]["deal:a"]["value"] == [4]
    assert classroom.file.idle_pupils() == []


def test_unsound_unfinished_work_is_left_out_and_too_much_is_refused(classroom):
    sam, piece = Tablet(classroom).join("Sam"), {"version": 1, "value": "x" * 90_000}
    unsound = [7, {"version": 2**80, "value": 1}, {"version": 1, "value": float("nan")}]
    sam.work(kept={**dict(zip("abc", unsound, strict=True)), "\ud800": piece})
    assert "kept" not in sam.record()
    for number in range(11):
        sam.work(kept={str(number): piece})
    assert refusal(sam.work, right(), kept={"more": piece}) == 409
    assert (len(sam.record()["kept"]), len(sam.record()["attempts"])) == (11, 1)
