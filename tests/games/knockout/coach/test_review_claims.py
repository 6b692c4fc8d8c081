"""Every sentence of a review is read back, and checked against the cards."""

import re
from collections import Counter
from functools import cache
from itertools import permutations
from random import Random
from statistics import mean

from tests.strategy.brute import move_in
from tests.strategy.positions import after, lookalikes, played_out
from whist_core import KNOCK, Card, Game, Round, Rules
from whist_core.games.knockout.coach.better_move import plain_reason
from whist_core.games.knockout.coach.odds import forecasts, odds
from whist_core.strategy import hint, player
from whist_core.strategy.coach.moments import Moment
from whist_core.strategy.coach.review import review

steady = player("steady")

# Seat 0 follows every hint and wins nothing, though with open hands it had a sure trick.
TRICKS_LET_GO = [
    (["7H 9S 9D 6D", "KC JD AS 9C", "2C JC 8D 4D"], "9D JD 4D AS 2C 9S KC JC 6D 9C 8D 7H"),
    (["3D 3H 6C JS", "7C QS 10C 10D", "KD JD 2H AS"], "3D 10D KD JD 3H 10C AS JS QS 2H 6C 7C"),
]


def played_loosely(round_, choose, rng):
    while round_.to_act is not None:
        mine = round_.to_act == 0 and rng.random() < 0.7
        round_ = round_.play(choose(round_.view(0)) if mine else rng.choice(round_.legal_moves()))
    return round_


@cache
def short_rounds():
    """Rounds of two to four cards, small enough for plain minimax, each with its review."""
    rounds = [after(Round.from_hands(hands, "spades"), moves) for hands, moves in TRICKS_LET_GO]
    for seed in range(200):
        rng = Random(seed)
        size, players = rng.randint(2, 4), rng.randint(2, 4)
        hands = [rng.sample(hand, size) for hand in Game.new(players, seed).hands]
        dogs = [seat for seat in (0, 2) if seat < players and rng.random() < 0.15]
        hands = [hand[:1] if seat in dogs else hand for seat, hand in enumerate(hands)]
        start = Round.from_hands(hands, "spades", rng.randrange(players), dogs)
        rounds.append(played_loosely(start, steady, rng))
    return [(round_, review([round_], 0)) for round_ in rounds]


@cache
def whole_games():
    found = []
    for seed in range(3, 6):
        game = Game.new(3, seed, Rules(["shared", "none", "each"][seed % 3]))
        choose = player("random", seed)
        game = played_out(game, choose)
        found.append((game, review(game.rounds, 0)))
    return found


def moments():
    for round_, looked in short_rounds():
        for moment in looked.moments:
            yield round_, round_.history()[moment.step], moment


def played_and_better(round_, at, moment):
    return round_.moves[moment.step], hint(at.view(0)).move


class Facts:
    """A moment's claims, checked by playing cards and never by the coach's own reasoning."""

    def __init__(self, round_, moment):
        self.at, self.better = round_.history()[moment.step], moment.better
        self.played, self.hand = round_.moves[moment.step], self.at.hands[0]
        self.round = round_

    def ends(self, at):
        """Every winner that this trick could have."""
        if len(at.tricks) > len(self.at.tricks):
            return {at.tricks[-1].winner}
        return set().union(*(self.ends(at.play(move)) for move in at.legal_moves()))

    def sure(self, card):
        deals = [self.at, *lookalikes(self.at, 0, 6)]
        return card == self.better and all(self.ends(each.play(card)) == {0} for each in deals)

    def goes_ahead(self, move):
        best = self.at.view(0).best
        if move is KNOCK or not best:
            return move is not KNOCK
        return move.rank > best.rank if move.suit == best.suit else move.suit == self.at.trumps

    def cannot_win(self):
        return not any(map(self.goes_ahead, self.at.legal_moves()))

    def saves(self, card, word):
        trumps = self.at.trumps
        if word == "trump":
            return card == self.better and self.played.suit == trumps != card.suit
        is_cheaper = card.rank < self.played.rank and card.suit in (self.played.suit, *self.plain())
        return card == self.better and is_cheaper and self.played.name.startswith(word)

    def plain(self):
        return {card.suit for card in self.hand} - {self.at.trumps}

    def beaters(self, card):
        """How many unseen cards beat it."""
        trumps = self.at.trumps
        return sum(
            other.rank > card.rank if other.suit == card.suit else other.suit == trumps
            for other in self.at.view(0).unseen
        )

    def ranks(self, suit):
        return [card.rank for card in self.hand if card.suit == suit]

    def gains(self, move, what):
        seen = forecasts(self.at.view(0))
        had_no_hope = not next(e for e in odds(self.at.view(0)) if e.move == self.played).chance
        if what == "a trick":
            return move == self.better and (
                had_no_hope or seen[move].stay_in > seen[self.played].stay_in
            )
        return move == self.better and seen[move].share > seen[self.played].share

    def lost_to(self, card, other):
        plays, winner = self.round.tricks[len(self.at.tricks)]
        return card == self.played and winner != 0 and dict(plays)[winner] == other


