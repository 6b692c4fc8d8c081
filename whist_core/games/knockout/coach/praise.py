"""Praise for something that a player really did well.

A card is named only if the coach would have starred it, so a review never blames a praised card.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whist_core.games.knockout.coach.odds import odds
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.cards import ACE, Card, Hand, Suit
from whist_core.rules.trick import beats, cards_in
from whist_core.rules.wording import counted

JACK = 11
A_LONG_STAY = 3


class _Played(NamedTuple):
    """The seat's card in one trick, among all the `cards` of that trick."""

    round: Round
    seat: int
    card: Card
    cards: Hand
    won: bool

    @property
    def led(self) -> Suit:
        return self.cards[0].suit

    @property
    def before(self) -> Hand:
        return self.cards[: self.cards.index(self.card)]

    @property
    def trumped(self) -> bool:
        return self.card.suit is self.round.trumps is not self.led

    @property
    def sound(self) -> bool:
        """Whether the coach would have starred the card. This may take a search, so ask it last."""
        view = self.round.history()[self.round.moves.index(self.card)].view(self.seat)
        forced = len(view.legal_moves()) == 1
        return forced or any(each.best for each in odds(view) if each.move == self.card)


def praise(rounds: Sequence[Round], seat: int) -> str:
    """A few words about finished rounds of a game. The seat took part in at least one."""
    played = [
        _Played(round_, seat, move, cards_in(plays), winner == seat)
        for round_ in rounds
        for plays, winner in round_.tricks
        for by, move in plays
        if by == seat and isinstance(move, Card)
    ]
    wins = [play for play in played if play.won]
    return next(_for_wins(rounds, seat, wins) if wins else _for_trying(played))


def _for_wins(rounds: Sequence[Round], seat: int, wins: list[_Played]) -> Iterator[str]:
    """Praise for tricks won, the most impressive first."""
    best_first = sorted(rounds, key=lambda round_: -round_.tricks_won[seat])
    for win in wins:
        if seat in win.round.dogs and win.sound:
            yield f"You came back from a dog's life with your {win.card.label} {_in(win.round)}!"
    for round_ in best_first:
        if round_.tricks_won[seat] == round_.deal.size > 2:
            yield f"You won every trick {_in(round_)}!"
    for win in wins:
        for card in win.before:
            if win.trumped and card.suit is win.led and card.rank == ACE and win.sound:
                yield f"You trumped the {card.label} with your {win.card.label} {_in(win.round)}!"
    for round_ in best_first:
        second, most = sorted(round_.tricks_won)[-2:]
        if round_.tricks_won[seat] == most > max(second, 1):
            yield f"You won {counted(most, 'trick')} {_in(round_)}, more than anyone else!"
    if (stays := sum(round_.tricks_won[seat] > 0 for round_ in rounds)) >= A_LONG_STAY:
        yield f"You won tricks in {counted(stays, 'round')}!"
    for win in wins:
        if win.trumped and win.sound:
            yield f"You trumped with your {win.card.label} {_in(win.round)}, and won the trick!"
    if (most := best_first[0].tricks_won[seat]) > 1:
        yield f"You won {counted(most, 'trick')} {_in(best_first[0])}!"
    for win in reversed(wins):
        if win.sound:
            yield f"You won a trick with your {win.card.label} {_in(win.round)}!"
    yield f"You won a trick {_in(wins[-1].round)}!"


def _for_trying(played: list[_Played]) -> Iterator[str]:
    for play in sorted(played, key=lambda play: -play.card.rank):
        card, trumps = play.card, play.round.trumps
        higher = [other for other in play.cards if beats(other, card, trumps)]
        beaten_once = len(higher) == 1 and higher[0] not in play.before
        if card.suit in (play.led, trumps) and card.rank >= JACK and beaten_once and play.sound:
            nearly = f"Your {card.label} nearly won a trick {_in(play.round)}."
            yield f"{nearly} Only the {higher[0].label} beat it."
    followed = sum(play.card.suit is play.led and bool(play.before) for play in played)
    if followed > 1:
        yield f"You followed suit {counted(followed, 'time')}."
    if played[-1].sound:
        yield f"You kept going to your very last card {_in(played[-1].round)}."
    yield f"You were still in the game {_in(played[-1].round)}."


def _in(round_: Round) -> str:
    return f"in round {FIRST_HAND + 1 - round_.deal.size}"
