"""The position behind a question on Knockout Whist, from the few cards written down."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from whist_core.games.knockout.rules.deal import Deal, check_table_size
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.games.knockout.rules.house import Rules, first_lives, lives_after
from whist_core.games.knockout.rules.outcome import Outcome, settle
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.cards import KNOCK, PACK, Card, Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.notation import parse_card, parse_hand, parse_plays, parse_trumps
from whist_core.rules.wording import counted, does, sentence
from whist_core.teaching.position import (
    PUPIL,
    AnyPosition,
    Around,
    Who,
    WrittenCards,
    after_moves,
    check_hand_size,
    first_to_play,
    leader_of,
    seat_of,
    seats_of,
    table_of,
)


@dataclass(frozen=True)
class Position(AnyPosition):
    """`last_trumps` were trumps in the round before.

    Unless it `tells_house_rule`, a table with no dog's life does not say that it has none.
    """

    round: Round
    rules: Rules = field(default_factory=lambda: Rules("none"))
    last_trumps: Suit | None = None
    tells_house_rule: bool = True

    @property
    def background(self) -> str:
        before = self.last_trumps
        return f"In the last round, {before} were trumps. This is a new round." if before else ""


def open_round(hands: Sequence[WrittenCards], around: Around) -> Round:
    """The start of a round with every hand given, the pupil's first."""
    held = tuple(parse_hand(hand) for hand in hands)
    check_table_size(len(held))
    turned, dogs = around.get("turned"), around.get("dogs", ())
    names, first = (
        table_of(len(held)),
        leader_of(around, len(held)),
    )
    suit, card = parse_trumps(around.get("trumps")), None if turned is None else parse_card(turned)
    deal = Deal(held, (first - 1) % len(held), frozenset(seats_of(dogs, len(held))), card)
    deal.check(names)
    if not held[first]:
        raise WhistError(f"{sentence(does(names[first], 'have'))} no cards, and so cannot lead.")
    if card and suit not in (None, card.suit):
        raise WhistError(f"The {card.label} is turned up, so trumps cannot be {suit}.")
    return Round.start(deal, card.suit if card else suit)


def in_trick(
    trick: WrittenCards = "", hand: WrittenCards = "", **around: Unpack[Around]
) -> Position:
    """A round's first trick, played as far as `trick` goes.

    With a `hand` it is now the pupil's turn; without one the trick is finished. The cards that
    nobody sees are filled in so that every play was legal.
    """
    moves, held = parse_plays(trick), parse_hand(hand)
    leader, turned, dogs = around.get("leader"), around.get("turned"), around.get("dogs", ())
    if not moves and not held:
        raise WhistError('There are no cards here. Give some, like "KH 2S".')
    if len(moves) == 1 and not held:
        raise WhistError("A finished trick has a card from each player, so give two or more.")
    turns = len(moves) + 1 if held else len(moves)
    players = around.get("players") or (turns if moves else 3)
    check_table_size(players)
    names = table_of(players)
    if turns > players or not (held or len(moves) == players):
        raise WhistError(f"That trick does not fit a table of {players} players.")
    first = first_to_play(leader, players, len(moves), pupil_is_next=bool(held))
    played = {(first + turn) % players: move for turn, move in enumerate(moves)}
    dog_seats = {*seats_of(dogs, players), *(s for s, move in played.items() if move is KNOCK)}
    size = len(held) if held and PUPIL not in dog_seats else around.get("size", 3)

    cards = [move for move in moves if isinstance(move, Card)]
    seen = {*cards, *held, *parse_hand(turned or "")}
    spare = [card for card in PACK if card not in seen]
    spare.sort(key=lambda card: bool(cards) and card.suit is cards[0].suit)
    sizes = [1 if seat in dog_seats else size for seat in range(players)]
    check_hand_size(size)
    if sum(sizes) > (len(PACK) - 1 if turned else len(PACK)):
        raise WhistError(f"The pack is too small for {players} hands of {counted(size, 'card')}.")
    hands: list[WrittenCards] = []
    for seat in range(players):
        move = played.get(seat)
        known = [move] if isinstance(move, Card) else [*held] if seat == PUPIL else []
        missing = sizes[seat] - len(known)
        hands.append(known + [spare.pop(0) for _ in range(missing)])

    around |= {"leader": names[first], "dogs": [names[dog] for dog in dog_seats]}
    end = after_moves(open_round(hands, around), moves)
    return Position(end, last_trumps=parse_trumps(around.get("last_trumps")))


def played_under(
    rules: Rules, hands: Sequence[WrittenCards], plays: WrittenCards, around: Around
) -> tuple[Round, Outcome | None]:
    """An open round after these plays and, if they finish it, what it settles."""
    start = open_round(hands, around)
    lives = frozenset() if start.dogs else first_lives(rules, len(hands))
    start = Round.start(replace(start.deal, lives=lives), start.trumps)
    end = after_moves(start, parse_plays(plays))
    return end, settle(end, rules) if end.to_act is None else None


def after_round(
    tricks: Sequence[int | None],
    *,
    dealer: str | None = None,
    dogs: Who = (),
    dogs_life: str = "none",
    had_dogs_life: Who = (),
) -> Position:
    """A finished round, from the tricks that each seat won. None is a seat that was out."""
    players, rules = len(tricks), Rules(dogs_life)
    check_table_size(players)
    names, dog_seats = table_of(players), frozenset(seats_of(dogs, players))
    counts = [won or 0 for won in tricks]
    if min(counts) < 0:
        raise WhistError(f"Nobody can win {min(counts)} tricks.")
    if not 1 <= sum(counts) <= FIRST_HAND:
        raise WhistError(f"A round has 1 to {FIRST_HAND} tricks, not {sum(counts)}.")
    if any((tricks[dog] or 0) > 1 for dog in dog_seats):
        raise WhistError("A dog has one card, so it can win only one trick.")

    sizes = [0 if won is None else sum(counts) for won in tricks]
    hands = tuple(
        PACK[seat * FIRST_HAND :][: 1 if seat in dog_seats else size]
        for seat, size in enumerate(sizes)
    )
    gone = {seat for seat, size in enumerate(sizes) if not size}
    spent = frozenset({*seats_of(had_dogs_life, players), *dog_seats, *gone})
    lives = lives_after(rules, first_lives(rules, players), spent)
    deal = Deal(hands, seat_of(dealer or names[-1], players), dog_seats, lives=lives)
    deal.check(names)
    return Position(Round.start(deal).ended_with(counts), rules)
