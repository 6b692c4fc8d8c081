"""What makes a puzzle one of a theme.

A theme's shape is read from the cards, before anything is solved. Its story is then looked for in
two lines of best play: one after the right move, and one after the natural move.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzle_making.open_play import is_top, opposing
from whist_core.rules.cards import KNOCK, Card, Hand, Move, Suit, arranged, of_suit
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import Trick, beats, cards_in, suit_led, winning
from whist_core.strategy.search.solver import Search
from whist_core.teaching.position import PUPIL
from whist_core.teaching.puzzles.layouts import Layout

PARTNER = 2
Line = Sequence[Trick]


class Table:
    """What the pupil can see at the start. `theirs` are the cards that the opponents hold."""

    def __init__(self, start: AnyRound) -> None:
        self.start, self.trumps, self.side = start, start.trumps, start.side(PUPIL)
        self.hand, self.theirs = start.hands[PUPIL], opposing(start, PUPIL)
        self.led, self.best = suit_led(start.trick), winning(start.trick, start.trumps)
        self.is_dog = PUPIL in start.dogs

    def held(self, suit: Suit, seat: int = PUPIL) -> Hand:
        return of_suit(self.start.hands[seat], suit)

    def is_discard(self, card: Card) -> bool:
        return self.led is not None and card.suit not in (self.led, self.trumps)

    def could_win(self, card: Card) -> bool:
        """Whether it beats the cards on the table or, as a lead, all of its suit."""
        return beats(card, self.best[1], self.trumps) if self.best else is_top(card, self.theirs)

    def trumped_winners(self, line: Line) -> int:
        """The tricks in which the pupil's side has the best of the suit led, and still loses."""
        return sum(
            winner not in self.side and (winning(plays, None) or (winner,))[0] in self.side
            for plays, winner in line
        )


class Story(NamedTuple):
    """The lines of best play after the `right` move and after the `natural` one."""

    table: Table
    goal: int
    right: Line
    natural: Line

    def we_win_first(self, line: Line) -> bool:
        return line[0].winner in self.table.side


def winners(line: Line, seat: int = PUPIL) -> Hand:
    """The cards with which a seat wins its tricks."""
    return cards_in(tuple(p for plays, winner in line for p in plays if p.seat == winner == seat))


def _draws_trumps(table: Table, natural: Card, move: Card) -> bool:
    leads_trump = not table.led and move.suit is table.trumps and natural.suit is not table.trumps
    return leads_trump and table.could_win(natural) and bool(of_suit(table.theirs, table.trumps))


def _saves_a_winner(story: Story, natural: Card, move: Card) -> bool:
    return story.table.trumped_winners(story.natural) > story.table.trumped_winners(story.right)


def _saves_trump(table: Table, natural: Card, move: Card) -> bool:
    return natural.suit is table.trumps and move.suit is not table.trumps


def _kept_card_wins(story: Story, natural: Card, move: Card) -> bool:
    return natural in winners(story.right)


def _discards_elsewhere(table: Table, natural: Card, move: Card) -> bool:
    return table.is_discard(natural) and table.is_discard(move) and move.suit is not natural.suit


def _keeps_guard(table: Table, natural: Card, move: Card) -> bool:
    top = max(table.held(natural.suit))
    is_guard = natural != top and not is_top(top, table.theirs)
    return is_guard and _discards_elsewhere(table, natural, move)


def _guarded_card_wins(story: Story, natural: Card, move: Card) -> bool:
    top = max(story.table.held(natural.suit))
    plays, winner = next(trick for trick in story.natural if (PUPIL, top) in trick.plays)
    falls = winner not in story.table.side and winning(plays, None) == winning(
        plays, story.table.trumps
    )
    return falls and suit_led(plays) is top.suit and top in winners(story.right)


def _keeps_winner(table: Table, natural: Card, move: Card) -> bool:
    return _discards_elsewhere(table, natural, move) and not _keeps_guard(table, natural, move)


def _leads_from_length(table: Table, natural: Card, move: Card) -> bool:
    if table.led or move.suit is table.trumps or table.could_win(move):
        return False
    rivals = (seat for seat in table.start.deal.seats if seat not in table.side)
    longest = max(len(table.held(move.suit, seat)) for seat in rivals)
    return natural.suit is not table.trumps and len(table.held(move.suit)) > longest


def _small_card_wins(story: Story, natural: Card, move: Card) -> bool:
    won = of_suit(winners(story.right), move.suit)
    small = [card for card in won if not is_top(card, story.table.theirs)]
    more = len(won) > len(of_suit(winners(story.natural), move.suit))
    return bool(small) and more and not story.we_win_first(story.right)


def _ducks(table: Table, natural: Card, move: Card) -> bool:
    other_idea = any(
        shape(table, natural, move) for shape in (_draws_trumps, _saves_trump, _leads_from_length)
    )
    return table.could_win(natural) and not table.could_win(move) and not other_idea


