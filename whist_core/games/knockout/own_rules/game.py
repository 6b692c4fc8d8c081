"""A game of Knockout Whist in which a student's functions make the decisions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from whist_core.games.knockout.own_rules.cases import (
    Case,
    KnockedOut,
    NewDogs,
    Playable,
    TrickWinner,
)
from whist_core.games.knockout.own_rules.marking import Answer, Rule, answer_to
from whist_core.games.knockout.rules.deal import Deal
from whist_core.games.knockout.rules.game import Game, dealt
from whist_core.games.knockout.rules.round import Round
from whist_core.games.knockout.rules.view import View
from whist_core.rules.cards import Card, Move, Suit
from whist_core.rules.chance import chance, cut
from whist_core.rules.round import holder_from
from whist_core.rules.trick import Play, Trick, cards_in
from whist_core.teaching.position import table_of

PLAYERS = 4


class OwnGame:
    """A wrong answer is obeyed. Where there is none that can be, the engine's stands in.

    `wrong` lists every answer that was not the engine's. Dealing, calling trumps and a dog's
    turn are always the engine's.
    """

    def __init__(self, functions: Mapping[str, Rule], seed: int) -> None:
        self.names, self.seed = table_of(PLAYERS), seed
        self.round = Game.new(PLAYERS, seed).round
        self.number = 1
        self.wrong: list[Answer] = []
        self._working = dict(functions)

    def obeys(self, rule: str) -> bool:
        """Whether the student's function for this rule is still being asked."""
        return rule in self._working

    def _decide(self, case: Case) -> Any:
        if not self.obeys(case.rule):
            return case.right
        answer = answer_to(case, self._working[case.rule])
        if isinstance(case, Playable) and not answer.trouble and not answer.value:
            answer = replace(answer, trouble="returned no cards, so there was nothing to play.")
        if not answer.is_right:
            self.wrong.append(answer)
        if answer.trouble:
            # It is not asked again, or an endless loop would hold up every turn.
            del self._working[case.rule]
            return case.right
        return answer.value

    def turn(self) -> View:
        """The view of the seat to act, with the moves that the student's `playable` allows."""
        assert self.round.to_act is not None
        view = self.round.view(self.round.to_act)
        if view.calling or view.seat in view.dogs:
            return view
        allowed = self._decide(Playable(view.hand, next(iter(cards_in(view.trick)), None)))
        return replace(view, _legal_moves=tuple(card for card in view.hand if card in allowed))

    def play(self, move: Move) -> None:
        """One of the moves that `turn` gave. After a trick's last, nobody is to act."""
        round_, seat = self.round, self.round.to_act
        if isinstance(move, Suit):
            self.round = round_.play(move)
            return
        assert seat is not None
        hands = tuple(tuple(card for card in hand if card != move) for hand in round_.hands)
        plays = (*round_.trick, Play(seat, move))
        waiting = [() if s in dict(plays) else hand for s, hand in enumerate(hands)]
        to_act = holder_from(seat, waiting) if any(waiting) else None
        self.round = replace(round_, hands=hands, trick=plays, to_act=to_act)

    def award_trick(self) -> Card:
        """Give the trick to whoever played the card that the student's `trick_winner` names."""
        round_ = self.round
        assert round_.trumps
        card: Card = self._decide(TrickWinner(cards_in(round_.trick), round_.trumps))
        winner = next(seat for seat, move in round_.trick if move == card)
        leader = holder_from(winner, round_.hands) if any(round_.hands) else None
        tricks = (*round_.tricks, Trick(round_.trick, winner))
        self.round = replace(round_, trick=(), tricks=tricks, to_act=leader)
        return card

    def settle(self) -> tuple[list[int], list[int]]:
        """After a round: the seats that stay in with a full hand, and the new dogs."""
        deal = self.round.deal
        names = tuple(str(self.names[seat]) for seat in deal.seats)
        won = tuple(self.round.tricks_won[seat] for seat in deal.seats)
        claims = frozenset(range(len(names)) if deal.lives else ())
        dogs = self._decide(NewDogs(names, won, claims)) if deal.size > 1 else ()
        out = self._decide(KnockedOut(names, won, frozenset(map(names.index, dogs))))
        left = [seat for seat in deal.seats if self.names[seat] not in out]
        new_dogs = [seat for seat in left if self.names[seat] in dogs]
        return [seat for seat in left if seat not in new_dogs], new_dogs

    def goes_on(self, full: list[int], dogs: list[int]) -> bool:
        return bool(full) and len(full + dogs) > 1 and self.round.deal.size > 1

    def deal_next(self, full: list[int], dogs: list[int]) -> None:
        before, won = self.round.deal, self.round.tricks_won
        most = max(won[seat] for seat in full)
        callers = [seat for seat in full if won[seat] == most]
        caller, _ = cut(callers, chance(self.seed, self.number, "cut"))
        self.number += 1
        sizes = [before.size - 1 if s in full else int(s in dogs) for s in range(PLAYERS)]
        hands, _ = dealt(self.seed, self.number, sizes)
        lives = frozenset() if dogs else before.lives
        deal = Deal(hands, before.leader, frozenset(dogs), caller=caller, lives=lives)
        self.round = Round.start(deal)
