"""Each sentence of praise is held to the cards, by rules written afresh."""

import re
from collections import Counter
from functools import cache

from tests.strategy.positions import played_out
from tests.teaching.plain_rules import cards_of, taker
from whist_core import PACK, Game, Rules
from whist_core.games.knockout.coach.praise import _Played, praise
from whist_core.strategy import player

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"]
CARDS = {card.label: card for card in PACK}


@cache
def games():
    """Whole games of every size and house rule."""
    played = []
    for seed in range(240):
        rules = Rules(["shared", "single", "each", "none"][seed // 6 % 4])
        game, choose = Game.new(2 + seed % 6, seed, rules), player("random", seed)
        game = played_out(game, choose)
        played.append(game)
    return played


class Facts:
    """One seat's part in some rounds, which are given by their numbers."""

    def __init__(self, rounds, seat):
        self.rounds, self.seat = rounds, seat

    def won(self, number):
        at = self.rounds[number]
        return Counter(taker(plays, at.trumps)[0] for plays, _ in at.tricks)

    def trick(self, number, card):
        """The cards of the trick that the seat played this one to, and the card that took it."""
        at = self.rounds[number]
        (plays,) = (plays for plays, _ in at.tricks if (self.seat, card) in plays)
        return cards_of(plays), taker(plays, at.trumps)[1]

    def took(self, card, number):
        return self.trick(number, card)[1] == card

    def came_back(self, card, number):
        was_dog = self.rounds[number].deal.hands[self.seat] == (card,)
        return was_dog and self.seat in self.rounds[number].dogs and self.took(card, number)

    def every(self, number):
        return set(self.won(number)) == {self.seat}

    def trumped(self, card, number):
        led = self.trick(number, card)[0][0].suit
        return led != card.suit == self.rounds[number].trumps and self.took(card, number)

    def trumped_ace(self, ace, card, number):
        cards = self.trick(number, card)[0]
        led = ace.label.startswith("A") and ace.suit == cards[0].suit
        return led and cards.index(ace) < cards.index(card) and self.trumped(card, number)

    def count(self, tricks, number):
        return self.won(number)[self.seat] == tricks

    def most(self, tricks, number):
        others = [won for seat, won in self.won(number).items() if seat != self.seat]
        return self.count(tricks, number) and all(won < tricks for won in others)

    def stayed(self, rounds):
        return sum(self.seat in self.won(number) for number in self.rounds) == rounds

    def nearly(self, card, number, higher):
        cards, best = self.trick(number, card)
        rest = [(None, other) for other in cards if other != higher]
        second = taker(rest, self.rounds[number].trumps)[1]
        return (best, second) == (higher, card) and cards.index(card) < cards.index(higher)

    def followed(self, times):
        tricks = [plays for at in self.rounds.values() for plays, _ in at.tricks]
        return times == sum(
            (self.seat, card) in plays and card.suit == cards_of(plays)[0].suit
            for plays in tricks
            for card in cards_of(plays)[1:]
        )

    def won_one(self, number):
        return self.seat in self.won(number)

    def was_in(self, number):
        return bool(self.rounds[number].deal.hands[self.seat])

    def kept_going(self, number):
        return all(self.trick(number, card) for card in self.rounds[number].deal.hands[self.seat])


CLAIMS = {
    "You came back from a dog's life with your # in round #!": Facts.came_back,
    "You won every trick in round #!": Facts.every,
    "You trumped the # with your # in round #!": Facts.trumped_ace,
    "You won # tricks in round #, more than anyone else!": Facts.most,
    "You won tricks in # rounds!": Facts.stayed,
    "You trumped with your # in round #, and won the trick!": Facts.trumped,
    "You won # tricks in round #!": Facts.count,
    "You won a trick with your # in round #!": Facts.took,
    "You won a trick in round #!": Facts.won_one,
    "Your # nearly won a trick in round #. Only the # beat it.": Facts.nearly,
    "You followed suit # times.": Facts.followed,
    "You kept going to your very last card in round #.": Facts.kept_going,
    "You were still in the game in round #.": Facts.was_in,
}


def meaning(word):
    return CARDS.get(word) or (NUMBERS.index(word) if word in NUMBERS else int(word))


def checked(text, rounds, seat):
    """The claim that the words make, once it is found true."""
    for claim, holds in CLAIMS.items():
        if found := re.fullmatch(re.escape(claim).replace(r"\#", r"(\S+)"), text):
            assert holds(Facts(rounds, seat), *map(meaning, found.groups())), (text, rounds, seat)
            return claim
    raise AssertionError(f"No rule checks {text!r}")


def test_praise_for_a_game_or_for_one_round_is_true_and_tells_of_a_trick_if_one_was_won(
    monkeypatch,
):
    # The words must be true whichever cards the coach likes, and asking it would take minutes.
    monkeypatch.setattr(_Played, "sound", property(lambda play: play.card.rank % 4 > 0))
    said = Counter()
    for game in games():
        whole = dict(enumerate(game.rounds, start=1))
        for rounds in (whole, *({number: at} for number, at in whole.items())):
            for seat in next(iter(rounds.values())).deal.seats:
                claim = checked(praise(list(rounds.values()), seat), rounds, seat)
                assert claim.endswith("!") == any(at.tricks_won[seat] for at in rounds.values())
                said[claim] += 1
    assert min(said[claim] for claim in CLAIMS) >= 5, said
