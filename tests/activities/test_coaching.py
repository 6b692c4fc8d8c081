"""What the Chances sheet and the review show a pupil."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.strategy.brute import can_make
from tests.strategy.positions import after, lookalikes, played_out, random_position, with_lives
from tests.table.screen import Screen
from whist_core import PACK, Card, Game, Round, Rules
from whist_core.activities.coaching import Coach
from whist_core.activities.review.chances_sheet import chances_sheet
from whist_core.activities.review.screen import ReviewScreen
from whist_core.games.knockout.coach.odds import odds
from whist_core.games.knockout.rules.outcome import settle
from whist_core.records import Record
from whist_core.strategy import hint, player
from whist_core.teaching.position import table_of

steady = player("steady")


def easy_game(code, moves):
    """A game of four against Easy, up to the pupil's turn after these cards."""
    game, opponent = Game.new(table_of(4), code), player("random", code)
    for move in moves.split():
        game = game.play(move)
        while game.to_act not in (0, None):
            game = game.play(opponent(game.view(game.to_act)))
    return game


def chances(round_):
    """Each move's row of the sheet, and the words under it."""
    coach, view = Coach(chances_sheet), round_.view(round_.to_act)
    next(button for button in coach.buttons(view) if button.label == "Chances").action()
    sheet, *texts = coach.blocks(view)
    rows = dict(zip(round_.legal_moves(), sheet.rows, strict=True))
    return rows, " ".join([*sheet.head, *(text.text for text in texts)])


@cache
def sheets():
    positions = [random_position(seed, most_cards=4, most_seats=3) for seed in range(250)]
    positions = [with_lives(at, at.deal.seats[: seed % 4]) for seed, at in enumerate(positions)]
    safe_but_beaten = Round.from_hands(["AS 3H 3C 2D", "2S AH AC 3D"], "spades")
    positions.append(after(safe_but_beaten, "AS 2S 3H AH AC"))
    return [(at, *chances(at)) for at in positions]


def can_win_more(at, seat, won):
    if at.tricks_won[seat] > won or not (at.hands[seat] or at.trick):
        return at.tricks_won[seat] > won
    return any(can_win_more(at.play(move), seat, won) for move in at.legal_moves())


def test_a_full_or_empty_bar_holds_however_the_hidden_cards_lie():
    shown = Counter()
    for at, rows, words in sheets():
        deals, seat = [at, *lookalikes(at, at.to_act, 12)], at.to_act
        won = at.tricks_won[seat]
        assert ("another trick" in words) == (won > 0)
        for move, (_, bar, _) in rows.items():
            assert re.fullmatch(rf"(under |over )?{bar.value} in 10", bar.label) and bar.total == 10
            if bar.value == 10:
                assert all(can_make(each.play(move), seat, won + 1) for each in deals), (at, move)
            if bar.value == 0:
                assert not any(can_win_more(each.play(move), seat, won) for each in deals), at
            shown[bar.label, won > 0] += 1
    edges = ("10 in 10", "0 in 10", "over 9 in 10", "under 1 in 10")
    assert min(shown[label, False] for label in edges) > 2
    assert shown["10 in 10", True] and shown["0 in 10", True]


def test_a_chance_that_rounds_to_10_in_10_is_not_shown_as_certain():
    rows, _ = chances(Round.from_hands(["KS AH KH AC AD", "2D 3D 4D 5D 6D"], "spades"))
    assert {(row[1].label, row[1].value) for row in rows.values()} == {("over 9 in 10", 9)}


def test_with_a_trick_won_the_bar_is_the_chance_of_another():
    rows, _ = chances(Round.from_hands(["AS 9H", "2C 3C"], "spades").play("AS").play("2C"))
    # The other player has no trumps, so only five of the other 37 cards beat the 9♥.
    assert [row[1].label for row in rows.values()] == ["9 in 10"]


@pytest.mark.parametrize("seed", range(3))
def test_the_figures_match_a_count_over_fresh_deals(seed):
    rng = Random(seed)
    hand = rng.sample(PACK, 2)
    rest = [card for card in PACK if card not in hand]

    def deal():
        others = rng.sample(rest, 4)
        return Round.from_hands([hand, others[:2], others[2:]], "spades")

    def tricks(at):
        while at.to_act is not None:
            whim = at.to_act and rng.random() < 1 / 8
            at = at.play(rng.choice(at.legal_moves()) if whim else steady(at.view(at.to_act)))
        return at.tricks_won[0]

    for move, (_, bar, _) in chances(deal())[0].items():
        won = [tricks(deal().play(move)) for _ in range(1000)]
        assert bar.value == pytest.approx(10 - won.count(0) / 100, abs=1)


