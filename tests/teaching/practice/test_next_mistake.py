from whist_core.teaching.mistakes import MISTAKES
from whist_core.teaching.practice.next_mistake import Rota, troubles
from whist_core.teaching.progress import Attempt
from whist_core.teaching.topics import TOPICS

ACE_LOW, MUST_TRUMP = MISTAKES["ace-low"], MISTAKES["must-trump"]


def made(name):
    return Attempt("any", 0, right=False, first=True, mistake=name, tests=(name,))


def passed(name, first=True):
    return Attempt("any", 0, right=True, first=first, tests=(name,))


def test_a_mistake_stops_after_two_right_first_tries_at_questions_that_test_it():
    assert troubles([made("ace-low"), passed("ace-low")]) == [ACE_LOW]
    assert troubles([made("ace-low"), passed("ace-low"), passed("ace-low")]) == []


def test_second_tries_and_other_questions_do_not_stop_a_mistake():
    later = [passed("ace-low", first=False), passed("must-trump")] * 2
    assert troubles([made("ace-low"), *later]) == [ACE_LOW]


def test_a_miss_in_between_starts_the_count_again():
    miss = Attempt("any", 0, right=False, first=True, tests=("ace-low",))
    assert troubles([made("ace-low"), passed("ace-low"), miss, passed("ace-low")]) == [ACE_LOW]


def test_a_wrong_answer_that_no_mistake_explains_is_not_held_against_one():
    assert troubles([Attempt("any", 0, right=False, first=True, tests=("ace-low",))]) == []


def test_the_mistake_left_longest_comes_first():
    attempts = [made("ace-low"), made("must-trump"), passed("ace-low")]
    assert troubles(attempts) == [MUST_TRUMP, ACE_LOW]


def test_a_pupils_own_mistake_takes_every_other_turn_and_the_rest_still_come_round():
    rota = Rota("trumps", seed=1)
    turns = [rota.next([ACE_LOW, MUST_TRUMP]) for _ in range(12)]
    assert set(turns[::2]) == {MUST_TRUMP}
    assert set(turns[1::2]) == set(TOPICS["trumps"].mistakes)


def test_practice_keeps_to_its_topic_whatever_other_mistakes_the_pupil_holds():
    rota = Rota("tricks", seed=1)
    turns = {rota.next([MUST_TRUMP]).id for _ in range(12)}
    assert turns == {"ace-low", "leader-leads-again", "won-cards-return"}
