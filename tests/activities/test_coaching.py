"""What the Chances sheet and the review show a pupil."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.strategy.brute import can_make
from tests.strategy.positions import lookalikes, random_position, with_lives
from tests.table.screen import Screen
from whist_core import PACK, Game, Round, Rules
from whist_core.activities.coaching import Coach
from whist_core.games.knockout.coach.chances_sheet import chances_sheet
from whist_core.games.knockout.coach.review_screen import GameReview
from whist_core.games.knockout.rules.outcome import settle
from whist_core.records import Record
from whist_core.strategy import player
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


def percentage(shown):
    return {"under 1%": 0.5, "over 99%": 99.5}.get(shown) or int(shown.removesuffix("%"))


@cache
def sheets():
    positions = [random_position(seed, most_cards=4, most_seats=3) for seed in range(250)]
    positions = [with_lives(at, at.deal.seats[: seed % 4]) for seed, at in enumerate(positions)]
    return [(at, *chances(at)) for at in positions]


def can_win_a_trick(at, seat):
    if at.tricks_won[seat] or not (at.hands[seat] or at.trick):
        return at.tricks_won[seat] > 0
    return any(can_win_a_trick(at.play(move), seat) for move in at.legal_moves())


def test_100_and_0_percent_hold_however_the_hidden_cards_lie():
    shown = Counter()
    for at, rows, _ in sheets():
        deals, seat = [at, *lookalikes(at, at.to_act, 12)], at.to_act
        for move, (_, chance, *_) in rows.items():
            if chance == "100%":
                assert all(can_make(each.play(move), seat, 1) for each in deals), (at, move)
            if chance == "0%":
                assert not any(can_win_a_trick(each.play(move), seat) for each in deals), (at, move)
            shown[chance] += 1
    assert min(shown[chance] for chance in ("100%", "0%", "over 99%", "under 1%")) > 2


def test_a_chance_that_rounds_to_100_percent_is_not_shown_as_certain():
    rows, _ = chances(Round.from_hands(["KS AH KH AC AD", "2D 3D 4D 5D 6D"], "spades"))
    assert {row[1] for row in rows.values()} == {"over 99%"}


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

    for move, (_, chance, expected, _) in chances(deal())[0].items():
        won = [tricks(deal().play(move)) for _ in range(1000)]
        assert percentage(chance) == pytest.approx(100 - won.count(0) / 10, abs=6)
        assert float(expected) == pytest.approx(sum(won) / 1000, abs=0.13)


def test_no_move_lacks_a_star_whose_figures_are_as_good_as_a_starred_ones():
    def figures(row):
        return percentage(row[1]), float(row[2])

    tables = [rows for _, rows, _ in sheets()] + [chances(easy_game(4821, "QC").round)[0]]
    tables += [chances(Game.new(4, seed).round)[0] for seed in range(12)]
    for rows in tables:
        starred = [figures(row) for row in rows.values() if row[3]]
        assert starred
        assert any("best" in row[3] for row in rows.values()) == (len(starred) == 1)
        for chance, tricks in (figures(row) for row in rows.values() if not row[3]):
            assert all(chance < least or tricks < fewest for least, fewest in starred), rows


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
    assert [row[1] for row in rows.values()] == ["0%"]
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
        GameReview(Record(record.players, finished), 0, range(first_round - 1, len(finished)))
    )


def tiles(screen):
    return [button for button in screen.parts("Button") if button["style"] == "tile"]


def test_a_round_that_another_first_lead_saves_is_not_called_hopeless():
    game = easy_game(181, "4C 4S 5H 6H KD 6D 7D")
    (tile,) = tiles(reviewed(game))
    assert tile["label"] == "Round 1: bad luck"
    assert "whatever you did" not in tile["detail"]


def test_the_summary_counts_the_tiles_under_it():
    screen = reviewed(easy_game(338, "7C 5S JD 2C KS KC 5D"))
    assert len(tiles(screen)) == 3 and "three better moves" in screen.status


@pytest.mark.parametrize("first_round", [1, 2])
def test_a_tile_names_the_round_that_it_opens(first_round):
    game, choose = Game.new(table_of(2), 3), player("random", 3)
    while game.to_act is not None:
        game = game.play(choose(game.view(game.to_act)))
    screen = reviewed(game, first_round)
    assert tiles(screen)
    for tile in tiles(screen):
        screen.press(tile["key"])
        number = 8 - screen.activity._inner[0].frame.round.deal.size
        assert number >= first_round and tile["label"].startswith(f"Round {number}: ")
        assert screen.scene["felt"]["info"].startswith(f"Round {number}\n")
        screen.press("← Back to the review")
