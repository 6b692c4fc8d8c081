"""What must happen at the table for a puzzle to deserve its theme.

The maker goes by the shape of the cards and one line of play. These try every line of best play,
or move a card and solve again.
"""

from itertools import pairwise

from tests.teaching.puzzles.plain_search import PlainSearch, exchanged, layouts
from whist_core.rules.cards import KNOCK, Card

FIRST, LATER, ANY = range(1), range(1, 7), range(7)


def cards(trick):
    return [move for _, move in trick.plays if move is not KNOCK]


def winning_card(trick):
    return dict(trick.plays)[trick.winner]


class Trial:
    """A puzzle's natural move, set against one of its right moves."""

    def __init__(self, entry, move, search):
        self.entry, self.start, self.search = entry, entry.start, search
        self.move, self.natural, self.side = move, entry.natural, entry.start.side(0)
        hands = enumerate(self.start.hands)
        self.theirs = [card for seat, hand in hands if seat not in self.side for card in hand]

    def if_right(self, tricks, event):
        return self.search.can_happen(self.start.play(self.move), self.entry.tricks, event, tricks)

    def if_natural(self, tricks, event):
        after = self.start.play(self.natural)
        value = self.search.value(after, self.entry.tricks - 1)
        return self.search.can_happen(after, value, event, tricks)

    def works(self, start, move):
        return PlainSearch(start).reaches(start.play(move), self.entry.tricks)

    def won(self, trick):
        return trick.winner in self.side

    def lost(self, trick):
        return trick.winner not in self.side

    def wins_with(self, card):
        return lambda trick: winning_card(trick) == card

    def thrown(self, card):
        return lambda trick: card.suit not in (cards(trick)[0].suit, self.start.trumps)

    def is_beaten(self, card):
        return any(other.suit is card.suit and other > card for other in self.theirs)


def draw_trumps(trial):
    trumps = trial.start.trumps

    def draws(trick):
        theirs = [m for seat, m in trick.plays if seat not in trial.side and m is not KNOCK]
        led = cards(trick)[0] == trial.move and trial.move.suit is trumps
        dogs_wait = any(move is KNOCK for _, move in trick.plays)
        return led and (dogs_wait or any(card.suit is trumps for card in theirs))

    def trumped(trick):
        best = max(card for card in cards(trick) if card.suit is cards(trick)[0].suit)
        return trial.lost(trick) and any((seat, best) in trick.plays for seat in trial.side)

    return trial.if_right(FIRST, draws) and trial.if_natural(ANY, trumped)


def save_trumps(trial):
    kept = trial.natural.suit is trial.start.trumps is not trial.move.suit
    return kept and trial.if_right(LATER, trial.wins_with(trial.natural))


def right_discard(trial):
    thrown = trial.if_natural(FIRST, trial.thrown(trial.natural))
    return thrown and trial.if_right(LATER, trial.wins_with(trial.natural))


def keep_guard(trial):
    top = max(card for card in trial.start.hands[0] if card.suit is trial.natural.suit)

    def falls(trick):
        return top in cards(trick) and trial.lost(trick) and winning_card(trick).suit is top.suit

    return (
        trial.if_natural(FIRST, trial.thrown(trial.natural))
        and trial.if_natural(LATER, falls)
        and trial.if_right(LATER, trial.wins_with(top))
    )


def lose_on_purpose(trial):
    return trial.if_right(FIRST, trial.lost) and trial.if_natural(FIRST, trial.won)


def long_suit(trial):
    def led_and_lost(trick):
        return cards(trick)[0] == trial.move and trial.lost(trick)

    def small_card_wins(trick):
        card = winning_card(trick)
        return trick.winner == 0 and card.suit is trial.move.suit and trial.is_beaten(card)

    plain = trial.move.suit is not trial.start.trumps
    return plain and trial.if_right(FIRST, led_and_lost) and trial.if_right(LATER, small_card_wins)


def finesse(trial):
    """It stops working if the opponents' best card of the suit changes hands."""
    suit = [card for card in trial.theirs if card.suit is trial.move.suit]
    if len(trial.side) == 1 or not suit or not trial.if_right(FIRST, trial.won):
        return False
    other = trial.start.hands[3 if max(suit) in trial.start.hands[1] else 1]
    moved = (exchanged(trial.start, max(suit), card) for card in suit if card in other)
    return any(start and not trial.works(start, trial.move) for start in moved)


def unblock(trial):
    def partner_wins(trick):
        return trick.winner == 2 and winning_card(trick).suit is trial.move.suit

    in_the_way = len(trial.side) > 1 and trial.if_natural(LATER, trial.wins_with(trial.move))
    return in_the_way and trial.if_right(ANY, partner_wins)


def dogs_moment(trial):
    """The dog's card wins now or later, as the answer says, and never after the other move."""
    when = LATER if trial.move is KNOCK else FIRST
    is_dog = 0 in trial.start.dogs
    return is_dog and trial.if_right(when, trial.won) and not trial.if_natural(ANY, trial.won)


def face_up(trial):
    """With the stock's two cards exchanged, the right move fails or is not needed."""
    other = trial.start.stock and exchanged(trial.start, *trial.start.stock)
    return bool(other) and (not trial.works(other, trial.move) or trial.works(other, trial.natural))


OUTCOMES = {
    outcome.__name__.replace("_", "-"): outcome
    for outcome in (
        *(draw_trumps, save_trumps, right_discard, keep_guard, lose_on_purpose),
        *(long_suit, finesse, unblock, dogs_moment, face_up),
    )
}


def deserves(entry, theme, search):
    """Whether every right move shows the theme. Of cards that are equal in play, one will do."""
    if theme != "dogs-moment" and KNOCK in (entry.natural, *entry.right):
        return False
    return all(OUTCOMES[theme](Trial(entry, move, search)) for move in lowest_of_equals(entry))


def lowest_of_equals(entry):
    start = entry.start
    live = sorted({*start.deal.cards}, key=lambda card: (card.suit, card.rank))
    below = {high: low for low, high in pairwise(live) if low.suit is high.suit}
    return [m for m in entry.right if not isinstance(m, Card) or below.get(m) not in entry.right]


def winning_moves(entry, search):
    start = entry.start
    return {m for m in start.legal_moves() if search.reaches(start.play(m), entry.tricks)}


def luck_is_no_help(entry):
    """The right moves work in every layout, the natural one in some, and no other in this one."""
    starts, tempts = layouts(entry), False
    for start in starts:
        search = PlainSearch(start)
        if not all(search.reaches(start.play(m), entry.tricks) for m in lowest_of_equals(entry)):
            return False
        tempts = tempts or search.reaches(start.play(entry.natural), entry.tricks)
    return tempts and winning_moves(entry, PlainSearch(entry.start)) == {*entry.right}
