"""Questions about a finished trick."""

from typing import ClassVar

from whist_core.records.replay.narration import tell_winner
from whist_core.rules.cards import KNOCK, Card, Suit
from whist_core.rules.errors import WhistError
from whist_core.rules.round import holder_from
from whist_core.rules.trick import Plays, cards_in, suit_led, winning
from whist_core.rules.wording import counted, does, sentence, whom
from whist_core.teaching import facts
from whist_core.teaching.named_mistakes import Mistake, believed
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.answers import Answer, Option, who
from whist_core.teaching.questions.question import CountQuestion, Fact, Question, Readings


def why_it_loses(card: Card, plays: Plays, trumps: Suit | None) -> str:
    """Why a card does not win among these plays."""
    led, top = suit_led(plays), winning(plays, trumps)
    assert led
    assert top
    best = top[1]
    if card.suit is best.suit:
        kind = "trump" if card.suit is trumps else card.suit.singular
        return f"The {card.label} loses to a higher {kind}, the {best.label}."
    if card.suit is led:
        return f"The {best.label} is a trump, so it beats the {card.label}."
    plain = f" and {card.suit} are not trumps" if trumps else ""
    if all(card.rank > other.rank for other in cards_in(plays) if other != card):
        return (
            f"The {card.label} is higher, but {led} were led{plain}, "
            f"so a {card.suit.singular} cannot win."
        )
    return f"{sentence(led)} were led{plain}, so the {card.label} cannot win."


class WhoWins(Question):
    shows = "trick"
    tests: ClassVar[tuple[Fact, ...]] = (facts.winner,)
    refutes = ("highest-card-wins", "ace-beats-trump")

    def options(self) -> tuple[Option, ...]:
        return who(*range(len(self.at.names)))

    def fitting(self, held: Mistake | None) -> Readings:
        return (who(seat) for seat in believed(facts.winner, held)(self.at, self.at.plays))

    def why_right(self, answer: Answer) -> str:
        return tell_winner(self.at.plays, self.at.round.trumps, self.at.names)

    def why_not(self, option: Option) -> str:
        move = dict(self.at.plays)[self.seat(option)]
        if isinstance(move, Card):
            return why_it_loses(move, self.at.plays, self.at.round.trumps)
        return f"{self.label(option)} knocked and played no card, so cannot win this trick."


class WhoLeadsNext(WhoWins):
    tests = (facts.winner, facts.next_leader)

    def fitting(self, held: Mistake | None) -> Readings:
        at = self.at
        for winner in believed(facts.winner, held)(at, at.plays):
            if winner is None or winner == facts.winner(at, at.plays):
                yield from (who(seat) for seat in believed(facts.next_leader, held)(at))
            else:
                yield who(holder_from(winner, at.round.hands))

    def why_right(self, answer: Answer) -> str:
        leader = self.seat(*answer)
        if leader == self._winner:
            return f"{super().why_right(answer)} The winner leads next."
        return (
            f"{super().why_right(answer)} A dog has just one card, "
            f"so the lead goes left to {whom(self.name(leader))}."
        )

    def why_not(self, option: Option) -> str:
        seat = self.seat(option)
        if seat == self._winner:
            return sentence(
                f"{does(self.name(seat), 'win')} the trick, but with no card left to lead."
            )
        if self._winner not in self.at.round.dogs:
            return f"{super().why_not(option)} The winner leads next."
        return (
            f"{super().why_right(frozenset())} The first player with cards on that dog's left "
            f"leads, and that is not {whom(self.name(seat))}."
        )

    @property
    def _winner(self) -> int | None:
        return facts.winner(self.at, self.at.plays)


class CardsLeft(CountQuestion):
    """How many cards the pupil holds after the first trick."""

    shows = "trick"
    tests = (facts.cards_held,)

    def check(self) -> None:
        if dict(self.at.plays)[PUPIL] is KNOCK:
            raise WhistError("The pupil must play a card to this trick, and not knock.")

    @property
    def background(self) -> str:
        dealt = f"You were dealt {counted(self._dealt, 'card')}."
        return f"{dealt} {tell_winner(self.at.plays, self.at.round.trumps, self.at.names)}"

    def options(self) -> tuple[Option, ...]:
        left = len(self.at.hand)
        return tuple(sorted({left, self._dealt, left + len(cards_in(self.at.plays))}))

    def why_right(self, answer: Answer) -> str:
        left = counted(len(self.at.hand), "card")
        return f"You played one card, so you hold {left}. The trick goes in a pile of its own."

    def why_not(self, option: Option) -> str:
        played = dict(self.at.plays)[PUPIL]
        assert isinstance(played, Card)
        if option == self._dealt:
            return f"You began with {option}, but the {played.label} has left your hand."
        return f"You played the {played.label}, and the whole trick is put to one side."

    @property
    def _dealt(self) -> int:
        return len(self.at.round.deal.hands[PUPIL])