def test_the_stars_are_the_coachs_and_only_one_alone_is_best():
    for at, rows, _ in sheets():
        starred = [move for move, row in rows.items() if row[2]]
        assert starred == [each.move for each in odds(at.view(at.to_act)) if each.best] != []
        assert any("best" in row[2] for row in rows.values()) == (len(starred) == 1)


def test_what_is_said_to_be_at_stake_is_what_the_rules_then_do():
    said = Counter()
    for at, _, words in sheets():
        seat, end = at.to_act, at
        while end.to_act is not None:
            end = end.play(end.legal_moves()[-1])
        outcome = settle(end, Rules("each"))
        assert ("you stay in" in words) == (at.tricks_won[seat] > 0)
        if seat not in outcome.survivors:
            assert ("dog's life" in words) == (seat in outcome.new_dogs)
            assert ("you are out" in words) == (seat in outcome.knocked_out)
            said["dog's life" in words] += 1
    assert min(said[True], said[False]) > 10


def test_no_chance_of_a_trick_is_not_called_no_chance_of_staying_in():
    rows, words = chances(easy_game(26, "8D 8H 4C 10C 2H 9S").round)
    assert [row[1].label for row in rows.values()] == ["0 in 10"]
    assert "Stay in" not in words and "may get a dog's life" in words


def test_the_panel_has_one_short_line_under_its_sheet():
    coach, view = Coach(chances_sheet), Game.new(4, 1).view(0)
    coach.buttons(view)[1].action()
    _, line = coach.blocks(view)
    assert len(line.text) <= 42


def reviewed(game, first_round=1):
    record = Record.of_game(game)
    finished = record.chapters[: len(game.outcomes)]
    return Screen(
        ReviewScreen(Record(record.players, finished), 0, range(first_round - 1, len(finished)))
    )


def cards(faces, part=None):
    return [face["card"]["id"] for face in faces if part in (None, face["part"])]


def test_bad_luck_is_shown_with_its_trick_played_out():
    screen = reviewed(easy_game(181, "4C 4S 5H 6H KD 6D 7D"))
    own, *others = screen.parts("Seat")
    (winner,) = (seat for seat in others if seat["wins"])
    assert screen.scene["prompt"] == "Review: bad luck" and not screen.offers("moment")
    assert all(seat["played"]["card"]["label"] in screen.status for seat in (own, winner))


def test_a_review_opens_on_its_first_slip_with_the_card_played_and_the_better_one():
    game = easy_game(338, "7C 5S JD 2C KS KC 5D")
    screen, positions = reviewed(game), game.rounds[0].history()
    for number, moment in enumerate(screen.activity.review.moments, start=1):
        at, played = positions[moment.step], game.rounds[0].moves[moment.step]
        own, *others = screen.parts("Seat")
        assert screen.scene["prompt"] == f"Review {number} of 3: a better move"
        assert cards([own["played"]], "played") == [str(played)]
        assert cards(own["hand"]) == [str(card) for card in at.hands[0] if card != played]
        assert cards(own["hand"], "better") == [str(moment.better)]
        assert isinstance(moment.better, Card) and moment.better.label in screen.status
        assert not any(card.label in screen.sent for hand in at.hands[1:] for card in hand)
        assert not any(seat["hand"] for seat in others)
        screen.press("Next moment" if number < 3 else "First moment")
    assert screen.scene["prompt"].startswith("Review 1 of 3")


def test_a_review_with_nothing_to_show_says_well_played():
    game = Game.new(table_of(2), 3)
    while not game.outcomes:
        game = game.play(hint(game.view(game.to_act)).move)
    screen = reviewed(game)
    assert screen.status.startswith("Well played!") and screen.scene["felt"]["scores"]
    assert screen.press("Step through").offers("Next")


@pytest.mark.parametrize("first_round", [1, 2])
def test_a_moment_names_the_round_that_it_steps_through(first_round):
    game, choose = Game.new(table_of(2), 3), player("random", 3)
    game = played_out(game, choose)
    screen = reviewed(game, first_round)
    assert screen.activity.review.moments
    for _ in screen.activity.review.moments:
        info = screen.scene["felt"]["info"]
        number = 8 - screen.press("Step through").activity.on_top.frame.round.deal.size
        assert number >= first_round and info.startswith(f"Round {number}\n")
        screen.press("← Back to the review")
        if screen.offers("moment"):
            screen.press("moment")
