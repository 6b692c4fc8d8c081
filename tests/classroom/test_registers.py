"""Registers as teachers paste them, read by the class list's scripts."""

import pytest

from tests.in_node import call_each

THREE = ["Ada", "Sam B", "Sam S"]
HEADING, FORWARDS, BACKWARDS = "(A heading)", ["first-last"], ["last-first"]
NO_PUPIL, ODD = "(This does not look like a pupil)", "(Not laid out like the other rows)"
A_LIST = "several pupils on a line"

# Each is the text, and what every line of it comes to.
NO_DOUBT = [
    ("First name\nAda\nSam B\nSam S.", [HEADING, *THREE]),
    ("Surname, First\nKing, Ada\nBrown, Sam\nSmith, Sam", [HEADING, *THREE]),
    ('No.,Student Name\n1,"King, Ada"\n2,"Brown, Sam"\n3,"Smith, Sam"', [HEADING, *THREE]),
    ('"Surname, Forename"\tHouse\nKing, Ada\tOak\nBrown, Sam\tAsh', [HEADING, "Ada", "Sam"]),
    ("last_name;first_name;email\nKing;Ada;a@x\nBrown;Sam;b@x\nSmith;Sam;c@x", [HEADING, *THREE]),
    (
        "Legal Forename,Preferred Name,Surname\nAdaline,Ada,King\nSamuel,Sam,Brown\nSam,,Smith",
        [HEADING, *THREE],
    ),
    (
        "Oak register\nPupils\n\nSurname\tForename(s)\nKing\tAda\nBrown\t\nTotal\t2",
        ["(Above the headings)", HEADING, HEADING, "Ada", "(No first name)", NO_PUPIL],
    ),
    ("Last name\tGiven name (as used)\nWu\tMei Lin\nKing\tAda King", [HEADING, "Mei Lin", "Ada"]),
    (
        "Surname Forename\tYear\nHill Ivy May\t4\nvan der Berg Tom\t4\nCRUZ DIAZ Ana\t4",
        [HEADING, "Ivy May", "Tom", "Ana"],
    ),
    ('Surname,Forename,Note\nKing,Ada,"glasses,\nfront row"\nLi,Bo,', [HEADING, "Ada", "Bo"]),
    ('Surname\tForename\tNote\nKing\tAda\t"\nLi\tBo\t"\nWu\tCy\t', [HEADING, "Ada", "Bo", "Cy"]),
    ('Surname,Forename,Note\nKing,Ada,"shy\nLi,Bo,\nWu,Cy,', [HEADING, "Ada", "Bo", "Cy"]),
    (
        "First\tLast\nAda\tKing\nFirst\tLast\nBo\tLi\nLast\tFirst\nWu\tCy",
        [
            *(HEADING, "Ada", HEADING, "Bo", HEADING),
            "(Under different headings. Paste these by themselves.)",
        ],
    ),
]
# Each is the text, the teacher's choice, and what every line then comes to.
IN_DOUBT = [
    ("Ada\nSam B\nSam S.", ["first"], THREE),
    ("Ada (EAL)\nLast\nChilds", ["first"], ["Ada", "Last", "Childs"]),
    ("रीना\nरानी", ["first"], ["रीना", "रानी"]),
    ("CRUZ DE LEON Ana\nDE LA CRUZ Bo", BACKWARDS, ["Ana", "Bo"]),
    ("\ufeff\r\n  ada   king \r\n\r\nSAM BROWN\rSam\u00a0Smith\r\n", FORWARDS, THREE),
    ("1. Ada Mary King\n2) Sam Brown 5B\n• Sam Smith - new", FORWARDS, THREE),
    ("Ada King*\nSam Brown (EAL, SEN)\nSam Smith [asthma", FORWARDS, THREE),
    ("King Ada\nBrown Sam\nSmith Sam", BACKWARDS, THREE),
    ("Last, Ada\nChild, Sam\nSmith,Sam", ["last", "first"], ["Ada", "Sam C", "Sam S"]),
    ("King, Ada\t4\tElm\nBrown, Sam\t4\tElm\nSmith, Sam\t4\tAsh", BACKWARDS, THREE),
    ("1\tAda\tKing\tF\n2\tSam\tBrown\tM\n3\tSam\tSmith\tM", ["", "first", "last"], THREE),
    ("Name of child\tDOB\nAda King\t01/02/2017", FORWARDS, [HEADING, "Ada"]),
    ("First name\nAda King", FORWARDS, [HEADING, "Ada"]),
    ("Surname\tForename\n1\tKing\tAda", ["", "last", "first"], [HEADING, "Ada"]),
    ("Year 5 Oak\nMrs Patel\nAda King", FORWARDS, [NO_PUPIL, NO_PUPIL, "Ada"]),
    ("Ada King\nBrown, Sam\nBo Li", FORWARDS, ["Ada", ODD, "Bo"]),
    ("Ada,King\nSam Brown\nBo,Li", ["first", "last"], ["Ada", "Sam", "Bo"]),
    ("Ada King\t4\nLi, Bo\t4", ["first"], ["Ada", "Bo"]),
    ("Ahmed Ali Shah\nAhmed Yusuf Shah", FORWARDS, ["Ahmed A", "Ahmed Y"]),
    ("Sam Brown\nSam Baker\nsam  brown", FORWARDS, ["Sam B", "Sam B", "(Listed twice)"]),
    ("ZOË O'NEILL\nmary-jane watt\nDeShawn Li", FORWARDS, ["Zoë", "Mary-Jane", "DeShawn"]),
    ("李\t明\n王\t明", ["last", "first"], ["明", "明"]),
    ("Ivy, Bo, Cy, and Jo & Al", A_LIST, ["Ivy", "Bo", "Cy", "Jo", "Al"]),
    ("Ivy\tBo\nCy\tJo", A_LIST, ["Ivy", "Bo", "Cy", "Jo"]),
]


