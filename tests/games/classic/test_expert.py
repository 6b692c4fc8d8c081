"""Classic Whist's expert: what it infers, what its network knows, and how it ends a deal."""

import json
from collections import Counter
from random import Random

import pytest

from tests.games.two_sided.examples import first_rounds, in_play, lying_otherwise, played_out
from tests.peers import peer
from whist_core import PACK, ClassicWhist
from whist_core.games.classic import ending, network
from whist_core.games.classic.features import Features
from whist_core.games.classic.whereabouts import Whereabouts
from whist_core.rules.notation import parse_hand
from whist_core.strategy import player, solve
from whist_core.strategy.players.computer import Players
from whist_core.strategy.search.card_sets import BIT, packed
from whist_core.strategy.search.certainties import distinct
from whist_core.strategy.search.forced_tricks import ForcedTricks

PLAYERS = Players.of("classic")
expert, steady = player("expert", 1), player("steady")


def steady_positions(seed):
    round_ = ClassicWhist.new(seed=seed).round
    while round_.to_act is not None:
        yield round_
        round_ = round_.play(steady(round_.view(round_.to_act)))


def short_deal(seed, cards):
    rng = Random(seed)
    return played_out(ClassicWhist.kind.dealt(rng.sample(PACK, 52), seed % 4, cards), rng)[:-1]


def test_the_hidden_cards_do_not_change_what_any_card_is_worth():
    moved = 0
    for round_ in list(steady_positions(5))[::5]:
        seat = round_.to_act
        other = lying_otherwise(round_, seat, Random(1))
        moved += other.hands != round_.hands
        worths = PLAYERS.worths(round_.view(seat), 1)
        assert worths == PLAYERS.worths(other.view(seat), 1)
        assert list(worths) == distinct(round_.view(seat))
    assert moved >= 6


def test_six_trumps_and_ace_king_nine_five_do_not_lead_the_five():
    hand = "QS 10S 8S 6S 4S 2S AD KD 9D 5D 7H 3H 8C"
    worths = PLAYERS.worths(in_play("classic", "", hand, "spades").round.view(0), 1)
    king, five = parse_hand("KD 5D")
    assert worths[five] < worths[king] - 0.3


@pytest.mark.parametrize(
    ("plays", "hand", "card"),
    [
        ("6H 10H JH", "AH QH 3H 9S 5S 2S KD 8D 4D 10C 7C 4C 2C", "QH"),
        ("6H AH JH", "KH 9H 3H 9S 5S 2S KD 8D 4D 10C 7C 4C 2C", "3H"),
        ("6H 10H AH", "QS 9S 5S 2S KD 9D 8D 4D 2D 10C 7C 4C 2C", "2S"),
        ("9H 2H JH", "AH 10H 7H 5H 3H", "AH"),
    ],
)
def test_last_to_play_it_wins_cheaply_and_leaves_a_partners_trick_alone(plays, hand, card):
    assert str(expert(in_play("classic", plays, hand, "spades").round.view(0))) == card


def test_each_network_has_a_weight_for_every_feature():
    stored = json.loads(network.WEIGHTS.read_bytes())
    for name, round_ in zip(("leading", "following"), steady_positions(1), strict=False):
        view = round_.view(round_.to_act)
        card = view.legal_moves()[0]
        row = Features(view, Whereabouts(view), card).of(card)
        assert {len(unit) for unit in stored[name][0]} == {len(row) + 1}


def test_every_redeal_fits_all_that_the_seat_knows_in_whole_deals_and_short():
    for round_ in [*first_rounds(ClassicWhist, range(4)), *short_deal(1, 5), *short_deal(2, 9)]:
        view = round_.view(round_.to_act)
        where = Whereabouts(view)
        hands = where.redeal(Random(1))
        assert sum(hands).bit_count() == sum(view.hand_sizes) - len(view.hand)
        for seat, hand in zip(where.others, hands, strict=True):
            cards = {card for card in PACK if BIT[card] & hand}
            assert len(cards) == view.hand_sizes[seat]
            assert {*view.known[seat]} <= cards <= {*view.may_hold(seat)}


