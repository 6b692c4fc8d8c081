"""What a newcomer to Knockout Whist may believe."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from whist_core.games.knockout.facts import champion, next_dealer, outcome
from whist_core.games.knockout.position import Position
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.rules.cards import ACE, KNOCK, Card, Move, of_suit
from whist_core.rules.trick import Play, Plays, cards_in, playable, suit_led, winning_seat
from whist_core.teaching import facts
from whist_core.teaching.named_mistakes import Topic
from whist_core.teaching.position import PUPIL

Moves = frozenset[Move]

TRICKS = Topic("tricks", "Tricks", lesson=1)
FOLLOWING_SUIT = Topic("following-suit", "Following suit", lesson=2)
TRUMPS = Topic("trumps", "Trumps", lesson=3)
ELIMINATION = Topic("elimination", "Elimination", lesson=4)
DOGS_LIFE = Topic("dogs-life", "The dog's life", lesson=5)

SURELY_SMALL = 5


def _only(at: Position, cards: Iterable[Card]) -> Moves:
    """These cards or, if there are none or the pupil is a dog, the moves that are allowed."""
    chosen: Moves = frozenset(cards)
    return chosen if chosen and PUPIL not in at.round.dogs else facts.allowed(at)


def _players_of(cards: Iterable[Card], plays: Plays) -> list[int]:
    return [seat for card in cards for seat, move in plays if move == card]


@TRICKS.mistake(facts.winner, "Ace is low.", "The ace is the highest card, even above the king.")
def ace_low(at: Position, plays: Plays) -> Iterator[int | None]:
    def lowered(card: Card) -> Card:
        return card._replace(rank=1) if card.rank == ACE else card

    low = (Play(seat, lowered(move)) for seat, move in plays if isinstance(move, Card))
    yield facts.winner(at, tuple(low))


@TRICKS.mistake(
    facts.next_leader,
    "The leader always leads again.",
    "Leading once does not mean that you lead again.",
)
def leader_leads_again(at: Position) -> Iterator[int | None]:
    for leader in (at.plays[0].seat, *_players_of(cards_in(at.plays)[:1], at.plays)):
        yield leader
        if not at.round.hands[leader]:
            yield facts.next_leader(at)


@TRICKS.mistake(
    facts.cards_held,
    "Won cards go back into your hand.",
    "Cards that you win never go into your hand.",
)
def won_cards_return(at: Position) -> Iterator[int]:
    won = [trick.plays for trick in at.round.tricks if trick.winner == PUPIL]
    yield len(at.hand) + sum(len(cards_in(plays)) for plays in won)


@FOLLOWING_SUIT.mistake(
    facts.winner,
    "The highest card wins whatever its suit.",
    "A card that is thrown away never wins, however high it is.",
)
def highest_card_wins(at: Position, plays: Plays) -> Iterator[int | None]:
    cards, trumps = cards_in(plays), at.round.trumps
    top = max(card.rank for card in cards)
    highest = [card for card in cards if card.rank == top]
    if of_suit(cards, trumps):
        yield facts.winner(at, plays)
        highest = [card for card in highest if card.suit not in (trumps, suit_led(plays))]
    yield from _players_of(highest, plays)


@FOLLOWING_SUIT.mistake(
    facts.allowed, "The same colour will do.", "It is the suit that matters, never the colour."
)
def same_colour(at: Position) -> Iterator[Moves]:
    led = suit_led(at.round.trick)
    yield _only(at, (card for card in at.hand if led and card.suit.colour == led.colour))
    if not of_suit(at.hand, led):
        yield facts.allowed(at)


@FOLLOWING_SUIT.mistake(
    facts.allowed,
    "You follow the last card played.",
    "You follow the first card of the trick, not the last one.",
)
def follow_last_card(at: Position) -> Iterator[Moves]:
    cards = cards_in(at.round.trick)
    last = cards[-1].suit if cards else None
    yield _only(at, playable(at.hand, last))
    if not of_suit(at.hand, last):
        yield facts.allowed(at)


@FOLLOWING_SUIT.mistake(
    facts.allowed, "You must beat the card led.", "You never have to beat the card led."
)
def must_beat(at: Position) -> Iterator[Moves]:
    cards = cards_in(at.round.trick)
    yield _only(at, (c for c in of_suit(at.hand, suit_led(at.round.trick)) if c > cards[0]))


@TRUMPS.mistake(
    facts.allowed,
    "You may trump while holding the suit led.",
    "You may trump only when you have none of the suit led.",
)
def trump_any_time(at: Position) -> Iterator[Moves]:
    yield facts.allowed(at) | set(of_suit(at.hand, at.round.trumps))


@TRUMPS.mistake(facts.allowed, "You must trump when you can.", "Nobody ever has to trump.")
def must_trump(at: Position) -> Iterator[Moves]:
    led, trumps = suit_led(at.round.trick), of_suit(at.hand, at.round.trumps)
    can_trump = led and trumps and not of_suit(at.hand, led)
    if can_trump:
        yield frozenset(trumps)
    if not can_trump or PUPIL in at.round.dogs:
        yield facts.allowed(at)


@TRUMPS.mistake(
    facts.winner,
    "An ace beats a small trump.",
    "Even the smallest trump beats an ace of another suit.",
)
def ace_beats_trump(at: Position, plays: Plays) -> Iterator[int | None]:
    cards = cards_in(plays)
    trumps = of_suit(cards, at.round.trumps)
    aces = [card for card in cards if trumps and card.rank == ACE and card not in trumps]
    yield from _players_of(aces, plays)
    if not of_suit(aces, suit_led(plays)) or max(trumps).rank > SURELY_SMALL:
        yield facts.winner(at, plays)


@TRUMPS.mistake(
    facts.winner, "The first trump played wins.", "The first trump played can still be beaten."
)
def first_trump_wins(at: Position, plays: Plays) -> Iterator[int | None]:
    trumps = of_suit(cards_in(plays), at.round.trumps)
    yield _players_of(trumps, plays)[0] if trumps else facts.winner(at, plays)


@TRUMPS.mistake(facts.allowed, "Trumps cannot be led.", "Even a trump may be led.")
def never_lead_trumps(at: Position) -> Iterator[Moves]:
    true = facts.allowed(at)
    if suit_led(at.round.trick):
        yield true
    else:
        yield true - set(of_suit(at.hand, at.round.trumps)) or true


@TRUMPS.mistake(facts.winner, "Trumps never change.", "Each round has its own trumps.")
def trumps_never_change(at: Position, plays: Plays) -> Iterator[int | None]:
    yield winning_seat(plays, at.last_trumps or at.round.trumps)


@ELIMINATION.mistake(
    outcome, "Fewest tricks goes out.", "It does not matter who has the fewest tricks."
)
def fewest_goes_out(at: Position) -> Iterator[Outcome]:
    true, won = outcome(at), at.round.tricks_won
    fewest = min(won[seat] for seat in at.round.deal.seats)
    last = [seat for seat in true.survivors if won[seat] == fewest]
    if fewest in (0, max(won)):
        yield true
    for count in range(1, min(len(last) + 1, len(true.survivors))):
        for out in combinations(last, count):
            left = tuple(seat for seat in true.survivors if seat not in out)
            yield replace(true, survivors=left, knocked_out=out)
            if true.lives.issuperset(out):
                yield replace(true, survivors=left, new_dogs=out)


@ELIMINATION.mistake(
    champion, "Most tricks in a round wins the game.", "Only the last player left wins the game."
)
def most_tricks_wins(at: Position) -> Iterator[int | None]:
    most = outcome(at).callers
    yield from most
    if len(most) > 1:
        yield None


@ELIMINATION.mistake(
    next_dealer,
    "A player just knocked out does not deal.",
    "A player just knocked out still takes a turn to deal.",
)
def out_does_not_deal(at: Position) -> Iterator[int]:
    true = outcome(at)
    left = set(at.round.deal.seats).difference(true.knocked_out)
    yield min(left, key=lambda seat: (seat - true.next_dealer) % len(at.names))


@DOGS_LIFE.mistake(
    outcome, "Everyone gets a dog's life.", "No trick does not always earn a dog's life."
)
def everyone_gets_one(at: Position) -> Iterator[Outcome]:
    true = outcome(at)
    if at.rules.dogs_life in ("none", "each"):
        yield true
    if at.rules.dogs_life != "none":
        trickless = {*true.new_dogs, *true.cutting, *true.knocked_out}
        for out in (trickless & at.round.dogs, set()):
            dogs = tuple(sorted(trickless - out))
            yield replace(true, new_dogs=dogs, knocked_out=tuple(sorted(out)), cutting=())


@DOGS_LIFE.mistake(
    facts.allowed, "The dog must play at once.", "A dog may wait for a better trick."
)
def dog_plays_at_once(at: Position) -> Iterator[Moves]:
    yield facts.allowed(at) - {KNOCK}


@DOGS_LIFE.mistake(
    facts.allowed, "The dog must follow suit, or else knock.", "A dog never has to follow suit."
)
def dog_follows_suit(at: Position) -> Iterator[Moves]:
    true, led = facts.allowed(at), suit_led(at.round.trick)
    if KNOCK not in true or led is None:
        yield true
    elif of_suit(at.hand, led):
        yield from (true, true - {KNOCK})
    else:
        yield frozenset([KNOCK])


@DOGS_LIFE.mistake(
    facts.next_leader,
    "A dog that wins leads next.",
    "When a dog wins, the lead passes to the left.",
)
def dog_leads_next(at: Position) -> Iterator[int | None]:
    yield facts.winner(at, at.plays)
