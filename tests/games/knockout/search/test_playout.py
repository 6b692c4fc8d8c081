from random import Random

from tests.strategy.positions import hands_in, play_game, random_position
from whist_core import KNOCK, Card, Game
from whist_core.games.knockout.rules.round import suppose
from whist_core.games.knockout.search.playout import Policy, play_lanes
from whist_core.games.knockout.search.playout_policies import or_knock, steady_policy
from whist_core.strategy.players.steady import steady
from whist_core.strategy.search.certainties import still_to_play, winners
from whist_core.strategy.search.parallel_deals import PLACE
from whist_core.strategy.search.redeal import redeal

LANES = 8
EVERY = (1 << LANES) - 1


def winners_in(tricks, lane):
    return [seat for trick in tricks for seat, lanes in enumerate(trick) if lanes >> lane & 1]


def may_knock(view, seat, trick):
    return seat in view.dogs and len(view.tricks) + trick + 1 < view.size


def by_policy(view, policy):
    cards = [move for move in view.legal_moves() if isinstance(move, Card)]
    win = policy.win if still_to_play(view) else policy.win_last
    tries = [(win, winners(view)), (policy.lose, cards)] if view.best else [(policy.lead, cards)]
    for order, among in tries:
        if found := [card for card in among if PLACE[card] in order]:
            return min(found, key=lambda card: order.index(PLACE[card]))
    return KNOCK


def test_every_lane_ends_as_round_does_whatever_the_policies():
    for seed in range(200):
        rng, position = Random(seed), random_position(seed)
        view = position.view(position.to_act)

        def policy(seat, trick, rng=rng, view=view):
            least = 20 if may_knock(view, seat, trick) else 52
            lead, lose = (rng.sample(range(52), rng.randint(least, 52)) for _ in range(2))
            win, win_last = (rng.sample(range(52), 30) for _ in range(2))
            # Whether a dog is still to play varies by lane, so the loop takes it that one is.
            return Policy(lead, win, win if view.dogs else win_last, lose)

        policies = [
            [
                [(0x0F, policy(seat, t)), (0xF0, policy(seat, t))]
                for seat in range(len(view.hand_sizes))
            ]
            for t in range(view.size - len(view.tricks))
        ]
        held = redeal(view, EVERY, rng)
        tricks = play_lanes(view, view.trumps, held, policies)
        for lane in (0, 3, 7):
            round_ = suppose(view, hands_in(held, lane))
            while (seat := round_.to_act) is not None:
                _, chosen = policies[len(round_.tricks) - len(view.tricks)][seat][lane // 4]
                round_ = round_.play(by_policy(round_.view(seat), chosen))
            expected = [trick.winner for trick in round_.tricks[len(view.tricks) :]]
            assert winners_in(tricks, lane) == expected, seed


def test_the_steady_policy_is_the_steady_player_from_the_call_on():
    rounds = [round_ for seed in range(12) for round_ in play_game([steady] * 5, seed).rounds]
    assert any(round_.dogs for round_ in rounds)
    for round_ in rounds:
        start = round_.history()[0]
        view, policy = start.view(start.to_act), steady_policy(round_.trumps)
        held = [[int(card in hand) for card in PLACE] for hand in start.hands]
        policies = [
            [[(1, or_knock(policy) if may_knock(view, seat, t) else policy)] for seat in range(5)]
            for t in range(view.size)
        ]
        tricks = play_lanes(view, round_.trumps, held, policies)
        assert winners_in(tricks, 0) == [trick.winner for trick in round_.tricks]


def test_playing_out_leaves_the_deals_as_they_were():
    view = Game.new(4, 1).view(0)
    held = redeal(view, EVERY, Random(1))
    before = [list(hand) for hand in held]
    play_lanes(view, view.trumps, held, [[[(EVERY, steady_policy(view.trumps))]] * 4] * 7)
    assert held == before
