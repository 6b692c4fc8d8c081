import re
from pathlib import Path

import pytest

from tests.table.screen import Screen
from whist_core import KNOCK
from whist_core.activities.deals.viewer import Viewer
from whist_core.records import read_deal
from whist_core.strategy.players.computer import Players

DEALS = Path(__file__).parents[3] / "lessons" / "deals"
BLIND = "The coach cannot see the other hands"

# The right answers to each deal's questions, in order, worked out from their words and the rules.
ANSWERS = {
    "01-a-plain-round": ["7H", "QD"],
    "02-throwing-away": ["AC"],
    "03-small-trump": ["2S"],
    "04-follow-suit-first": ["3D", "AH"],
    "05-overtrumping": ["6C QC"],
    "06-drawing-trumps": ["KH"],
    "07-playing-last": ["10S"],
    "08-a-cut-to-call": ["6D 9D"],
    "09-knocked-out-dealer": ["AD"],
    "10-dog-knocks": ["knock", "KH"],
    "11-dog-on-lead": ["knock"],
    "12-two-dogs": ["3H"],
    "13-a-whole-game": ["knock", "9H"],
    "classic/01-trust-your-partner": ["5D", "QS", "9C JC"],
    "classic/02-the-long-suit": ["KS", "5S", "AH"],
    "classic/03-a-whole-deal": ["AD KD QD", "3D 5D"],
    "german/01-win-one-lose-one": ["KH", "3D"],
    "german/02-remember-the-king": ["2S", "AC"],
    "german/03-a-whole-game": ["QH", "3C 4C 5C", "2D"],
}


SHIPPED = sorted(
    path.relative_to(DEALS).with_suffix("").as_posix() for path in DEALS.rglob("*.toml")
)


def viewer_of(name, goals=True):
    """Without its `goals`, a deal is as an earlier release had it."""
    text = (DEALS / f"{name}.toml").read_text(encoding="utf-8")
    return Viewer(read_deal(text if goals else re.sub(r"(?m)^(goal|format) = .*", "", text)))


def questions(viewer):
    return [index for index, frame in enumerate(viewer.frames) if frame.kind == "ask"]


def asked(name, question=0, hands_open=True, goals=True):
    viewer = viewer_of(name, goals)
    viewer.go(questions(viewer)[question])
    viewer.only = None if hands_open else viewer.frame.round.to_act
    return Screen(viewer)


def answers(name, question):
    at = asked(name, question).activity.frame.round
    knock = ["Knock"] if KNOCK in at.legal_moves() else []
    return [*map(str, at.hands[at.to_act]), *knock]


@pytest.mark.parametrize("name", SHIPPED)
def test_every_answer_to_a_shipped_question_is_marked_as_the_key_has_it(name):
    assert len(questions(viewer_of(name))) == len(ANSWERS[name])
    for question, key in enumerate(ANSWERS[name]):
        for answer in answers(name, question):
            right = answer.casefold() in key.casefold().split()
            assert asked(name, question).press(answer).tone == ("right" if right else "wrong")
            assert (asked(name, question, hands_open=False).press(answer).tone == "right") == right


@pytest.mark.parametrize("name", SHIPPED)
def test_with_no_goal_no_wrong_answer_is_ticked_and_no_right_one_is_crossed(name):
    for question, key in enumerate(ANSWERS[name]):
        for answer in answers(name, question):
            screen = asked(name, question, goals=False).press(answer)
            right = answer.casefold() in key.casefold().split()
            assert screen.tone != ("wrong" if right else "right"), (answer, screen.status)
            assert "allowed too" not in screen.status


@pytest.mark.parametrize(
    ("name", "question", "card", "said"),
    [
        ("classic/02-the-long-suit", 1, "9H", "Fox's first lead was the 4♠, not a heart."),
        ("classic/01-trust-your-partner", 0, "7C", "The 7♣ is a trump, and there is no need"),
        ("german/01-win-one-lose-one", 0, "3D", "The 3♦ could lose to Owl's 8♦."),
    ],
)
def test_a_wrong_answer_is_told_how_it_misses_what_was_asked(name, question, card, said):
    assert asked(name, question).press(card).status.startswith(said)


@pytest.mark.parametrize(
    ("name", "question", "answer"),
    [("12-two-dogs", 0, "3♥"), ("classic/02-the-long-suit", 2, "A♥")],
)
def test_a_hint_does_not_advise_a_move_that_the_question_marks_wrong(
    name, question, answer, monkeypatch
):
    def mistaken(view):
        wrong = next(
            m for m in view.legal_moves() if asked(name, question).press(str(m)).tone == "wrong"
        )
        return Players.of(view.game).explain(view, wrong)

    monkeypatch.setattr("whist_core.activities.coaching.hint", mistaken)
    screen = asked(name, question).press("Hint")
    assert "one to rule out" in screen.status
    assert screen.press("Tell me").status.endswith(f"The {answer} answers this question.")


def test_a_deal_opens_with_few_controls_and_more_brings_the_rest():
    def controls():
        return [
            part["label"] for part in screen.parts() if part.get("type") in ("Button", "Choice")
        ]

    screen = Screen(viewer_of("03-small-trump"))
    assert controls() == ["Back", "Watch", "Next", "Play from here", "Share", "More"]
    screen.press("More")
    assert {"Hint", "Jump to", "Show", "Share"} < set(controls()) and "More" not in controls()


def test_a_wrong_answer_is_told_why_and_may_be_tried_again():
    screen = asked("03-small-trump").press("8C")
    assert screen.status == "The 8♣ does not beat the A♥. Try again."
    assert screen.scene["prompt"] == "Which of Owl's cards beats the A♥?"
    assert screen.press("2S").status.startswith("Yes, that is what happened.")


def test_a_question_is_the_prompt_and_then_gives_way_to_the_title():
    screen = asked("03-small-trump")
    assert screen.sent.count("Which of Owl's cards beats the A♥?") == 1
    assert screen.press("2S").scene["prompt"] == "A small trump beats an ace"


def test_a_long_hand_that_is_asked_about_comes_nearest_and_is_shown_once():
    viewer = viewer_of("classic/03-a-whole-deal")
    viewer.home = 2
    screen = Screen(viewer)
    assert screen.scene["felt"]["seats"][0]["name"] == "Hare"
    assert screen.press("Next").scene["felt"]["seats"][0]["name"] == "Fox"
    assert screen.offers("AD") and not screen.parts("Cards")


def test_a_hint_beside_open_hands_says_that_the_coach_cannot_see_them():
    screen = asked("11-dog-on-lead")
    assert BLIND in screen.press("Hint").status
    assert BLIND in screen.press("Tell me").status
    assert BLIND in screen.press("Play from here").press("Hint").press("Tell me").status


def test_a_hint_is_left_plain_where_the_pupil_knows_no_more_or_has_no_choice():
    hidden = asked("12-two-dogs", hands_open=False).press("Play from here")
    assert BLIND not in hidden.press("Hint").status
    assert BLIND not in asked("01-a-plain-round", 1).press("Hint").status


@pytest.mark.parametrize(
    ("name", "card", "said"),
    [
        ("02-throwing-away", "AH", "there is still a dog's life to be had"),
        ("12-two-dogs", "Knock", "You need one to stay in"),
    ],
)
def test_a_seat_taken_over_and_left_with_no_trick_is_told_of_any_dogs_life(name, card, said):
    screen = asked(name).press("Play from here").press(card).wait()
    (last,) = screen.activity._inner[0].round.legal_moves()
    assert said in screen.press(str(last)).wait().status