C = r"the (\w+[♠♥♦♣])"
CLAIMS = {
    rf"{C} would have won, and saved your (\w+)": lambda f, c, w: f.sure(c) and f.saves(c, w),
    rf"{C} would have won this trick": lambda f, c: f.sure(c) and not f.goes_ahead(f.played),
    rf"{C} was sure to win this trick": Facts.sure,
    rf"{C} had a chance of winning this trick": lambda f, c: (
        f.goes_ahead(c) and not f.goes_ahead(f.played)
    ),
    rf"{C} was harder to beat": lambda f, c: f.goes_ahead(c) and f.beaters(c) < f.beaters(f.played),
    rf"you could not win this trick, and {C} would have saved your (\w+)": lambda f, c, w: (
        f.cannot_win() and f.saves(c, w)
    ),
    rf"playing {C} would have saved your (\w+) for later": Facts.saves,
    rf"with {C} gone, you could trump (\w+) later": lambda f, c, suit: (
        f.ranks(suit) == [c.rank] and suit != f.at.trumps and f.ranks(f.at.trumps)
    ),
    "knocking would have saved your card for a later trick": lambda f: f.better is KNOCK,
    "your card could not win this trick, and knocking would have saved it": lambda f: (
        f.better is KNOCK and f.cannot_win()
    ),
    r"calling (\w+) was better, as you had more \1 than (\w+)": lambda f, a, b: (
        (f.better, f.played) == (a, b) and len(f.ranks(a)) > len(f.ranks(b))
    ),
    rf"calling (\w+) was better, as {C} was higher than your (\w+)": lambda f, a, c, b: (
        (f.better, f.played) == (a, b) and c.rank == max(f.ranks(a)) > max(f.ranks(b))
    ),
    rf"{C} gave you a better chance of winning (a trick|the game)": Facts.gains,
    r"calling (\w+) gave you a better chance of winning (a trick|the game)": Facts.gains,
    rf"bad luck: {C} had a chance, but {C} won the trick": lambda f, c, other: (
        f.goes_ahead(c) and f.lost_to(c, other)
    ),
    rf"bad luck: even {C} could not beat {C}": lambda f, c, other: (
        not f.goes_ahead(c) and f.lost_to(c, other)
    ),
}


def claim_made(round_, moment):
    text = moment.text[0].lower() + moment.text[1:]
    for claim, holds in CLAIMS.items():
        if found := re.fullmatch(rf"{claim}\.", text):
            words = [move_in(f"the {w}") if w[-1] in "♠♥♦♣" else w for w in found.groups()]
            assert holds(Facts(round_, moment), *words), (moment, round_)
            return claim
    raise AssertionError(f"No rule checks {moment.text!r}")


