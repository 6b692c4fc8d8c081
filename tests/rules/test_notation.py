import pytest

from whist_core import KNOCK, PACK, Card, Suit, WhistError
from whist_core.rules.notation import (
    parse_card,
    parse_hand,
    parse_move,
    parse_plays,
    parse_suit,
    parse_trumps,
)

SIGNS = {"spades": "♠♤", "hearts": "♥♡❤", "diamonds": "♦♢", "clubs": "♣♧"}


def plain(cards):
    return " ".join(map(str, cards))


def spellings(card):
    index = str(card)[:-1]
    signs = [sign + style for sign in SIGNS[card.suit] for style in ("", "\ufe0f", "\ufe0e")]
    for rank in {index, index.replace("10", "T")}:
        for suit in (card.suit[0], *signs):
            yield from (rank + suit, suit + rank, f"{rank} {suit}", f"{suit} {rank}")
    yield from (card.name, f"the {card.name}", card.name.replace(" ", "-"))
    yield from (f"{index} of {card.suit}", f"{index} of {card.suit.singular}")


def test_every_spelling_of_every_card_is_that_card():
    for card in PACK:
        for text in spellings(card):
            for typed in (text.lower(), text.upper(), f" {text.title()}\u00a0"):
                assert parse_card(typed) == card, typed


@pytest.mark.parametrize("gap", [" ", "  ", ",", ", ", ";", " ; ", "\t", "\n", "\uff0c"])
def test_every_spelling_can_stand_in_a_hand_whatever_splits_it(gap):
    hand = parse_hand("10S AS 2D")
    for texts in zip(*map(spellings, hand), strict=False):
        assert parse_hand(gap.join(texts[1:]) + gap) == hand[1:], texts
    assert parse_hand(gap.join(["10S", "sa", "two of diamonds"])) == hand


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("♠AK3 ♥Q2", "AS KS 3S QH 2H"),
        ("♠AK3♥Q2", "AS KS 3S QH 2H"),
        ("♠ A K 3, ♥ Q 2", "AS KS 3S QH 2H"),
        ("S: AK3 H: Q2", "AS KS 3S QH 2H"),
        ("spades: ace, king; hearts: two", "AS KS 2H"),
        ("AK3♠ Q2♥", "AS KS 3S QH 2H"),
        ("♠A109 ♥- ♦— ♣T", "AS 10S 9S 10C"),
        ("♠ void ♥ 2", "2H"),
        ("♠A ♥ ♦ ♣2", "AS 2C"),
        ("AK3.Q2..76", "AS KS 3S QH 2H 7C 6C"),
        (".Q2.A.", "QH 2H AD"),
        ("a10.-.t.–", "AS 10S 10D"),
        ("AK…", "AS KS"),
        ("ace of spades and two of hearts.", "AS 2H"),
        (["♠AK", "2h", Card(3, Suit.CLUBS)], "AS KS 2H 3C"),
        ("", ""),
        (" - ", ""),
    ],
)
def test_a_hand_may_be_grouped_by_suit_or_dotted(typed, cards):
    assert plain(parse_hand(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("SA.HK.DQ.CJ", "AS KH QD JC"),
        ("SAK.H.DQ2.C-", "AS KS QD 2D"),
        ("AS.KH.10D", "AS KH 10D"),
        ("S. A K; H. Q.", "AS KS QH"),
        ("N:A.K.Q.J", "AS KH QD JC"),
        ("S:A.K.Q.J", "AS KH QD JC"),
        ("West: AK..Q2.", "AS KS QD 2D"),
        ("Spades—A, K; Hearts—Q, J", "AS KS QH JH"),
        ("Spades - 10, 2. Hearts - none. Clubs - Kn.", "10S 2S JC"),
        ("♠ A-K-3 ♥ 10-2", "AS KS 3S 10H 2H"),
        ("ace, king of spades", "AS KS"),
        ("the ace, king and 2 of spades, the queen and knave of hearts", "AS KS 2S QH JH"),
        ("Knave of Clubs, deuce of hearts", "JC 2H"),
    ],
)
def test_a_hand_may_be_written_as_books_print_it(typed, cards):
    assert plain(parse_hand(typed)) == cards


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("S: AK.", "AS KS"),
        ("♠- A♥", "AH"),
        ("♠—A♥ K♦", "AH KD"),
        ("hearts: ace, king of spades", "AH KS"),
    ],
)
def test_what_only_looks_like_a_books_form_keeps_its_plain_meaning(typed, cards):
    assert plain(parse_hand(typed)) == cards


@pytest.mark.parametrize("typed", ["♠ A x", "♠Axx ♥Kx", "Axx.Kx.Q.J", "Spades—A, x", "♠ A × ×"])
def test_small_cards_must_be_named(typed):
    with pytest.raises(WhistError, match="Small cards must be named"):
        parse_hand(typed)


@pytest.mark.parametrize("typed", ["AH K 2S", "♠A.K.Q.J", "AH KX"])
def test_a_missing_suit_is_not_guessed_at(typed):
    with pytest.raises(WhistError, match="Give each card a rank and a suit"):
        parse_hand(typed)


@pytest.mark.parametrize("typed", ["1H", "11S", "K", "H", "KX", "AH K", "AH ♠", "joker", 7, None])
def test_what_is_not_cards_is_refused(typed):
    with pytest.raises(WhistError, match="cannot be read as cards"):
        parse_hand(typed)


def test_a_refusal_quotes_the_word_at_fault():
    with pytest.raises(WhistError, match=r'^"1S" cannot'):
        parse_hand("AH 1S 2C")


def test_a_dotted_hand_with_a_suit_missing_is_not_guessed_at():
    with pytest.raises(WhistError, match="exactly three dots"):
        parse_hand("AK3.Q2.76")


def test_two_cards_are_not_one():
    with pytest.raises(WhistError, match="one card"):
        parse_card("AH KH")


def test_a_very_long_text_is_refused_in_a_short_message():
    with pytest.raises(WhistError, match=r"^.{0,50} is too long"):
        parse_hand("AH " * 1000)


@pytest.mark.parametrize("suit", Suit)
def test_a_suit_is_a_name_a_letter_or_a_symbol(suit):
    for typed in (suit, suit.singular.title(), f" {suit[0].upper()} ", *SIGNS[suit]):
        assert parse_suit(typed) is suit
        assert parse_move(typed) is suit


@pytest.mark.parametrize("typed", [None, "none", " None ", "NT", "no trumps"])
def test_trumps_may_be_none(typed):
    assert parse_trumps(typed) is None


def test_a_word_that_is_no_suit_is_refused():
    with pytest.raises(WhistError, match='"stars" is not a suit'):
        parse_trumps("stars")


def test_knocks_keep_their_place_among_the_cards():
    assert plain(parse_plays("Knock, ad; KNOCKS 9♣")) == "knock AD knock 9C"
    assert parse_move(" Knock ") is KNOCK