def _loses_first(story: Story, natural: Card, move: Card) -> bool:
    return story.we_win_first(story.natural) and not story.we_win_first(story.right)


def _missing_card(table: Table, move: Card) -> tuple[int, Card] | None:
    """The opponent who plays just before a pair of cards with a gap, and the card that fills it."""
    suit = move.suit
    if table.led not in (None, suit) or len(table.start.trick) == 3:
        return None
    holder, before, after = (PUPIL, 3, 1) if table.led else (PARTNER, 1, 3)
    ours, trapped, behind = (table.held(suit, seat) for seat in (holder, before, after))
    if not (ours and trapped and behind) or max(ours) < max(trapped):
        return None
    lower = [move] if table.led else [move, *ours]
    fits = any(max(behind) < card < max(trapped) for card in lower)
    return (before, max(trapped)) if fits and (not table.led or table.could_win(move)) else None


def _finesses(table: Table, natural: Card, move: Card) -> bool:
    return _missing_card(table, move) is not None


def _finesse_wins(story: Story, natural: Card, move: Card) -> bool:
    """A card below the missing one wins, and only because of where that one lies."""
    found = _missing_card(story.table, move)
    assert found
    seat, missing = found
    won = of_suit((*winners(story.right), *winners(story.right, PARTNER)), move.suit)
    if not story.we_win_first(story.right) or not any(card < missing for card in won):
        return False
    small = min(story.table.held(move.suit, (seat + 2) % 4))
    return not _works(_exchanged(story.table.start, missing, small), move, story.goal)


def _unblocks(table: Table, natural: Card, move: Card) -> bool:
    own, partners = (of_suit(table.start.deal.hands[seat], move.suit) for seat in (PUPIL, PARTNER))
    is_higher = move.suit is natural.suit and move > natural
    return (is_higher or not table.led) and len(partners) > len(own) > 1 and move > min(own)


def _partner_runs(story: Story, natural: Card, move: Card) -> bool:
    right, wrong = (of_suit(winners(line, PARTNER), move.suit) for line in story[2:])
    return len(right) > len(wrong) and move in winners(story.natural[1:])


def _any_move(table: Table, natural: Move, move: Move) -> bool:
    return True


def _dog_wins(story: Story, natural: Move, move: Move) -> bool:
    return KNOCK in (natural, move)


def _draws_better(story: Story, natural: Card, move: Card) -> bool:
    """The two moves draw different cards, and with those exchanged the answer changes."""
    if story.we_win_first(story.right) == story.we_win_first(story.natural):
        return False
    other = _exchanged(story.table.start, *story.table.start.stock)
    return not _works(other, move, story.goal) or _works(other, natural, story.goal)


def _loses_whatever_is_drawn(story: Story, natural: Card, move: Card) -> bool:
    return _loses_first(story, natural, move) and not _draws_better(story, natural, move)


def _exchanged(start: AnyRound, one: Card, other: Card) -> AnyRound:
    layout, swap = Layout.of(start), {one: other, other: one}
    hands = [arranged(swap.get(card, card) for card in hand) for hand in layout.hands]
    stock = tuple(swap.get(card, card) for card in layout.stock)
    return layout._replace(hands=hands, stock=stock).round()


def _works(start: AnyRound, move: Move, goal: int) -> bool:
    return Search(start, start.side(PUPIL)).reaches(start.play(move), goal)


class Idea(NamedTuple):
    """Each is given the natural move, then a right one."""

    shape: Callable[..., bool]
    story: Callable[..., bool]


_IN_ANY_WHIST = {
    "draw-trumps": Idea(_draws_trumps, _saves_a_winner),
    "save-trumps": Idea(_saves_trump, _kept_card_wins),
    "right-discard": Idea(_keeps_winner, _kept_card_wins),
    "keep-guard": Idea(_keeps_guard, _guarded_card_wins),
    "lose-on-purpose": Idea(_ducks, _loses_first),
    "long-suit": Idea(_leads_from_length, _small_card_wins),
}
_WITH_A_PARTNER = _IN_ANY_WHIST | {
    "finesse": Idea(_finesses, _finesse_wins),
    "unblock": Idea(_unblocks, _partner_runs),
}
_WITH_A_STOCK = {
    "face-up": Idea(_any_move, _draws_better),
    "lose-on-purpose": Idea(_ducks, _loses_whatever_is_drawn),
}


def ideas_at(table: Table) -> dict[str, Idea]:
    """By theme, those that this kind of position can have."""
    if table.is_dog:
        return {"dogs-moment": Idea(_any_move, _dog_wins)}
    if table.start.stock:
        return _WITH_A_STOCK
    return _WITH_A_PARTNER if len(table.side) > 1 else _IN_ANY_WHIST