def test_a_last_player_who_let_a_trick_go_is_seldom_dealt_a_card_that_would_have_won_it():
    hand = "9S 5S 2S KD 8D 4D 10C 7C 4C 2C 3H 4H"
    view = in_play("classic", "10H 2H 6H 7H", hand, "spades", "You").round.view(0)
    left, partner, right = Whereabouts(view).expected(packed(parse_hand("AH")))
    assert right < 0.15 < min(left, partner)


def test_the_chances_of_holding_a_card_come_true_in_steady_play():
    said, held = Counter(), Counter()
    for round_ in (at for seed in range(30) for at in list(steady_positions(seed))[8:40:7]):
        view = round_.view(round_.to_act)
        where = Whereabouts(view)
        for card in view.unseen:
            for seat, chance in zip(where.others, where.expected(BIT[card]), strict=True):
                said[int(chance * 4.99)] += chance
                held[int(chance * 4.99)] += card in round_.hands[seat]
    assert [held[fifth] for fifth in (1, 2)] == pytest.approx([said[1], said[2]], 0.15)
    # At the extremes they are cautious, since people play less predictably than steady.
    assert held[0] < said[0]
    assert held[3] > said[3]


def test_shown_the_true_deal_the_ending_overrules_the_network_with_the_solvers_card(monkeypatch):
    mattered = 0
    for round_ in (at for seed in range(8) for at in short_deal(seed, 4)[:8]):
        view, exact = round_.view(round_.to_act), solve(round_, round_.side(round_.to_act))
        where = Whereabouts(view)
        true = [packed(round_.hands[seat]) for seat in where.others]
        monkeypatch.setattr(where, "redeal", lambda rng, true=true: true)
        misleading = {card: -exact[card] / 10 for card in distinct(view)}
        worths = ending.refined(view, where, misleading, Random(1))
        assert exact[max(worths, key=worths.get)] == max(exact.values())
        mattered += len(set(exact.values())) > 1
    assert mattered > 5


def test_an_ending_stops_at_its_limit_on_positions(monkeypatch):
    met, real = [], ForcedTricks._trick

    def counted(self, leader, held, shape, left, need):
        met[-1] += 0 < need <= left
        return real(self, leader, held, shape, left, need)

    monkeypatch.setattr(ForcedTricks, "_trick", counted)
    for seed in range(3):
        met.append(0)
        round_ = short_deal(seed, ending.ENDING_CARDS)[0]
        expert(round_.view(round_.to_act))
    assert max(met) == ending.MOST_POSITIONS + 1


@pytest.fixture
def dds():
    peer("endplay")
    from tests.benchmarks import dds_peer

    return dds_peer


def test_dds_agrees_with_our_solver_and_accounts_for_every_trick(dds):
    for seed in range(6):
        positions = short_deal(seed, 5)
        for round_ in positions[:8]:
            assert dds.dds_values(round_) == solve(round_, round_.side(round_.to_act))
        first, end = positions[0], positions[-1].play(positions[-1].legal_moves()[0])
        side, due = first.to_act % 2, max(dds.dds_values(first).values())
        gifts = dds.given_away(end, 1 - side) - dds.given_away(end, side)
        assert end.side_tricks[side] == due + gifts


@pytest.mark.long
def test_judged_by_dds_the_network_gives_away_less_than_steady(dds):
    lost = Counter()
    for round_ in (at for seed in range(150) for at in list(steady_positions(seed))[12:24]):
        view, values = round_.view(round_.to_act), dds.dds_values(round_)
        for one in (expert, steady):
            lost[one] += max(values.values()) - values[one(view)]
    assert lost[expert] < 0.85 * lost[steady]
