"""Hints and computer players in Classic and German Whist."""

import re
from collections import Counter
from random import Random

import pytest

from tests.games.two_sided.examples import each_game, first_rounds, in_play, lying_otherwise
from whist_core import ClassicWhist, GermanWhist
from whist_core.strategy import hint, player
from whist_core.strategy.players import computer
from whist_core.strategy.players.computer import Players


@each_game
def test_hints_and_players_give_the_same_answer_however_the_hidden_cards_lie(kind):
    moved = 0
    for round_ in list(first_rounds(kind, [4]))[::6]:
        seat, answers = round_.to_act, []
        other = lying_otherwise(round_, seat, Random(1))
        moved += other.hands != round_.hands
        for view in (round_.view(seat), other.view(seat)):
            computer._cached_hint.cache_clear()
            answers.append(
                [hint(view), *(player(n, 1)(view) for n in ("random", "steady", "expert"))]
            )
        assert answers[0] == answers[1]
        assert {answers[0][0].move, *answers[0][1:]} <= set(round_.legal_moves())
    assert moved >= 4


class Facts:
    """A card in a position, weighed with every hand open and none of the coach's helpers."""

    def __init__(self, round_, card):
        self.round, self.card, self.seat = round_, card, round_.to_act
        self.hand, self.trumps = round_.hands[self.seat], round_.trumps
        self.suit = [other for other in self.hand if other.suit == card.suit]
        self.place, self.after = len(round_.trick) + 1, round_.play(card)
        self.others = [c for s, hand in enumerate(round_.hands) if s != self.seat for c in hand]
        self.prize = round_.stock[0] if round_.stock else None
        self.good = self.prize and (self.prize.suit == self.trumps or self.prize.rank > 11)

    def ahead(self, *more):
        plays = [*self.round.trick, *((self.seat, card) for card in more)]
        order = {plays[0][1].suit: 1, self.trumps: 2}
        return max(plays, key=lambda play: (order.get(play[1].suit, 0), play[1].rank))

    def beats(self, card=None):
        return self.ahead(card or self.card)[0] == self.seat

    def can_be_kept(self, at):
        """Whether the side takes the trick, whatever the others play."""
        if len(at.tricks) > len(self.round.tricks):
            return at.tricks[-1].winner % 2 == self.seat % 2
        return all(self.can_be_kept(at.play(card)) for card in at.legal_moves())

    def held(self, suit):
        return sum(card.suit == suit for card in self.hand)

    @property
    def led(self):
        return self.round.trick[0].move.suit

    @property
    def all_beat(self):
        return all(map(self.beats, self.round.legal_moves()))

    @property
    def is_cheapest(self):
        costs = {card: (card.suit == self.trumps, card.rank) for card in self.round.legal_moves()}
        return costs[self.card] == min(costs.values())

    @property
    def is_top(self):
        between = (card for card in self.others if self.card < card < max(self.suit))
        return not any(card.suit == self.card.suit for card in between)

    @property
    def partner_is_ahead(self):
        return self.ahead()[0] == (self.seat + 2) % 4

    @property
    def guards_partner(self):
        """Whether it beats the partner's card, and so could a card of somebody else's."""
        threatened = any(map(self.beats, self.others))
        return self.place == 3 and self.partner_is_ahead and self.beats() and threatened

    @property
    def partners_first_lead(self):
        leads = [plays[0] for plays, _ in self.round.tricks]
        return next(card.suit for seat, card in leads if seat == (self.seat + 2) % 4)


