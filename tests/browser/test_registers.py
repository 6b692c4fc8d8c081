"""Names as teachers paste them and as pupils sign their homework. Only a browser reads these."""

import sys

import pytest

from tests.browser.servers import ROOT, Server

THREE = ["Ada", "Sam B", "Sam S"]
READ = """async ([text, inClass]) => {
  const { readingsOf, shortened } = await import("./register.js");
  return readingsOf(text).map(({ people, leftOut }) =>
    ({ leftOut, names: shortened(people, inClass).map(({ name, doubt }) => doubt || name) }));
}"""


@pytest.fixture(scope="module")
def scripts(browser):
    folder = ROOT / "whist_core" / "course" / "static" / "board"
    server = Server([sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "-d", folder, "0"])
    page = browser.new_page()
    page.goto(server.url)
    yield page
    page.close()
    server.close()


def read(scripts, text, in_class=()):
    return scripts.evaluate(READ, [text, list(in_class)])


@pytest.mark.parametrize(
    "text",
    [
        "Ada King\nSam Brown\nSam Smith",
        "\ufeff\r\n  ada   king \r\n\r\nSAM BROWN\r\nSam\u00a0Smith\r\n",
        "Ada King, Sam Brown, Sam Smith",
        "Ada King; Sam Brown;\nSam Smith;",
        "Ada King\tSam Brown\tSam Smith",
        "1. Ada Mary King\n2) Sam Brown\n• Sam Smith",
        "King, Ada Mary\nBrown, Sam\nSmith,Sam",
        '"King, Ada"\n"Brown, Sam"\n"Smith, Sam"',
        "KING Ada\nBROWN Sam\nSMITH Sam",
        "Ada\tKing\nSam\tBrown\n\t\nSam\tSmith",
        "Ada,King\nSam,Brown\n,\nSam,Smith",
        "1\tAda\tKing\tF\t01/02/2017\n2\tSam\tBrown\tM\t03/04/2017\n3\tSam\tSmith\tM\t05/06/2017",
        "Ada King\tF\t5B\nSam Brown\tM\t5B\nSam Smith\tM\t5B",
        "Name\nAda King\nSam Brown\nSam Smith",
        "Pupil's name:\nKing, Ada\nBrown, Sam\nSmith, Sam",
        "Surname, First\nKing, Ada\nBrown, Sam\nSmith, Sam",
        'No.,Student Name,House\n1,"King, Ada",Oak\n2,"Brown, Sam",Ash\n3,"Smith, Sam",Elm',
        '"Surname, Forename"\tHouse\nKing, Ada\tOak\nBrown, Sam\tAsh\nSmith, Sam\tElm',
        "Oak register\n\nSurname\tForename(s)\nKing\tAda Mary\nBrown\tSam\nSmith\tSam\nTotal\t3",
        "last_name;first_name;email\nKing;Ada;a@x\nBrown;Sam;b@x\nSmith;Sam;c@x",
        "Legal Forename,Preferred Name,Surname\nAdaline,Ada,King\nSamuel,Sam,Brown\nSam,,Smith",
        "Name\tSurname\nAda\tKing\nSam\tBrown\nName\tSurname\nSam\tSmith",
        "Year 5 Oak\nMrs Patel\nAda King\nSam Brown\nSam Smith",
        "Ada\nSam B\nSam S.",
        "Surname,First name,Note\nKing,Ada,glasses; front row\nBrown,Sam.,\nSmith,Sam,",
    ],
)
def test_a_register_gives_first_names_with_an_initial_where_needed(scripts, text):
    assert read(scripts, text)[0]["names"] == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada, Ben, Cy", ["Ada", "Ben", "Cy"]),
        ("Ada\tBen\tCy", ["Ada", "Ben", "Cy"]),
        ("ZOË O'NEILL\nmary-jane watt\nDeShawn Li\n李", ["Zoë", "Mary-Jane", "DeShawn", "李"]),
        ("Ada King\nada  king\nSam\nSam", ["Ada", "Listed twice", "Sam", "Listed twice"]),
        ("Sam Brown\nSam Baker\nSam Smith", ["Sam B", "Sam B", "Sam S"]),
        ("Surname\nKing\nBrown", []),
        ("", []),
    ],
)
def test_other_lists(scripts, text, names):
    assert read(scripts, text)[0]["names"] == names


@pytest.mark.parametrize(
    "text", ["King\tAda\nBrown\tSam\nSmith\tSam", "King Ada\nBrown Sam\nSmith Sam"]
)
def test_where_the_order_cannot_be_told_both_are_offered(scripts, text):
    assert read(scripts, text)[1]["names"] == THREE


def test_a_class_on_one_line_is_not_offered_as_one_child(scripts):
    assert [len(reading["names"]) for reading in read(scripts, "Ada; Ben; Cy; Di")] == [4]


def test_a_line_that_is_left_out_is_named(scripts):
    assert read(scripts, "Ada\nClass 5B\nBen")[0]["leftOut"] == ["Class 5B"]


def test_pupils_who_are_in_the_class_are_not_added_again(scripts):
    [reading, *_] = read(scripts, "Ada King\nSam Brown\nSam Jones", THREE)
    assert reading["names"] == ["In the class already"] * 2 + ["Sam J"]


@pytest.mark.parametrize(
    ("typed", "owner"),
    [
        *((typed, "Zoë") for typed in ("zoe", " ZOË ", "Zoe O'Neill")),
        *((typed, "Sam B") for typed in ("Sam B", "samb", "Sam B.", "Sam Brown")),
        ("Al (2)", "Al (2)"),
        *((typed, None) for typed in ("Sam", "Sam Jones", "Al", "Zo", "", "?")),
    ],
)
def test_homework_is_given_only_to_the_one_pupil_whom_its_name_can_mean(scripts, typed, owner):
    pupils = [[name, name] for name in ("Zoë", "Sam B", "Sam S", "Al", "Al (2)")]
    whose = "async (given) => (await import('./homework-files.js')).whose(...given)"
    assert scripts.evaluate(whose, [typed, pupils]) == (owner or "")
