"""Each trial counts what its words say. Here the games are judged again from the cards played."""

from collections import Counter
from functools import cache

import pytest

from tests.games.knockout.chances import long_run_games
from tests.strategy.positions import played_out
from whist_core import Card, Game, Round, Rules, Suit
from whist_core.games.knockout.chances import trials
from whist_core.games.knockout.chances.long_runs import long_run
from whist_core.games.knockout.chances.strategy_charts import EVIDENCE
from whist_core.strategy.players.steady import steady

SEEDS = range(40)


@cache
def game_of(players, seed, rule="shared"):
    return played_out(Game.new(players, seed, Rules(rule)))


def taker(plays, trumps):
    cards = [(seat, card) for seat, card in plays if isinstance(card, Card)]
    suit = trumps if any(card.suit == trumps for _, card in cards) else cards[0][1].suit
    return max((card.rank, seat) for seat, card in cards if card.suit == suit)[1]


def takers(round_):
    return [taker(trick.plays, round_.trumps) for trick in round_.tricks]


def champion(game):
    (seat,) = set(takers(game.rounds[-1]))
    return seat


@pytest.mark.parametrize("players", [3, 6])
def test_no_trick_a_dogs_return_and_the_winning_seat(players):
    for seed in SEEDS[:20]:
        game, you, setting = game_of(players, seed), seed % players, str(players)
        assert dict(trials.no_trick(setting, seed)) == {
            "no trick": you not in takers(game.rounds[0])
        }
        as_dog = [you in takers(round_) for round_ in game.rounds if you in round_.dogs]
        assert [back for _, back in trials.dog_returns(setting, seed)] == as_dog
        won = [seat for seat, won in trials.seat_wins(setting, seed) if won]
        assert won == [trials.PLACES[champion(game)]]


def test_you_reach_round_4_or_win_sooner_unless_you_are_knocked_out_before_it():
    early_wins = 0
    for seed in SEEDS:
        for rule, lasted in trials.house_rule("lasting", seed):
            game, you = game_of(4, seed, rule), seed % 4
            assert lasted == all(you not in outcome.knocked_out for outcome in game.outcomes[:3])
            early_wins += len(game.rounds) < 4 and champion(game) == you
    assert early_wins


def test_a_former_dog_wins_and_the_first_seat_wins():
    for seed in SEEDS:
        for rule, happened in trials.house_rule("dog", seed):
            game = game_of(4, seed, rule)
            assert happened == any(champion(game) not in takers(round_) for round_ in game.rounds)
        for rule, happened in trials.house_rule("leader", seed):
            game = game_of(4, seed, rule)
            assert happened == (champion(game) == game.rounds[0].tricks[0].plays[0].seat == 0)


def test_wins_by_rank_and_by_turn_to_play():
    for seed in SEEDS:
        first, by_rank, by_turn = game_of(4, seed).rounds[0], Counter(), Counter()
        for trick, winner in zip(first.tricks, takers(first), strict=True):
            for turn, (seat, card) in enumerate(trick.plays):
                if seat == winner:
                    by_rank[f"{'trump' if card.suit == first.trumps else 'plain'} {card.rank}"] += 1
                    by_turn[f"wins {trials.PLACES[turn]}"] += 1
                elif taker(trick.plays[: turn + 1], first.trumps) == seat:
                    by_turn[f"beaten {trials.PLACES[turn]}"] += 1
        assert Counter(what for what, hit in long_run_games.ranks("4", seed) if hit) == by_rank
        assert Counter(what for what, hit in long_run_games.places("4", seed) if hit) == by_turn


def saving(view):
    if view.trick:
        return steady(view)
    return max(view.hand, key=lambda card: (card.suit != view.trumps, card))


def test_saved_trumps_are_used_less_at_the_end_because_they_are_led_not_because_they_are_gone():
    led, held, trumped, counted = Counter(), Counter(), Counter(), Counter()
    for seed in range(200):
        round_ = played_out(Game.new(4, seed).round, saving)
        for number, trick in enumerate(round_.tricks, start=1):
            lead, *rest = (card.suit == round_.trumps for _, card in trick.plays)
            led[number] += lead
            held[number] += lead or any(rest)
            trumped[f"save {number}"] += (
                dict(trick.plays)[trick.winner].suit != trick.plays[0][1].suit
            )
        counted.update(
            what for what, hit in long_run_games.trumping("4", seed) if hit and "save" in what
        )
    assert counted == trumped
    assert led[7] - led[5] > trumped["save 5"] - trumped["save 7"] > 0
    assert held[7] >= held[5]
    assert "the saved trumps have to be led" in EVIDENCE["trumping"]().finding


def test_lots_of_small_trumps_do_better_than_one_big_one():
    more = []
    for seed in range(4000):
        hands = [hand[1:] if seed % 2 else hand[:-1] for hand in Game.new(4, seed).hands]
        ranks = {suit: [card.rank for card in hands[0] if card.suit == suit] for suit in Suit}
        small = [suit for suit in Suit if len(ranks[suit]) >= 3 and max(ranks[suit]) <= 10]
        big = [suit for suit in Suit if ranks[suit] in ([13], [14])]
        if small and big:
            won = [
                takers(played_out(Round.from_hands(hands, trumps, leader=seed % 4))).count(0)
                for trumps in (small[0], big[0])
            ]
            more.append(won[0] - won[1])
    assert sum(each > 0 for each in more) > 2 * sum(each < 0 for each in more) > 0


def test_each_tips_answer_is_the_guess_that_did_best_and_its_figures_are_the_counts():
    def percent(trial, *events):
        return sum(100 * long_run(trial)[event].rate for event in events)

    scores = {
        "calling": [percent("calls", way) for way in ("highest", "most", "fewest")],
        "ranks": [percent("ranks", card) for card in ("trump 2", "plain 9", "plain 13")],
        "trumping": [percent("trumping", *(f"save {n}" for n in ns)) for ns in ("123", "456")],
        "playing-last": [percent("places", f"wins {p}") for p in ("1st", "2nd", "4th")],
    }
    for tip, score in scores.items():
        assert EVIDENCE[tip]().answer == score.index(max(score))
    two, nine, king = map(round, scores["ranks"])
    assert (
        f"suit wins {king} times. The two of trumps wins {two}, and the nine only {nine}."
        in EVIDENCE["ranks"]().finding
    )
    assert (
        f"beaten {100 - round(scores['playing-last'][0])} times"
        in EVIDENCE["playing-last"]().finding
    )
