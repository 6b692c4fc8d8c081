"""The mistakes, questions and sayings of Classic and German Whist."""

import re

import pytest

from tests.games.two_sided import maxim_games
from tests.table.screen import Screen
from tests.teaching.pupils import possible_answers
from whist_core import WhistError, widgets
from whist_core.activities.exercises.voting import at_rest
from whist_core.games.knockout.practice.mixed_test import mixed_test
from whist_core.games.two_sided import maxims
from whist_core.rules.chance import chance
from whist_core.teaching.game_teaching import mistakes_of
from whist_core.teaching.intervals import Count
from whist_core.teaching.practice.forms import LEVELS
from whist_core.teaching.practice.fresh_questions import question_for
from whist_core.teaching.questions.answers import NOBODY, Somebody

SIDED = [*mistakes_of("classic"), *mistakes_of("german")]


def takes(plays, trumps):
    order = {plays[0][1].suit: 1, trumps: 2}
    return max(plays, key=lambda play: (order.get(play[1].suit, 0), play[1].rank))[0]


def answers(question):
    """From the rules and each belief's words alone: the right answer, and each believer's."""
    at, kind = question.at, type(question).__name__
    round_, hand, trumps = at.round, at.hand, at.round.trumps
    winners = [trick.winner for trick in round_.tricks]
    ours, dealer = sum(seat % 2 == 0 for seat in winners), round_.deal.dealer
    prizes = round_.deal.stock[::2]
    if kind == "WhoIsPartner":
        return {Somebody((dealer + 2) % 4)}, {"partner-sits-beside": {Somebody((dealer + 1) % 4)}}
    if kind == "WhoHoldsTurned":
        return {Somebody(dealer)}, {"turned-card-stays-out": {NOBODY}}
    if kind == "SideTricks":
        return {ours}, {"own-tricks-only": {winners.count(0)}}
    if kind == "Points":
        return {max(ours - 6, 0)}, {"every-trick-scores": {ours}, "gap-scores": {2 * ours - 13}}
    if kind == "WhichSideHasWon":
        side = int(ours < 7)
        has_won = at.score[side] + max(ours, 13 - ours) - 6 >= 5
        return {Somebody(side) if has_won else NOBODY}, {"one-round-wins": {Somebody(side)}}
    if kind == "WhoWinsOfTwo":
        by_all = NOBODY if ours == 13 else Somebody(int(ours < 13))
        return {Somebody(int(sum(winners[13:]) > 6))}, {"early-tricks-count": {by_all}}
    if kind == "WhatWasTaken":
        foxes = {card for card, seat in zip(prizes, winners, strict=False) if seat == 1}
        return foxes - set(round_.moves), {"taken-cards-are-gone": {NOBODY}}
    if kind in ("WinsForUs", "Allowed"):
        legal = {card for card in hand if card.suit == round_.trick[0][1].suit} or set(hand)
        if kind == "Allowed":
            return legal, {"no-following-early": set(hand)}
        taken = {card: takes([*round_.trick, (0, card)], trumps) for card in legal}
        own = {card for card in legal if taken[card] == 0}
        belief = "beat-partner" if min(own).suit == round_.trick[0][1].suit else "trump-partner"
        return {card for card in legal if taken[card] in (0, 2)}, {belief: own}
    winner, loser = Somebody(winners[-1]), Somebody(1 - winners[-1])
    if kind == "WhoWins":
        changed = takes(at.plays, prizes[len(winners) - 1].suit)
        return {winner}, {"face-up-changes-trumps": {Somebody(changed)}}
    if kind == "WhoTakesFaceUp":
        return {winner}, {"loser-takes-face-up": {loser}}
    return {loser}, {"loser-takes-face-up": {winner}, "loser-gets-nothing": {NOBODY}}


@pytest.mark.parametrize("held", SIDED, ids=lambda held: held.id)
def test_practice_catches_each_mistake_by_name_and_accepts_only_the_right_answer(held):
    rng = chance(held.id)
    for question in (question_for(held, level, rng) for level in LEVELS for _ in range(4)):
        right, believers = answers(question)
        assert question.answers() == {frozenset(right)}
        assert question.mark(frozenset(believers[held.id])).mistake == held.id
        assert set(question.exposes()) <= {one.id for one in mistakes_of(question.at.round.game)}
        for answer in possible_answers(question)[:40]:
            mark = question.mark(answer)
            assert mark.right == (answer == right)
            assert re.fullmatch(r"[A-Z].+\.", mark.text)


def test_the_mixed_test_stays_knockouts():
    tested = {id for item in mixed_test(1) for id in item.question.exposes()}
    assert tested == {held.id for held in mistakes_of("knockout")}


def test_practice_has_a_topic_for_each_game_and_comes_back_to_its_mistakes():
    made = {
        "id": "a",
        "at": 1,
        "right": False,
        "first": True,
        "mistake": "gap-scores",
        "tests": [],
        "kind": "answer",
    }
    progress = {"format": 1, "attempts": {"classic-past-six": [made]}}
    screen = Screen(widgets.practice("practice"), progress)
    details = {tile["label"]: tile["detail"] for tile in screen.parts("Button")}
    assert "One mistake to put right" in details["Classic Whist"]
    assert screen.press("My mistakes").scene["prompt"] == "How many points does your side score?"
    assert "German Whist · Question 1" in screen.press("to-menu").press("German Whist").sent


@pytest.mark.parametrize("maxim", maxims.MAXIMS)
def test_the_stored_evidence_is_what_the_engine_plays(maxim):
    assert maxim_games.play(maxim, maxim_games.SIZES["first"]) == maxims.stored("first")[maxim]
    assert maxims.stored()[maxim].trials == maxim_games.SIZES["all"]


