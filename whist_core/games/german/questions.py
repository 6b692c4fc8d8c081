"""Questions on what German Whist adds: the stock, the two stages and remembering."""

from typing import ClassVar

from whist_core.games.german import facts
from whist_core.games.two_sided.position import SidedPosition
from whist_core.records.replay.narration import tell_winner
from whist_core.rules.cards import Card, Hand
from whist_core.rules.errors import WhistError
from whist_core.rules.trick import cards_in
from whist_core.rules.wording import does, sentence, the, whom
from whist_core.teaching import facts as by_the_rules
from whist_core.teaching.named_mistakes import Mistake, believed
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.answers import NOBODY, Answer, Option, who
from whist_core.teaching.questions.question import Question, Readings, Spread, WhoQuestion

OTHER = 1 - PUPIL


class WhoTakesFaceUp(WhoQuestion):
    at: SidedPosition
    tests = (facts.takers,)
    shows = "trick"
    which: ClassVar[int] = 0

    def check(self) -> None:
        if not self.at.prize or self.at.round.trick:
            raise WhistError("Give a finished trick, and the stock that it was played for.")

    def fitting(self, held: Mistake | None) -> Readings:
        for winner in believed(by_the_rules.winner, held)(self.at, self.at.plays):
            takers = believed(facts.takers, held)(self.at, winner or 0)
            yield from (who(seats[self.which]) for seats in takers)

    def why_right(self, answer: Answer) -> str:
        assert self.at.prize
        card = "the hidden card" if self.which else the([self.at.prize])
        return f"{self.why_not(*answer)} So {does(self.label(*answer), 'take')} {card}."

    def why_not(self, option: Option) -> str:
        return tell_winner(self.at.plays, self.at.round.trumps, self.at.names)


class WhoTakesHidden(WhoTakesFaceUp):
    which = 1


class WhoWinsOfTwo(WhoQuestion):
    at: SidedPosition
    tests = (facts.champion_of_two,)
    shows = "stages"

    def stages(self, seat: int) -> tuple[int, ...]:
        late = self.at.round.side_tricks[seat]
        return self.at.round.tricks_won[seat] - late, late

    def label(self, option: Option) -> str:
        return "It is a draw" if option is NOBODY else super().label(option)

    def why_right(self, answer: Answer) -> str:
        return f"{self.why_not(*answer)} Those are the ones that count."

    def why_not(self, option: Option) -> str:
        late = self.at.round.side_tricks
        winner = whom(self.name(late.index(max(late))))
        return sentence(f"{winner} won {max(late)} of the last 13 tricks.")


class WhatWasTaken(Question):
    """Of the face-up cards so far, pick those that the other player must still hold."""

    at: SidedPosition
    tests = (facts.seen_in_other_hand,)
    shows = "spreads"
    many = True

    def check(self) -> None:
        if not self._prizes or self.at.round.trick:
            raise WhistError("Give some finished tricks, and the stock that they were played for.")

    @property
    def spreads(self) -> list[Spread]:
        tricks, other = self.at.round.tricks, self.name(OTHER)
        winners = dict(zip(self._prizes, (trick.winner for trick in tricks), strict=False))
        taken = (
            Spread(
                f"{self.name(seat)} took",
                tuple(card for card in winners if winners[card] == seat),
                offered=True,
            )
            for seat in (OTHER, PUPIL)
        )
        played = cards_in(tuple(p for trick in tricks for p in trick.plays if p.seat == OTHER))
        return [*(one for one in taken if one.cards), Spread(f"{other} has played", tuple(played))]

    def options(self) -> tuple[Option, ...]:
        return (*self._prizes, NOBODY)

    def label(self, option: Option) -> str:
        return "None of them" if option is NOBODY else super().label(option)

    def fitting(self, held: Mistake | None) -> Readings:
        for cards in believed(facts.seen_in_other_hand, held)(self.at):
            yield cards or [NOBODY]

    def why_right(self, answer: Answer) -> str:
        cards = [card for card in self._prizes if card in answer]
        if not cards:
            return f"{self.name(OTHER)} has no face-up card left."
        them = "them" if cards[1:] else "it"
        return f"{self.name(OTHER)} took {the(cards)}, and has not played {them}."

    def why_not(self, option: Option) -> str:
        if not isinstance(option, Card):
            return self.why_also(self.right_options[0])
        if self.at.round.tricks[self._prizes.index(option)].winner == PUPIL:
            return f"It was you who took the {option.label}."
        return f"{self.name(OTHER)} took the {option.label}, but has played it since."

    def why_also(self, option: Option) -> str:
        return self.why_right(frozenset([option]))

    @property
    def _prizes(self) -> Hand:
        return self.at.round.deal.stock[: 2 * len(self.at.round.tricks) : 2]