CLAIMS = {
    "is your last card": lambda f: len(f.hand) == 1,
    "is your only": lambda f: f.place > 1 and f.suit == [f.card] == list(f.round.legal_moves()),
    "worth having. Play": lambda f: f.good and f.card and f.prize in f.after.hands[f.seat],
    "worth having. Lead": lambda f: f.good and f.place == 1,
    "or queen. Lose": lambda f: not f.good and f.round.stock[1] in f.after.hands[f.seat],
    "you will miss least": lambda f: not f.good and f.place == 1 and f.is_cheapest,
    "or queen. Lead": lambda f: f.prize and not f.good and f.place == 1,
    "you cannot lose this trick": lambda f: not f.good and f.all_beat and f.is_cheapest,
    "all your choices beat it": lambda f: f.partner_is_ahead and f.all_beat and f.is_cheapest,
    "might beat it. Third hand high": lambda f: f.guards_partner and f.is_top,
    "might beat it. Trump": lambda f: f.guards_partner and f.card.suit == f.trumps != f.led,
    "might beat it. Play": lambda f: f.guards_partner and f.card.suit == f.led,
    "would usually play low": lambda f: f.partner_is_ahead and f.beats() and not f.is_cheapest,
    "partner is winning": lambda f: f.partner_is_ahead and not f.beats(),
    "usually plays low. This time": lambda f: f.place == 2 and f.card > min(f.suit),
    "You cannot beat": lambda f: not any(map(f.beats, f.round.legal_moves())),
    "You play last": lambda f: f.place == len(f.round.hands) and f.beats(),
    "sure to be yours": lambda f: f.can_be_kept(f.after),
    "so you may trump": lambda f: not f.held(f.round.trick[0].move.suit) and f.beats(),
    "Third hand high": lambda f: f.place == 3 and f.is_top,
    "Second hand low": lambda f: f.place == 2 < len(f.round.hands) and f.card == min(f.suit),
    "to try to draw": lambda f: f.place == 1 and f.card.suit == f.trumps,
    "only a trump can beat": lambda f: (
        f.card.suit != f.trumps and not any(c.suit == f.card.suit and c > f.card for c in f.others)
    ),
    "Your partner led": lambda f: f.place == 1 and f.partners_first_lead == f.card.suit,
    "no suit longer": lambda f: all(
        f.held(c.suit) <= len(f.suit) for c in f.hand if c.suit != f.trumps
    ),
    "Then you may trump": lambda f: f.suit == [f.card] and f.held(f.trumps) and not f.prize,
    "for a later trick": lambda f: f.place == 1 and len(f.hand) > 1,
    " beats the ": lambda f: f.place > 1 and f.beats(),
    "when the coach tries them": lambda f: len(f.round.legal_moves()) > 1,
}
NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "8",
    "9",
    "10",
    "11",
    "12",
    "13",
]


def test_every_reason_for_every_card_is_true_of_the_cards():
    met = Counter()
    no_low_card = in_play("german", "", "AS KH QD", "spades", stock="4C").round
    played = (first_rounds(kind, range(14)) for kind in (ClassicWhist, GermanWhist))
    for rounds in (*played, [no_low_card]):
        for round_ in rounds:
            view = round_.view(round_.to_act)
            for card in round_.legal_moves():
                text = Players.of(view.game).explain(view, card).reason
                facts, claim = Facts(round_, card), next(c for c in CLAIMS if c in text)
                assert CLAIMS[claim](facts), text
                assert card.label in text
                in_sight = {*view.hand, view.best, view.turned} - {None}
                assert set(re.findall(r"\w+[♠♥♦♣]", text)) <= {c.label for c in in_sight}
                if count := re.match(r"You have (\w+) trumps", text):
                    assert NUMBERS.index(count[1]) == len(facts.suit)
                met[claim] += 1
    assert met.keys() == CLAIMS.keys()


@pytest.mark.parametrize(
    ("game", "plays", "hand", "around", "card"),
    [
        ("classic", "5C AC JC", "3S 9H 4D", {}, "4D"),
        ("classic", "7D KD 9D", "AD 4D", {}, "4D"),
        ("classic", "6H 10H QH", "AH KH 3H", {}, "KH"),
        ("classic", "6D", "KD 9D 3D", {}, "3D"),
        ("classic", "4C 7C", "KC QC 9C 2C", {}, "QC"),
        ("classic", "", "AS KH 9H 5H 3H AD", {}, "3H"),
        ("classic", "5D 8D AD 3D", "8H 6H 2H 9D", {"leader": "Owl"}, "9D"),
        ("classic", "", "AS 9S 6S 4S 2S KH QH JH 9H 8H 7H", {}, "AS"),
        ("german", "8D", "KD 10D 2D", {"stock": "2S"}, "10D"),
        ("german", "8D", "KD 10D 2D", {"stock": "JH"}, "2D"),
        ("german", "", "AS KD 10D 2C", {"stock": "AH"}, "KD"),
        ("german", "", "AS 9C 7C 2C KD", {}, "2C"),
    ],
)
def test_steady_plays_as_its_lesson_teaches(game, plays, hand, around, card):
    view = in_play(game, plays, hand, "spades", **around).round.view(0)
    assert str(player("steady")(view)) == card


def test_steady_remembers_a_card_that_it_saw_taken():
    def lead(taken):
        at = in_play("german", "9C 2C 3C 8C", "KH KD 4C", "spades", "Fox", f"{taken} 4C 2H 5C QS")
        return str(player("steady")(at.round.view(0)))

    assert (lead("AH"), lead("AD")) == ("KD", "KH")
