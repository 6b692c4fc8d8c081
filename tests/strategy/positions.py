"""Random positions with dogs, empty seats, half-played tricks and sometimes no trumps."""

from dataclasses import replace
from random import Random

from whist_core import PACK, Game, Round, Suit
from whist_core.strategy import player
from whist_core.strategy.players.computer import Players
from whist_core.strategy.players.steady import steady
from whist_core.strategy.players.tournament import play_out


def random_position(seed, most_cards=7, most_seats=7):
    """A short pack makes for long suits, and so for more fights over rank."""
    rng = Random(seed)
    seats, size = rng.randint(2, most_seats), rng.randint(1, most_cards)
    roles = ["full", rng.choice(["full", "full", "dog"])]
    roles += rng.choices(["full", "dog", "out"], [5, 2, 1], k=seats - 2)
    rng.shuffle(roles)
    sizes = [{"full": size, "dog": 1, "out": 0}[role] for role in roles]
    pack = rng.sample(PACK[: rng.randint(sum(sizes), len(PACK))], sum(sizes))
    round_ = Round.from_hands(
        [[pack.pop() for _ in range(held)] for held in sizes],
        trumps=rng.choice([*Suit, Suit.SPADES, None]),
        leader=rng.choice([seat for seat, held in enumerate(sizes) if held]),
        dogs=[seat for seat, role in enumerate(roles) if role == "dog"],
    )
    for _ in range(int(rng.random() ** 2 * sum(sizes))):
        round_ = round_.play(rng.choice(round_.legal_moves()))
    return round_


def after(round_, moves):
    for move in moves.split():
        round_ = round_.play(move)
    return round_


def turn(hands, moves="", trumps="spades", **options):
    """The view of the seat to act, once these moves are made."""
    round_ = after(Round.from_hands(hands, trumps, **options), moves)
    return round_.view(round_.to_act)


def with_lives(round_, lives):
    """The same position, where these seats have a claim to a dog's life."""
    return replace(round_, deal=replace(round_.deal, lives=frozenset(lives)))


def lookalikes(round_, seat, number):
    """Rounds that this seat cannot tell from the real one, some with the others' cards very high.

    They are made by swapping hidden cards, and kept if every move so far is still legal.
    """
    rng, deal = Random(1), round_.deal
    held = [card for other, hand in enumerate(round_.hands) if other != seat for card in hand]
    dealt = {deal.turned, *(card for hand in deal.hands for card in hand)}
    hidden = held + [card for card in PACK if card not in dealt]
    for _ in range(number):
        weight = {suit: rng.choice([0, 0, 20]) for suit in Suit}
        ranked = rng.choice([0, 1, -1])
        hidden.sort(key=lambda card: weight[card.suit] + ranked * card.rank + 9 * rng.random())
        swap = dict(zip(rng.sample(held, len(held)), hidden, strict=False))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands)
        other = replace(round_.history()[0], deal=replace(deal, hands=hands), hands=hands)
        for move in round_.moves:
            if move not in other.legal_moves():
                break
            other = other.play(move)
        else:
            yield other


def hands_in(held, lane):
    """One lane's deal, as cards."""
    return tuple(
        tuple(card for card, lanes in zip(PACK, hand, strict=True) if lanes >> lane & 1)
        for hand in held
    )


def against(opponent, players, seed, moves):
    """A game in which seat 0 has made these moves, and the computer all the others."""
    game, other, own = Game.new(players, seed), player(opponent, seed), moves.split()
    while game.to_act is not None and (own or game.to_act):
        game = game.play(other(game.view(game.to_act)) if game.to_act else own.pop(0))
    return game


def reason_for(view, move):
    told = Players.of(view.game).explain(view, move)
    return told.kind, told.reason


def play_game(players, seed, rules=None):
    """A finished game of Knockout Whist between these players, by seat."""
    return play_out(Game.new(len(players), seed, rules), players)


def played_out(position, choose=steady):
    """A round or a game at its end, with one player in every seat."""
    while position.to_act is not None:
        position = position.play(choose(position.view(position.to_act)))
    return position