def read(texts, choices, in_class=()):
    """The roles that need no asking, and each line's name or (doubt) after the teacher's choice."""
    tables = call_each("register.js", "rowsOf", [[text] for text in texts])
    at_once = call_each("register.js", "sureRoles", [[rows] for rows in tables])
    lists = [choice == A_LIST for choice in choices]
    tables = call_each("register.js", "rowsOf", zip(texts, lists, strict=True))
    sure = call_each("register.js", "sureRoles", [[rows] for rows in tables])
    pointed = [["first"] if choice == A_LIST else choice for choice in choices]
    roles = [c or s or [] for c, s in zip(pointed, sure, strict=True)]
    people = call_each("register.js", "peopleIn", zip(tables, roles, strict=True))
    named = call_each("short-names.js", "shortened", [[each, in_class] for each in people])
    lines = [[f"({p['doubt']})" if p["doubt"] else p["name"] for p in each] for each in named]
    return dict(zip(texts, at_once, strict=True)), dict(zip(texts, lines, strict=True))


def test_registers_with_headings_are_read_at_once_and_every_line_is_accounted_for():
    _, lines = read([text for text, _ in NO_DOUBT], [None] * len(NO_DOUBT))
    assert lines == dict(NO_DOUBT)


def test_any_other_register_waits_for_the_teacher_to_point_at_the_columns():
    texts, choices, expected = zip(*IN_DOUBT, strict=True)
    at_once, lines = read(texts, choices)
    assert at_once == dict.fromkeys(texts)
    assert lines == dict(zip(texts, expected, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "King\nBrown",
        "King A\nBrown S",
        "Name\nKing\nBrown",
        "Surname\nKing\nBrown",
        "Surname\tClass\nKing\t5B",
    ],
)
def test_surnames_alone_are_not_offered(text):
    assert read([text], [None])[0] == {text: None}


def test_pupils_who_are_in_the_class_are_not_added_again():
    text = "Ada King\nSam Brown\nSam Jones"
    assert read([text], [FORWARDS], THREE)[1][text] == [*["(In the class already)"] * 2, "Sam J"]


def test_a_newcomer_with_the_same_first_name_does_not_get_a_pupil_added_twice():
    text = "Ada King\nAda Jones\nBo Li"
    doubt = "(The class has a pupil called Ada. Tick if this is another.)"
    assert read([text], [FORWARDS], THREE)[1][text] == [doubt, doubt, "Bo"]
