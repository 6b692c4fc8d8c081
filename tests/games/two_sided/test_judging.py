"""Chances and the review in Classic and German Whist."""

from collections import Counter, defaultdict
from functools import cache
from random import Random
from statistics import fmean

import pytest

from tests.games.two_sided.examples import (
    each_game,
    first_rounds,
    in_play,
    lying_otherwise,
    played_out,
)
from whist_core import PACK, GermanWhist
from whist_core.activities.review.chances_sheet import STAR_LOOKS_AHEAD, chances_sheet, in_tenths
from whist_core.games.two_sided.trick_chances import trick_chances
from whist_core.strategy import hint, player, solve
from whist_core.strategy.coach.judge import Judge
from whist_core.strategy.coach.review import review
from whist_core.strategy.search.certainties import lowest_twin

steady = player("steady")


def meter(at):
    view = at.view(at.to_act)
    return trick_chances(view, Judge.of(at.game).others_try(view))


def takers(at, number):
    """The sides that could take this trick, by any legal play."""
    if len(at.tricks) > number:
        return {at.tricks[number].winner % 2}
    return set().union(*(takers(at.play(card), number) for card in at.legal_moves()))


@each_game
def test_a_full_or_empty_bar_holds_however_the_cards_lie_and_are_played(kind):
    proved = Counter()
    for at in list(first_rounds(kind, [3, 4]))[::3]:
        deals = [at, lying_otherwise(at, at.to_act, Random(1), swaps=6)]
        for card, chance in meter(at).items():
            for deal in deals if chance in (0, 1) else ():
                assert takers(deal.play(card), len(at.tricks)) == {(at.to_act + 1 + chance) % 2}
                proved[chance] += 1
    assert min(proved[0], proved[1]) > 10


@pytest.mark.long
@each_game
def test_the_bars_match_the_tricks_taken_in_played_games(kind):
    thirds = defaultdict(list)
    rng = Random(1)

    def played_on(at):
        view = at.view(at.to_act)
        return at.play(rng.choice(view.legal_moves()) if rng.random() < 1 / 8 else steady(view))

    for seed in range(12):
        at = kind.new(seed=seed).round
        while at.to_act is not None:
            number = len(at.tricks)
            is_weighed = len(at.trick) == number % (len(at.hands) - 1)
            for card, chance in meter(at).items() if is_weighed else ():
                end = at.play(card)
                while len(end.tricks) == number:
                    end = played_on(end)
                taken = end.tricks[number].winner in at.side(at.to_act)
                thirds[min(int(3 * chance), 2)].append((chance, taken))
            at = played_on(at)
    assert len(thirds) == 3
    for pairs in thirds.values():
        chances, taken = zip(*pairs, strict=True)
        assert fmean(taken) == pytest.approx(fmean(chances), abs=0.1)


@each_game
def test_a_full_hand_has_each_card_once_in_a_short_sheet_with_the_hint_starred(kind):
    view = kind.new(seed=5).view(0)
    sheet, *_ = chances_sheet(view)
    *named, rest = sheet.rows
    cards = {label: row for row in named for label in row[0].split()}
    assert rest[0] == "Any other card" and len(cards) == sum(len(row[0].split()) for row in named)
    assert cards.keys() < {card.label for card in view.hand}
    for move in Judge.of(view.game).chances(view):
        _, bar, star = cards.get(move.move.label, rest)
        assert (bar, bool(star)) == (in_tenths(move.chance), move.starred)
    assert "★" in cards.get(hint(view).move.label, rest)[2]


def test_the_sheet_says_so_when_the_star_is_not_for_this_trick():
    view = in_play("german", "8D", "AD 2D 5C", "spades", stock="3H 4C").round.view(0)
    sheet, note = chances_sheet(view)
    rows = {move: (bar.label, bool(star)) for move, bar, star in sheet.rows}
    assert rows == {"A♦": ("10 in 10", False), "2♦": ("0 in 10", True)}
    assert (sheet.head[1], note.text) == ("Chance of the 3♥", STAR_LOOKS_AHEAD)


@cache
def careless(kind):
    rounds = [played_out(kind.new(seed=seed).round, Random(seed))[-1] for seed in range(2)]
    return [(round_, review([round_], 0)) for round_ in rounds]


@each_game
def test_careless_play_is_shown_the_hints_card_and_nothing_hidden(kind):
    assert any(looked.moments for _, looked in careless(kind))
    for round_, looked in careless(kind):
        assert len(looked.moments) <= 3
        for moment in looked.moments:
            view, played = round_.history()[moment.step].view(0), round_.moves[moment.step]
            assert played != moment.better == hint(view).move
            assert f"he {moment.better.label} is better here: " in moment.text
            kept_to_the_lesson = lowest_twin(view, played) == lowest_twin(view, steady(view))
            assert moment.text.startswith("Usually") == kept_to_the_lesson
            assert not any(card.label in moment.text for card in (played, *view.unseen))


def test_a_slip_that_is_counted_costs_as_many_tricks_as_is_said():
    said = 0
    for seed in range(12):
        round_ = played_out(GermanWhist.new(seed=seed).round, Random(seed))[-1]
        for step, at in list(enumerate(round_.history()))[-13:-1]:
            view, played, judge = at.view(at.to_act), round_.moves[step], Judge.of("german")
            tricks = solve(at, {at.to_act})
            lost = max(tricks.values()) - tricks[played]
            assert (judge.loss(view, played), judge.is_starred(view, played)) == (lost, not lost)
            if lost:
                number = ("one", "two", "three", "four", "five", "six")[lost - 1]
                assert f"makes {number} more" in judge.better(view, played)[1]
                said += 1
    assert said > 3


@each_game
def test_a_pupil_who_follows_every_hint_is_told_of_no_slip(kind):
    at = kind.kind.dealt(Random(1).sample(PACK, 52), 1, 8)
    while at.to_act is not None:
        view = at.view(at.to_act)
        at = at.play(steady(view) if at.to_act else hint(view).move)
    looked = review([at], 0)
    assert looked.summary.startswith("Well played!") and not looked.moments
