"""The search for Classic and German Whist, held to the rounds' own rules."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.games.two_sided.examples import (
    each_game,
    first_rounds,
    in_play,
    played_out,
)
from whist_core import PACK, ClassicWhist, GermanWhist, WhistError
from whist_core.games.two_sided.players import layouts
from whist_core.rules.cards import Card
from whist_core.strategy import player, solve


def minimax(round_, side):
    """The side's tricks that count, with nothing but the round's own moves."""

    @cache
    def value(hands, trick, to_act, stock):
        at, values = seen[hands, trick, to_act, stock], []
        for card in at.legal_moves():
            values.append(gain(at, at.play(card)))
        return (max if to_act in side else min)(values, default=0)

    def gain(at, after):
        key = after.hands, after.trick, after.to_act, after.stock
        seen[key] = after
        return after.won_by(side) - at.won_by(side) + value(*key)

    seen = {}
    return {c: round_.won_by(side) + gain(round_, round_.play(c)) for c in round_.legal_moves()}


def endings(kind, cards, count):
    for seed in range(count):
        rng = Random(seed)
        start = kind.kind.dealt(rng.sample(PACK, 52), seed % 2, cards)
        positions = played_out(start, rng)
        yield positions[len(start.stock) and len(start.stock) - 2 :][seed % 4]


@each_game
def test_the_solver_agrees_with_plain_minimax(kind):
    for round_ in endings(kind, 4, 12):
        side = round_.side(round_.to_act)
        assert solve(round_, side) == minimax(round_, side)


def test_the_solver_refuses_a_long_stock():
    with pytest.raises(WhistError, match="stock of up to 2"):
        solve(GermanWhist.kind.dealt(PACK, 0, 2), {0})


@each_game
def test_every_redeal_fits_all_that_the_seat_knows(kind):
    for round_ in list(first_rounds(kind, range(6)))[::4]:
        view = round_.view(round_.to_act)
        for hands, stock in layouts(view, 6, Random(1)):
            assert sorted([*stock, *(c for hand in hands for c in hand)]) == sorted(
                [*round_.stock, *(c for hand in round_.hands for c in hand)]
            )
            assert (tuple(map(len, hands)), stock[:1]) == (view.hand_sizes, round_.stock[:1])
            assert hands[view.seat] == view.hand
            for seat, hand in enumerate(hands):
                check_against_the_play(round_, seat, hand)


def check_against_the_play(round_, seat, hand):
    """Cards that it was seen to take are there, and no more of a suit than it could have drawn."""
    stock, room = round_.deal.stock, {}
    shown = [round_.deal.turned] if round_.deal.turned and seat == round_.deal.dealer else []
    for number, (plays, winner) in enumerate([*round_.tricks, (round_.trick, None)]):
        card = dict(plays).get(seat)
        if card and card.suit != plays[0].move.suit:
            room[plays[0].move.suit] = 0
        if winner == seat and stock[2 * number :]:
            shown.append(stock[2 * number])
        elif winner is not None and stock[2 * number :]:
            room = {suit: cards + 1 for suit, cards in room.items()}
    assert set(shown) - set(round_.moves) <= set(hand)
    hidden = Counter(card.suit for card in hand if card not in shown)
    assert all(hidden[suit] <= cards for suit, cards in room.items())


def test_a_suit_that_was_not_followed_can_come_back_only_with_a_hidden_draw():
    view = in_play("german", "AH 2C", "KH 3D 4D 5D", "spades", "You", "AS").round.view(0)
    hearts = Counter(
        sum(card.suit == "hearts" for card in hands[1])
        for hands, _ in layouts(view, 200, Random(1))
    )
    assert hearts.keys() == {0, 1}


def test_an_unseen_card_is_as_likely_to_be_in_any_hand_with_room_for_it():
    view = ClassicWhist.new(seed=1).view(0)
    card = next(card for card in view.unseen if isinstance(card, Card))
    where = Counter(
        seat
        for hands, _ in layouts(view, 1900, Random(1))
        for seat in (1, 2, 3)
        if card in hands[seat]
    )
    assert [where[seat] for seat in (1, 2, 3)] == pytest.approx([650, 650, 600], abs=70)


def test_the_classic_expert_takes_a_trick_that_most_of_its_cards_would_lose():
    view = in_play("classic", "9H 2H JH", "AH 10H 7H 5H 3H", "spades").round.view(0)
    assert {str(player("expert", seed)(view)) for seed in range(3)} == {"AH"}
