import re
from html import unescape
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

import whist_core
from whist_core import KNOCK, Rules
from whist_core.cli import main
from whist_core.course.lessons import LESSONS, lessons_in
from whist_core.games.knockout.handouts import PAPER, TITLES, Handouts
from whist_core.games.knockout.practice.worksheets import worksheet
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.games.knockout.rules.outcome import settle
from whist_core.teaching.topics import TOPICS

PLANS = ["lesson-plan-1", "lesson-plan-2"]


def engine_says(question):
    """The answer to a printed prompt from the rules alone, without the code that marks it."""
    prompt, round_, names = question.prompt, question.at.round, question.at.names
    hand, moves = round_.hands[0], round_.legal_moves()

    def who(*seats):
        return [names[seat] for seat in seats if seat is not None] or ["Nobody"]

    if question.shows == "scores":
        end = settle(round_, question.at.rules)
        following = [(end.next_dealer + step) % len(names) for step in range(1, len(names))]
        return {
            "Who is knocked out?": who(*end.knocked_out),
            "Who gets a dog's life?": who(*end.new_dogs),
            "Who has won the game?": who(end.winner),
            "Who plays in the next round, if there is one?": who(
                *sorted(end.survivors + end.new_dogs)
            ),
            "Who calls trumps next, or cuts for it?": who(*end.callers),
            "Who deals next?": who(end.next_dealer),
            "Who leads in the next round?": who(*[s for s in following if end.next_sizes[s]][:1]),
            "How many cards do you get next round?": [end.next_sizes[0]],
        }[prompt]
    if "may you" in prompt:
        return moves
    if question.shows == "turn":
        return [move for move in moves if round_.play(move).tricks_won[0]] or [KNOCK]
    if question.shows == "cards":
        return [card for card in hand if card.suit is round_.trumps] or [max(hand)]
    return {
        "Who wins this trick?": who(round_.tricks[-1].winner),
        "Who leads the next trick?": who(round_.to_act),
        "How many cards are in your hand now?": [len(hand)],
    }[prompt]


def printed(answer):
    text = "Knock" if answer is KNOCK else getattr(answer, "label", str(answer))
    return text.replace("♥", "♡").replace("♦", "♢")


@pytest.mark.parametrize(("number", "topic"), list(enumerate(TOPICS, start=1)))
def test_each_key_gives_the_engines_answers_to_the_cards_on_its_worksheet(number, topic):
    for seed in range(6):
        paper = Handouts(seed=seed)
        boxes = unescape(paper.page(f"worksheet-{number}")).split('class="question"')[1:]
        rows = re.findall(r"<td>(.*)</td>\s*<td>((?s:.*?))</td>", paper.page(f"answers-{number}"))
        questions = worksheet(topic, seed)
        assert len(questions) == 8
        for question, box, (key, why) in zip(questions, boxes, rows, strict=True):
            at = question.at
            held = at.hand if question.shows in ("cards", "turn") else ()
            shown = [card.name for card in (*dict(at.plays).values(), *held)]
            assert question.prompt in box
            assert re.findall('aria-label="(.*?)"', box) == shown
            assert set(re.split(", | or ", key)) == set(map(printed, engine_says(question)))
            assert re.search(r"</i> \w.{10,}\.</p>", why)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_worksheet_exposes_every_mistake_of_its_topic(topic):
    exposed = {name for question in worksheet(topic, 1) for name in question.exposes()}
    assert exposed >= {held.id for held in TOPICS[topic].mistakes}


@pytest.mark.parametrize(
    ("number", "topic", "rule", "said"),
    [(4, "elimination", "none", "has no dog's life"), (5, "dogs-life", "shared", "plays Shared")],
)
def test_a_worksheet_names_its_own_house_rule_whatever_the_tables_play(number, topic, rule, said):
    rounds = [question for question in worksheet(topic, 1) if question.shows == "scores"]
    assert {question.at.rules.dogs_life for question in rounds} == {rule}
    assert f"This sheet {said}" in unescape(Handouts(Rules("each")).page(f"worksheet-{number}"))


def test_a_seed_gives_the_same_worksheet_and_another_seed_does_not():
    assert worksheet("trumps", 1) == worksheet("trumps", 1) != worksheet("trumps", 2)


@pytest.mark.parametrize("rule", DOGS_LIFE)
def test_the_rule_card_and_score_sheet_are_for_the_chosen_house_rule_alone(rule):
    card, sheet = map(Handouts(Rules(rule)).page, ("rule-card", "score-sheet"))
    assert re.findall("<strong>(Shared|Single|Each|None):", card) == [rule.capitalize()]
    assert ("knocking" in card) == ("Has had a dog" in sheet) == (rule != "none")
    assert "<!--" not in card


@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_fills_45_minutes_with_15_at_the_card_tables(plan):
    text = (PAPER / f"{plan}.md").read_text(encoding="utf-8")
    parts = re.findall(r"### (\d+)–(\d+) min: (.*)", text)
    assert (parts[0][0], parts[-1][1]) == ("0", "45")
    assert all(before[1] == after[0] for before, after in pairwise(parts))
    assert [int(end) - int(start) for start, end, name in parts if "Real cards" in name] == [15]
    assert sum(map(int, re.findall(r"\*\* \((\d+) minutes?\)", text))) == 15


@pytest.mark.parametrize("plan", PLANS)
def test_what_a_plan_says_is_on_the_screen_is_there(plan):
    package = Path(whist_core.__file__).parent
    places = ["activities/**/*.py", "table/*.py", "table/static/*.js", "course/templates/*.html"]
    places += [f"games/*/{name}.py" for name in ("scenes", "lobby", "play/*", "editor/*_screen")]
    places += ["games/*/practice/*.py", "course/home.py"]
    files = [file for place in places for file in package.glob(place)]
    screen = [file.read_text(encoding="utf-8") for file in files] + ["Hard"]
    screen += [cell.source for lesson in lessons_in(LESSONS) for cell in lesson.cells]
    quoted = re.findall("<em>(.*?)</em>", unescape(Handouts().page(plan)))
    assert quoted
    assert [words for words in quoted if not any(words in text for text in screen)] == []


def handouts(*arguments):
    return CliRunner().invoke(main, ["handouts", *map(str, arguments)])


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_the_command_writes_handouts_that_need_nothing_else(tmp_path):
    assert handouts(tmp_path / "a" / "b", "--dogs-life", "Single", "--seed", 7).exit_code == 0
    pages = contents(tmp_path / "a" / "b")
    assert set(pages) == {f"{name}.html" for name in TITLES}
    assert "Single:" in pages["rule-card.html"]
    assert "Set 7." in pages["worksheet-1.html"]
    links = set(re.findall(r'(?:href|src)="(.*?)"', "".join(pages.values())))
    assert links == {*pages, "data:,"}


def test_a_file_is_overwritten_only_when_that_is_asked_for(tmp_path):
    (tmp_path / "rule-card.html").write_text("mine", encoding="utf-8")
    refused = handouts(tmp_path)
    assert refused.exit_code == 1
    assert "a different rule-card.html" in refused.stderr
    assert contents(tmp_path) == {"rule-card.html": "mine"}
    assert handouts(tmp_path, "--overwrite").exit_code == 0
    assert "Referee" in contents(tmp_path)["rule-card.html"]
    assert handouts(tmp_path).exit_code == 0


def test_a_bad_seed_or_folder_is_refused_in_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    assert "from 0 to 999999" in handouts(tmp_path, "--seed", -1).stderr
    assert "Cannot write" in handouts(tmp_path / "file" / "inside").stderr