@pytest.mark.parametrize(
    ("wins", "said"),
    [
        (2050, "too close"),
        (2100, "helped a little"),
        (2500, "helped a lot"),
        (1900, "hurt a little"),
    ],
)
def test_a_finding_claims_only_what_the_count_shows(monkeypatch, wins, said):
    monkeypatch.setattr(maxims, "stored", lambda: {"any": Count(wins, 4000)})
    assert said in maxims.finding("any")


def test_a_saying_marks_no_legal_card_and_its_evidence_finishes_the_exercise():
    table = {"plays": "6D", "hand": "10S KD 9D 3D", "trumps": "spades"}
    screen = Screen(widgets.try_maxim("a", "Go.", maxim="second-hand-low", **table))
    assert screen.press("10S").tone == "wrong"
    assert screen.press("KD").status.startswith("That is allowed. The saying points to the 3♦.")
    assert screen.tone == "plain"
    assert screen.press("again").press("3D").status.startswith("That keeps to the saying.")
    assert not screen.attempts
    assert screen.press("Does it work?").scene["solved"]
    wins = round(100 * maxims.stored()["second-hand-low"].rate)
    assert [meter["value"] for meter in screen.parts("Meter")] == [wins, 100 - wins]
    assert [(one["right"], one["first"]) for one in screen.attempts] == [(True, False)]


@pytest.mark.parametrize(
    ("call", "given", "cause"),
    [
        ("try_maxim", {"maxim": "third-hand-high", "hand": "AS", "trumps": "S"}, "does not apply"),
        ("try_maxim", {"maxim": "nope", "hand": "AS", "trumps": "S"}, "maxim must be"),
        ("ask_classic", {"ask": "points", "tricks": [1, 2, 3, 4]}, "add up to 13"),
        ("ask_classic", {"ask": "winner", "tricks": [4, 3, 3, 3], "score": [5, 0]}, "under five"),
        ("ask_classic", {"ask": "our-trick", "trick": "AH", "hand": "2H"}, "plays last"),
        ("ask_german", {"ask": "face-up", "plays": "AH 2H", "trumps": "S"}, "the stock"),
        ("ask_german", {"ask": "taken", "plays": "AH", "stock": "2S"}, "finished trick of 2"),
        ("who_wins", {"trick": "AH 2H", "stock": "2S"}, 'Add game="german"'),
        ("who_wins", {"trick": "AH 2H", "game": "german", "dogs": "Fox"}, "leave out dogs"),
        ("pick_cards", {"hand": "AH", "trick": "AH", "game": "classic"}, "dealt twice"),
        ("play_out", {"hands": ["AH", "2H"], "game": "classic"}, "four players, not 2"),
    ],
)
def test_a_teachers_slip_is_named(call, given, cause):
    with pytest.raises(WhistError, match=cause):
        getattr(widgets, call)("an-id", "A prompt", **given)


def test_a_short_hand_leaves_the_players_to_its_game():
    with pytest.raises(WhistError, match="leave out players"):
        widgets.short_hand(prompt="Go.", game="german", players=3)


def test_any_card_that_wins_a_good_prize_keeps_to_the_saying():
    table = {"plays": "8D", "hand": "KD 10D 2D", "trumps": "clubs", "stock": "QC"}
    screen = Screen(widgets.try_maxim("a", "Go.", maxim="win-good-cards", **table))
    for card, keeps in [("KD", True), ("10D", True), ("2D", False)]:
        assert ("keeps to" in screen.press(card).status) == keeps
        screen.press("again")


def test_a_pupil_who_names_the_wrong_winners_is_told_both_scores():
    table = {"ask": "winner", "tricks": [3, 4, 2, 4], "score": [4, 3]}
    screen = Screen(widgets.ask_classic("a", "Who has won?", **table)).press("You and Owl")
    assert screen.status.startswith("Fox and Hare score 2, which makes 5. You and Owl stay on 4.")


def test_a_card_that_was_left_out_is_called_missed():
    table = {"ask": "our-trick", "trick": "4H AH 6H", "hand": "KH 9H", "trumps": "spades"}
    screen = Screen(widgets.ask_classic("a", "Which?", **table)).press("KH").press("Check")
    assert screen.status.startswith("You missed the 9♥. Owl wins it for your side.")


def test_the_two_stages_are_piles_and_no_total_gives_the_answer_away():
    table = widgets.ask_german("a", "Who wins?", ask="winner", early=[10, 3], tricks=[6, 7])
    seats = [(seat["name"], seat["stages"], seat["tricks"]) for seat in Screen(table).parts("Seat")]
    assert seats == [("You", [10, 6], None), ("Fox", [3, 7], None)]


def test_the_cards_that_were_taken_are_tapped_and_those_played_are_only_shown():
    cards = {"plays": "AD 6D KS 3S QH 9H", "stock": "KS 2C AH 4C 10S 5C"}
    table = widgets.ask_german("a", "Which?", ask="taken", **cards)
    screen = Screen(table)
    shown = {
        spread["label"]: [(face["key"], face["live"]) for face in spread["faces"]]
        for spread in screen.parts("Cards")
    }
    assert shown == {
        "Fox took": [("KS", True), ("AH", True), ("10S", True)],
        "Fox has played": [("AD", False), ("KS", False), ("QH", False)],
    }
    assert screen.press("AH").press("10S").press("Check").tone == "right"
    (on_a_projector,) = at_rest(table.question).above
    assert not any(face.action for spread in on_a_projector.blocks for face in spread.faces)
