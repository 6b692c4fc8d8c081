"""A hint follows the lesson or says why not, and each reason is read back against the cards."""

import re
from collections import Counter
from functools import cache
from itertools import permutations

from tests.games.two_sided.examples import each_game, first_rounds, in_play, second_stage
from tests.games.two_sided.test_hints import NUMBERS, Facts
from whist_core import ClassicWhist, GermanWhist
from whist_core.games.two_sided.better_card import merits
from whist_core.games.two_sided.hints import NOISE_WITH_A_STOCK, SEED
from whist_core.games.two_sided.players import SidedPlayers
from whist_core.rules.cards import RANK_NAMES
from whist_core.strategy import hint, player, solve
from whist_core.strategy.search.certainties import lowest_twin


@cache
def hinted(kind):
    """Leaves out German Whist's dearest solves."""
    rounds = list(first_rounds(kind, [1]))
    quick = (at for at in rounds if kind is ClassicWhist or at.stock or len(at.hands[0]) < 9)
    return [(at, hint(at.view(at.to_act))) for at in quick]


@each_game
def test_a_hint_is_as_good_as_the_experts_card_while_cards_are_hidden(kind):
    for at, told in hinted(kind)[::5]:
        view = at.view(at.to_act)
        if kind is ClassicWhist:
            assert told.move == player("expert", SEED)(view)
        elif at.stock:
            tricks = SidedPlayers.of("german").worths(view, SEED)
            assert tricks[player("expert", SEED)(view)] - tricks[told.move] < NOISE_WITH_A_STOCK


@each_game
def test_a_hint_keeps_to_the_lesson_or_says_that_it_does_not(kind):
    exceptions = 0
    for at, told in hinted(kind):
        view = at.view(at.to_act)
        taught, maxim = SidedPlayers.of(at.game).advice(view)
        if lowest_twin(view, told.move) == lowest_twin(view, taught):
            assert not told.reason.startswith("Usually")
        elif told.kind == "exception":
            assert re.fullmatch(rf"Usually .+, but play the {told.move.label}: .+\.", told.reason)
            assert taught.label not in told.reason and len(told.reason) <= 135
            exceptions += 1
        else:
            assert told.kind == maxim or told.move.rank == taught.rank
    assert exceptions > 1


def test_with_every_card_counted_a_hint_is_a_best_card_and_the_lessons_if_that_is_one():
    counted = 0
    for seed in range(8):
        at = second_stage(seed).round
        while at.to_act is not None:
            view = at.view(at.to_act)
            taught = player("steady")(view)
            if len(at.hands[at.to_act]) < 8:
                tricks, told = solve(at, {at.to_act}), hint(view)
                assert tricks[told.move] == max(tricks.values())
                if more := tricks[told.move] - tricks[taught]:
                    assert f"it makes {NUMBERS[more]} more trick" in told.reason
                    counted += 1
                else:
                    assert told.move == lowest_twin(view, taught)
            at = at.play(taught)
    assert counted


def test_winning_dearly_is_an_exception_with_its_reason():
    view = in_play("german", "8D", "AD 2D", "spades", stock="QH").round.view(0)
    low, ace = sorted(view.hand)
    assert next(merits(view, low, ace)) == "it keeps your ace for the tricks that count"
    assert next(merits(view, ace, low)) == "it wins the face-up Q♥"


def price(f):
    return f.card.suit == f.trumps, f.card.rank


def above(f, card=None):
    card = card or f.card
    return [c for c in f.others if c.suit == card.suit and c > card]


def is_void(f, turns, suit):
    return all(card.suit != suit for card in f.round.hands[(f.seat + turns) % len(f.round.hands)])


def out_of_sight(f):
    """Those that beat the card, of the cards that another player has or might have."""
    cards = [*f.others, *f.round.stock[1:]]
    if f.card.suit == f.trumps:
        return sum(c.suit == f.trumps and c > f.card for c in cards)
    return sum(c.suit == f.trumps or (c.suit == f.card.suit and c > f.card) for c in cards)


def may_be_beaten(f):
    return any(c.suit == max(f.suit).suit and c > max(f.suit) for c in (*f.others, *f.round.stock))


