"""The two questions agree with `Round`, and say why."""

import random

import pytest

from tests.table.screen import Screen
from whist_core import PACK, Round, Suit
from whist_core.activities.real_cards.referee import MayIPlay, WhoWon
from whist_core.rules.notation import parse_hand


def tap(screen, cards):
    for card in parse_hand(cards):
        screen.press(f"suit-{card.suit}").press(str(card))
    return screen


def test_the_card_that_wins_is_the_one_that_wins_in_a_round():
    chance = random.Random(1)
    for _ in range(60):
        cards, trumps = chance.sample(PACK, chance.randint(2, 7)), chance.choice(list(Suit))
        round_ = Round.from_hands([[card] for card in cards], trumps)
        for card in cards:
            round_ = round_.play(card)
        screen = tap(Screen(WhoWon(trumps, len(cards))), cards)
        assert screen.status.startswith(f"The {cards[round_.tricks[0].winner].label} wins.")
        assert not screen.attempts


def test_it_asks_for_trumps_and_says_why_a_higher_card_loses():
    screen = tap(Screen(WhoWon(None, 3)).press("♠ Spades"), "9H AH")
    assert screen.status == "The A♥ is winning. It is the highest heart."
    assert tap(screen, "2S").status == "The 2♠ wins. It is the only trump."
    assert "The 2♠ is a trump, so it beats the A♥." in screen.sent


def test_a_card_can_be_taken_back_even_from_a_full_trick():
    screen = tap(Screen(WhoWon(Suit.SPADES, 2)), "9H AH").press("Take back").press("9H").press("9H")
    assert screen.scene["prompt"] == "Tap the 2nd card played."
    assert tap(screen, "3H").status.startswith("The 9♥ wins.")
    assert screen.press("Another trick").scene["prompt"] == "Tap the 1st card played."


def test_a_card_is_allowed_just_when_a_round_allows_it():
    chance, met = random.Random(2), set()
    for _ in range(80):
        cards, is_dog = chance.sample(PACK, 6), chance.random() < 0.25
        lead, card, hand = cards[0], cards[3], cards[3 : 4 if is_dog else 6]
        round_ = Round.from_hands([cards[:3], hand], "clubs", dogs=[1] * is_dog).play(lead)
        screen = tap(Screen(MayIPlay(Suit.CLUBS, dogs=True)).press(f"led-{lead.suit}"), [card])
        answer = None
        if card.suit is not lead.suit:
            holds = any(held.suit is lead.suit for held in hand)
            screen.press(answer := "I am a dog" if is_dog else "Yes" if holds else "No")
        assert screen.status.startswith("Yes. " if card in round_.legal_moves() else "No. ")
        met.add(answer)
    assert met == {None, "Yes", "No", "I am a dog"}


@pytest.mark.parametrize(
    ("holds", "said"),
    [
        ("Yes", "No. Hearts were led, so you may play any heart, and nothing else."),
        ("No", "Yes. You have no hearts, so you may play any card. It is a trump."),
    ],
)
def test_the_reason_names_no_card_that_the_player_did_not_give(holds, said):
    screen = tap(Screen(MayIPlay(Suit.CLUBS, dogs=False)).press("♥ Hearts"), "2C")
    assert not screen.offers("I am a dog")
    assert screen.press(holds).status == said
    assert screen.press("Start again").scene["prompt"] == "What suit was led?"
