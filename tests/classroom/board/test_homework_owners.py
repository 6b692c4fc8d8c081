"""Whose a homework file and its answers are, as the teacher's page works it out."""

from tests.in_node import call_each

CLASS = ["Zoë", "Strauß", "Tom", "Sam B", "Sam S", "Al", "Al (2)", "Jo Li", "Ada M", "रीना", "🦊"]
CLASS += ["Max", "Max P", "Mia Rose"]
SURE = {
    "Zoë": ["zoe", " ZOË "],
    "Strauß": ["Strauss"],
    "Tom": ["Tom"],
    "Sam B": ["Sam B", "Sam B.", "Sam Brown", "Sam van Berg"],
    "Sam S": ["Sam Smith-Brown"],
    "Al (2)": ["Al (2)", "al 2"],
    "Jo Li": ["Jo", "Jo L"],
    "रीना": ["रीना"],
    "🦊": ["🦊"],
    "Max P": ["Max P"],
}
MAYBE = {
    "Tom": ["Tom O'Neill", "Tom L", "Tom (2)"],
    "Sam B": ["Sam Ben Jones"],
    "Jo Li": ["Jo Lim"],
    "Mia Rose": ["Mia Rose Smith"],
}
NOBODY = ["Sam", "Sam Jones", "Al", "Zo", "", "?", "रानी", "Adam", "Max", "Max Price", "🦉"]


def test_a_pupil_is_chosen_only_if_their_nickname_bears_out_the_whole_name():
    expected = dict.fromkeys(NOBODY) | {
        typed: {"id": pupil, "isSure": cases is SURE}
        for cases in (SURE, MAYBE)
        for pupil, names in cases.items()
        for typed in names
    }
    pupils = [[name, name] for name in CLASS]
    found = call_each("homework-owners.js", "whose", ([name, pupils] for name in expected))
    assert dict(zip(expected, found, strict=True)) == expected


def file(pupil, answers, name=""):
    return {"pupil": pupil, "name": name, "attempts": [{"id": a, "at": ord(a)} for a in answers]}


def left_out(*files, holders=None):
    [shared] = call_each("homework-owners.js", "sharing", [[files, holders or {}]])
    return ["".join(one["theirs"]) for one in shared]


def test_a_shared_answer_goes_to_the_earliest_file_in_whatever_order_they_are_listed():
    assert left_out(file(3, "abc"), file(1, "a"), file(2, "ab")) == ["ab", "", "a"]


def test_two_copies_of_a_file_for_two_pupils_are_both_held_back():
    assert left_out(file(1, "ab"), file(2, "ab")) == ["ab", "ab"]


def test_a_pupils_own_files_and_record_are_not_anothers():
    assert left_out(file(1, "ab"), file(1, "abc"), holders={"a": [1, 2]}) == ["", ""]


def test_an_answer_in_another_record_or_in_a_file_with_no_pupil_yet_is_left_out():
    files = file(2, "abc", "Ben"), file(None, "b", "Ada")
    assert left_out(*files, holders={"a": [1]})[0] == "ab"
