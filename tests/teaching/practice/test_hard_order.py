"""Hard practice in Classic and German Whist opens with card play, and leaves scoring until last."""

import pytest

from tests.table.screen import Screen
from whist_core import widgets
from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.practice.next_mistake import Rota
from whist_core.teaching.topics import ALL_TOPICS, TOPICS

CARD_PLAY = {
    "Classic Whist": ("Which cards let your side win",),
    "German Whist": ("Which cards may you play", "Who wins this trick", "Which face-up cards"),
}
SCORING = {
    "classic-whist": {"own-tricks-only", "every-trick-scores", "gap-scores", "one-round-wins"},
    "german-whist": {"early-tricks-count"},
}


@pytest.mark.parametrize("title", CARD_PLAY)
def test_the_first_question_is_about_card_play(title):
    for seed in range(20):
        screen = Screen(widgets.practice("practice"), query=f"level=hard&code=w{seed}")
        assert screen.press(title).scene["prompt"].startswith(CARD_PLAY[title])


@pytest.mark.parametrize("topic", SCORING)
def test_scoring_comes_last_each_time_round(topic):
    rota, mistakes = Rota(topic, 1, hard=True), ALL_TOPICS[topic].mistakes
    for _ in range(5):
        turn = [rota.next().id for _ in mistakes]
        assert set(turn) == {held.id for held in mistakes}
        assert set(turn[-len(SCORING[topic]) :]) == SCORING[topic]


def test_a_pupils_own_mistake_in_scoring_comes_second():
    rota, own = Rota("classic-whist", 1, hard=True), MISTAKES["gap-scores"]
    assert [rota.next([own]) is own for _ in range(4)] == [False, True, False, True]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_knockout_quiz_word_has_one_order_at_every_level(topic):
    hard, other = Rota(topic, 1, hard=True), Rota(topic, 1)
    assert [hard.next() for _ in range(20)] == [other.next() for _ in range(20)]
