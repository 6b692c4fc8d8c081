"""Questions about the cards in the pupil's hand, before any is played."""

from dataclasses import dataclass

from whist_core.rules.cards import RANK_NAMES, SUITS, Card, Suit, of_suit
from whist_core.rules.errors import WhistError
from whist_core.rules.trick import Play
from whist_core.rules.wording import counted, sentence, the
from whist_core.teaching import facts
from whist_core.teaching.named_mistakes import Mistake, believed
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.answers import Answer, Option
from whist_core.teaching.questions.question import Question, Readings


@dataclass(frozen=True)
class FindSuit(Question):
    """Pick every card of a suit: the one named, or else trumps."""

    suit: Suit | None = None

    many = True
    shows = "cards"

    def options(self) -> tuple[Option, ...]:
        return self.at.hand

    def fitting(self, held: Mistake | None) -> Readings:
        yield of_suit(self.at.hand, self._wanted)

    def why_right(self, answer: Answer) -> str:
        return f"{self._clue} You hold {the(of_suit(self.at.hand, self._wanted))}."

    def why_not(self, option: Card) -> str:
        return f"The {option.label} is a {option.suit.singular}. {self._clue}"

    def why_also(self, option: Card) -> str:
        return f"{self._clue} You missed the {option.label}."

    @property
    def _wanted(self) -> Suit | None:
        return self.suit or self.at.round.trumps

    @property
    def _clue(self) -> str:
        if self.suit:
            return sentence(f"{self.suit} have the {self.suit.symbol} shape.")
        turned = self.at.round.view(PUPIL).turned
        because = f"The {turned.label} is turned up, so " if turned else ""
        return sentence(f"{because}{self._wanted} are trumps.")


class FindHighest(Question):
    """Tap the card that would beat the rest."""

    shows = "cards"
    tests = (facts.winner,)
    refutes = ("ace-low",)

    def check(self) -> None:
        hand = self.at.hand
        if len(hand) < 2 or of_suit(hand, hand[0].suit) != hand:
            raise WhistError("To ask which is highest, give two or more cards of one suit.")

    def options(self) -> tuple[Option, ...]:
        return self.at.hand

    def fitting(self, held: Mistake | None) -> Readings:
        plays = tuple(Play(place, card) for place, card in enumerate(self.at.hand))
        return ([self.at.hand[best or 0]] for best in believed(facts.winner, held)(self.at, plays))

    def why_right(self, answer: Answer) -> str:
        best = max(self.at.hand)
        others = the(card for card in self.at.hand if card != best)
        return f"The {best.name} is higher than {others}."

    def why_not(self, option: Card) -> str:
        above = min(card for card in self.at.hand if card > option)
        spelt = "" if above.label[0].isdigit() else f"the {RANK_NAMES[above.rank]}, which is "
        return f"You chose the {RANK_NAMES[option.rank]}. The {above.label} is {spelt}higher."


class LongestSuit(Question):
    """Call the suit that the pupil holds most of."""

    shows = "cards"

    def options(self) -> tuple[Option, ...]:
        return SUITS

    def fitting(self, held: Mistake | None) -> Readings:
        most = max(map(self._length, SUITS))
        yield [suit for suit in SUITS if self._length(suit) == most]

    def why_right(self, answer: Answer) -> str:
        (suit,) = answer
        assert isinstance(suit, Suit)
        return f"You hold {self._holding(suit)}. Your call makes them trumps."

    def why_not(self, option: Suit) -> str:
        held = self._holding(option)
        return f"You may call any suit, but you hold {held}. Another suit gives you more trumps."

    def _length(self, suit: Suit) -> int:
        return len(of_suit(self.at.hand, suit))

    def _holding(self, suit: Suit) -> str:
        cards = of_suit(self.at.hand, suit)
        return counted(len(cards), suit.singular) + (f": {the(cards)}" if cards else "")
