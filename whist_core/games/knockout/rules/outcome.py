"""Between rounds: who is out, who is a dog, who calls and who deals."""

from __future__ import annotations

from dataclasses import dataclass, replace

from whist_core.games.knockout.rules.house import Rules, lives_after
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.chance import Cut


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a finished round settles. Each group of seats is in seat order.

    `cutting` are level for the single dog's life, until `give_life` says who won the cut.
    The two cuts are kept where they were made with cards.
    """

    round: Round
    survivors: tuple[int, ...]
    new_dogs: tuple[int, ...]
    knocked_out: tuple[int, ...]
    cutting: tuple[int, ...]
    lives: frozenset[int]
    dog_cut: Cut = ()
    call_cut: Cut = ()

    @property
    def callers(self) -> tuple[int, ...]:
        """Those with most tricks, a dog's trick included (rules 5 and 19)."""
        won = self.round.tricks_won
        return tuple(seat for seat in self.survivors if won[seat] == max(won))

    @property
    def next_dealer(self) -> int:
        """The first seat on the dealer's left that took part, even if now out (rule 12)."""
        return self.round.deal.leader

    @property
    def next_sizes(self) -> tuple[int, ...]:
        """The cards that each seat is dealt next (rules 3, 14 and 18)."""
        return tuple(
            self.round.deal.size - 1 if seat in self.survivors else int(seat in self.new_dogs)
            for seat in range(len(self.round.hands))
        )

    @property
    def winner(self) -> int | None:
        """The last player left. A dog is still in the game (rules 13 and 19)."""
        alone = len(self.survivors) == 1 and not self.new_dogs and not self.cutting
        return self.survivors[0] if alone else None

    def give_life(self, seat: int, cut: Cut = ()) -> Outcome:
        """The outcome once this seat has won the cut for the single dog's life."""
        out = tuple(sorted({*self.knocked_out, *self.cutting} - {seat}))
        return replace(self, new_dogs=(seat,), knocked_out=out, cutting=(), dog_cut=cut)


def settle(round_: Round, rules: Rules) -> Outcome:
    """The outcome of a finished round, before any cut (rules 11, 18 and 19)."""
    deal, won = round_.deal, round_.tricks_won
    trickless = frozenset(seat for seat in deal.seats if not won[seat])
    claims = tuple(sorted(trickless & deal.lives)) if deal.size > 1 else ()
    must_cut = rules.dogs_life == "single" and len(claims) > 1
    return Outcome(
        round=round_,
        survivors=tuple(seat for seat in deal.seats if won[seat]),
        new_dogs=() if must_cut else claims,
        knocked_out=tuple(sorted(trickless.difference(claims))),
        cutting=claims if must_cut else (),
        lives=lives_after(rules, deal.lives, trickless),
    )
