"""What a question in a deal asks for, and why a move does not answer it.

The question's words are free text. Its goal says what they mean, so that the rules can mark a move.
"""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from whist_core.rules.cards import KNOCK, Card, Hand, Move
from whist_core.rules.errors import WhistError
from whist_core.rules.names import DEFAULT_NAMES, Names
from whist_core.rules.notation import quoted
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import beats, cards_in, cost, playable, suit_led, winning
from whist_core.rules.wording import listed, sentence, whose


class Goal(StrEnum):
    """Each value is as a deal file spells it."""

    PLAY = "play"
    BEAT = "beat"
    WIN = "win"
    WIN_CHEAPLY = "win-cheaply"
    WIN_OR_KNOCK = "win-or-knock"
    LOSE = "lose"
    CHEAPEST = "cheapest"
    HIGHEST = "highest"
    TRUMP = "trump"
    DRAW_TRUMPS = "draw-trumps"
    PARTNERS_SUIT = "partners-suit"
    MOST_TRICKS = "most-tricks"


class Miss(NamedTuple):
    """Why a move is not an answer. Some reasons can be seen only with the other hands open."""

    reason: str
    needs_open_hands: bool = False


def parse_goal(text: str) -> Goal:
    try:
        return Goal("-".join(re.sub("['’]", "", text).casefold().replace("_", " ").split()))
    except ValueError:
        raise WhistError(f"{quoted(text)} is not a goal. Use {listed(Goal, 'or')}.") from None


def why_not(goal: Goal, at: AnyRound, move: Move, names: Names = DEFAULT_NAMES) -> Miss | None:
    """Why this legal move misses the goal, or None if it meets it.

    MOST_TRICKS needs the solver, so no move misses it here.
    """
    turn = _Turn(at, names)
    if isinstance(move, Card):
        rule: Callable[[Card], Miss | None] = getattr(turn, goal.name.lower())
        return rule(move)
    if goal is Goal.WIN_OR_KNOCK:
        return turn.needless_knock()
    if goal in (Goal.PLAY, Goal.LOSE, Goal.MOST_TRICKS):
        return None
    return Miss("A knock plays no card, and this question asks for one.")


def has_answer(goal: Goal, at: AnyRound) -> bool:
    if goal is Goal.WIN_OR_KNOCK and KNOCK not in at.legal_moves():
        return False
    return any(why_not(goal, at, move) is None for move in at.legal_moves())


class _Turn:
    """One player's choice of card.

    Each goal has a method of its name, which gives a Miss, or None for a card that meets it.
    """

    def __init__(self, at: AnyRound, names: Names) -> None:
        assert at.to_act is not None
        self.at, self.names, self.seat = at, names, at.to_act
        self.cards: Hand = tuple(move for move in at.legal_moves() if isinstance(move, Card))
        best = winning(at.trick, at.trumps)
        self.best = best[1] if best else None
        done = {play.seat for play in at.trick} | at.side(self.seat)
        self.opponents_to_come = [s for s, hand in enumerate(at.hands) if hand and s not in done]

    def play(self, card: Card) -> None:
        """Any legal card will do."""

    def beat(self, card: Card) -> Miss | None:
        if not self.best:
            return Miss("There is no card to beat yet.")
        if not beats(card, self.best, self.at.trumps):
            return Miss(f"The {card.label} does not beat the {self.best.label}.")
        return None

    def win(self, card: Card) -> Miss | None:
        if self.best and (miss := self.beat(card)):
            return miss
        for seat in self.opponents_to_come:
            for reply in sorted(
                playable(self.at.hands[seat], suit_led(self.at.trick) or card.suit)
            ):
                if beats(reply, card, self.at.trumps):
                    rival = f"{whose(self.names[seat])} {reply.label}"
                    return Miss(f"The {card.label} could lose to {rival}.", needs_open_hands=True)
        return None

    def win_cheaply(self, card: Card) -> Miss | None:
        if miss := self.win(card):
            return miss
        if any(not self.win(other) for other in self._cheaper_than(card)):
            reason = f"The {card.label} wins, but so does a cheaper card."
            return Miss(reason, needs_open_hands=bool(self.opponents_to_come))
        return None

    def needless_knock(self) -> Miss | None:
        for card in self.cards:
            if not self.win(card):
                reason = f"The {card.label} is sure to win this trick, so there is no need to wait."
                return Miss(reason, needs_open_hands=bool(self.opponents_to_come))
        return None

    def lose(self, card: Card) -> Miss | None:
        if self.best:
            return (
                None if self.beat(card) else Miss(f"The {card.label} beats the {self.best.label}.")
            )
        if self.win(card):
            return None
        return Miss(f"No opponent can beat the {card.label}.", needs_open_hands=True)

    def cheapest(self, card: Card) -> Miss | None:
        if not (cheaper := self._cheaper_than(card)):
            return None
        if card.suit is self.at.trumps and any(other.suit is not card.suit for other in cheaper):
            return Miss(f"The {card.label} is a trump, and there is no need to use one.")
        return Miss(f"A lower card than the {card.label} will do.")

    def highest(self, card: Card) -> Miss | None:
        if any(other.rank > card.rank for other in self.cards):
            return Miss(f"There is a higher card to play than the {card.label}.")
        return None

    def trump(self, card: Card) -> Miss | None:
        return None if card.suit is self.at.trumps else Miss(f"The {card.label} is not a trump.")

    def draw_trumps(self, card: Card) -> Miss | None:
        if self.best:
            return Miss("Only a lead can draw trumps.")
        return self.trump(card) or self.win(card)

    def partners_suit(self, card: Card) -> Miss | None:
        partners = self.at.side(self.seat) - {self.seat}
        for plays, _ in self.at.tricks:
            if plays[0].seat in partners:
                led, name = cards_in(plays)[0], self.names[plays[0].seat]
                reason = (
                    f"{whose(name)} first lead was the {led.label}, not a {card.suit.singular}."
                )
                return None if card.suit is led.suit else Miss(sentence(reason))
        return Miss("No partner has led yet.")

    win_or_knock = win
    most_tricks = play

    def _cheaper_than(self, card: Card) -> list[Card]:
        trumps = self.at.trumps
        return [other for other in self.cards if cost(other, trumps) < cost(card, trumps)]