def partner_led(f):
    leads = [plays[0] for plays, _ in f.round.tricks]
    return {card.suit for seat, card in leads if seat == (f.seat + 2) % 4}


CLAIMS = {
    "it wins the face-up": lambda f, o: f.prize in f.after.hands[f.seat] and not o.beats(),
    "too good to spend": lambda f, o: f.prize and o.card.suit == f.trumps != f.card.suit,
    "tricks that count": lambda f, o: f.prize and price(f) < price(o),
    "take the hidden card": lambda f, o: f.round.stock[1] in f.after.hands[f.seat] and o.beats(),
    "so you may win": lambda f, o: f.prize and out_of_sight(f) < out_of_sight(o),
    "so try to draw": lambda f, o: f.card.suit == f.trumps and len(f.suit) > 3,
    "cannot beat it": lambda f, o: f.can_be_kept(f.after),
    "your partner has no": lambda f, o: is_void(f, 2, f.card.suit),
    "the other side may trump": lambda f, o: any(is_void(f, n, o.card.suit) for n in (1, -1)),
    "it is the top": lambda f, o: not above(f) and above(o) and f.card.suit != f.trumps,
    "in a run of high": lambda f, o: f.is_top and sorted(f.suit)[-2].rank >= 10 <= f.card.rank,
    "your partner has led": lambda f, o: f.card.suit in partner_led(f),
    "it is your only": lambda f, o: f.suit == [f.card] and f.held(f.trumps) and not f.prize,
    "is safer if": lambda f, o: f.place == 1 and may_be_beaten(o),
    "it may draw": lambda f, o: f.place == 1 and f.card.suit == f.trumps != o.card.suit,
    "you have more": lambda f, o: len(f.suit) > len(o.suit),
    "the next player has no": lambda f, o: is_void(f, 1, f.led),
    "too, and keeps": lambda f, o: f.beats() and price(f) < price(o),
    "choose the next lead": lambda f, o: f.beats() and f.can_be_kept(f.after),
    "makes sure of": lambda f, o: f.can_be_kept(f.after),
    "it trumps this": lambda f, o: f.card.suit == f.trumps != f.led and f.beats(),
    "only a trump can": lambda f, o: f.beats() and not above(f) and f.card.suit != f.trumps,
    "it covers": lambda f, o: f.place == 2 and f.beats() and f.ahead()[1].rank >= 10,
    "for the next player": lambda f, o: f.beats() and (not o.beats() or price(f) > price(o)),
    "keeps a guard": lambda f, o: o.card < max(o.suit) and may_be_beaten(o),
    "for later": lambda f, o: price(f) < price(o),
    "which are longer": lambda f, o: len(f.suit) < len(o.suit),
}


def test_every_reason_to_prefer_a_card_is_true_of_the_cards():
    met = Counter()
    void_ahead = in_play("classic", "AH 3H 4D 2H 5H", "KH 7H 3C", "spades", leader="Hare").round
    for at in (*first_rounds(ClassicWhist, range(8)), *first_rounds(GermanWhist, [0]), void_ahead):
        view = at.view(at.to_act)
        pairs = list(permutations(at.legal_moves(), 2))
        for card, other in pairs[:: 1 + len(pairs) // 12]:
            facts = Facts(at, card), Facts(at, other)
            for text in merits(view, card, other):
                claim = next(each for each in CLAIMS if each in text)
                assert CLAIMS[claim](*facts), (text, card, other, at)
                named = set(re.findall(r"\w+[♠♥♦♣]", text))
                assert named <= {each.label for each in (view.best, view.turned) if each}
                if kept := re.search(r"your (\w+)( is too| for |$)", text):
                    assert kept[1] in (RANK_NAMES[other.rank], "trump" * (other.suit == at.trumps))
                met[claim] += 1
    assert met.keys() == CLAIMS.keys()


def test_a_player_who_breaks_the_long_suit_maxim_leads_its_strongest_card():
    view = ClassicWhist.new(seed=1).view(0)
    card, maxim = SidedPlayers.of("classic").advice(view, breaking="long-suit")
    assert maxim == "long-suit"
    assert card == max(view.hand, key=lambda card: (card.suit is view.trumps, card.rank))