def test_a_moment_is_one_short_true_sentence():
    said = Counter()
    for rounds, looked in reviews():
        for moment in looked.moments:
            assert len(moment.text) <= 90 and moment.text.count(".") == 1
            said[claim_made(rounds[moment.round], moment)] += 1
    assert sum(claim.startswith("bad luck") for claim in said) == 2 and len(said) > 8


def test_every_plain_reason_is_true_whichever_two_moves_it_compares():
    said, starts = Counter(), [round_ for round_, _ in short_rounds()]
    starts += [game.rounds[1] for game, _ in whole_games()]
    turns = [(each, step) for each in starts for step in range(len(each.moves))]
    for round_, step in turns:
        at = round_.history()[step]
        for played, better in permutations(at.legal_moves(), 2) if at.to_act == 0 else ():
            if reason := plain_reason(at.view(0), played, better):
                assert len(reason) < 90
                said[claim_made(at.play(played), Moment(0, step, better, f"{reason}."))] += 1
    assert said.keys() == {claim for claim in CLAIMS if not re.search("luck|gave you", claim)}


def test_a_slip_is_unstarred_and_unnamed_and_its_better_move_is_the_hint():
    for round_, at, moment in moments():
        played, better = played_and_better(round_, at, moment)
        starred = [each.move for each in odds(at.view(0)) if each.best]
        assert at.to_act == 0
        if moment.better:
            assert moment.better == better and better in starred and played not in starred
            assert not isinstance(played, Card) or played.label not in moment.text
        else:
            assert round_.tricks_won[0] == 0


def test_better_moves_win_more_tricks_when_the_hidden_cards_are_dealt_afresh():
    def tricks(at):
        return played_out(at, steady).tricks_won[0]

    def gain(deals, played, better):
        return mean(tricks(each.play(better)) - tricks(each.play(played)) for each in deals)

    gains = [
        gain(deals, *played_and_better(round_, at, moment))
        for round_, at, moment in moments()
        if moment.better and (deals := list(lookalikes(at, 0, 20)))
    ]
    assert len(gains) > 20 and mean(gains) > 0.1


def reviews():
    yield from (([round_], looked) for round_, looked in short_rounds())
    yield from ((game.rounds, looked) for game, looked in whole_games())


def test_a_summary_counts_what_was_chosen():
    said = Counter()
    for rounds, looked in reviews():
        turns = [
            (at, move)
            for round_ in rounds
            for at, move in zip(round_.history(), round_.moves, strict=False)
            if at.to_act == 0 and at.legal_moves()[1:]
        ]
        shown = any(moment.better for moment in looked.moments)
        assert ("no choices" in looked.summary) == (not turns)
        assert ("Well played" in looked.summary) == bool(turns and not shown)
        if well := re.search(r"well (\d+) times? out of (\d+)", looked.summary):
            stars = [e.best for at, move in turns for e in odds(at.view(0)) if e.move == move]
            assert (int(well[1]), int(well[2])) == (sum(stars), len(turns))
        if "unlucky" in looked.summary:
            assert not [round_ for round_ in rounds if 0 in round_.deal.seats][-1].tricks_won[0]
        said.update(re.findall("no choices|Well played|chose well|unlucky", looked.summary))
    assert len(said) == 4


def test_moments_are_few_and_in_order_and_never_leave_out_the_fatal_round():
    knock_outs = 0
    for game, looked in whole_games():
        places = [(moment.round, moment.step) for moment in looked.moments]
        assert len(places) <= 3 and places == sorted(set(places))
        for number, outcome in enumerate(game.outcomes):
            if 0 in outcome.knocked_out:
                assert number in dict(places)
                knock_outs += 1
    assert knock_outs >= 2


def test_a_winner_who_once_needed_a_dogs_life_is_not_called_unlucky():
    lost = after(Round.from_hands(["AH AC", "2S 3S"], "spades"), "AH 2S 3S AC")
    won = after(Round.from_hands(["AS", "2S"], "spades"), "AS 2S")
    assert "unlucky" in review([lost], 0).summary
    assert "unlucky" not in review([lost, won], 0).summary
