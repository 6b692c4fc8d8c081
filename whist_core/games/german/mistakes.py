"""What a newcomer to German Whist may believe."""

from collections.abc import Iterator

from whist_core.games.german import facts
from whist_core.games.two_sided.position import SidedPosition
from whist_core.games.two_sided.rules import side_ahead
from whist_core.rules.cards import Card, Move
from whist_core.rules.trick import Plays, winning_seat
from whist_core.teaching import facts as by_the_rules
from whist_core.teaching.named_mistakes import Topic

TOPIC = Topic("german-whist", "German Whist", lesson=13, core=False)


@TOPIC.mistake(
    facts.takers, "The loser takes the face-up card.", "The face-up card is the winner's prize."
)
def loser_takes_face_up(at: SidedPosition, winner: int) -> Iterator[facts.Takers]:
    yield 1 - winner, winner


@TOPIC.mistake(facts.takers, "The loser gets no card.", "Both players take a card.")
def loser_gets_nothing(at: SidedPosition, winner: int) -> Iterator[facts.Takers]:
    yield winner, None


@TOPIC.mistake(
    by_the_rules.winner,
    "Each face-up card changes trumps.",
    "Only the very first face-up card makes trumps.",
)
def face_up_changes_trumps(at: SidedPosition, plays: Plays) -> Iterator[int | None]:
    yield winning_seat(plays, at.prize.suit if at.prize else at.round.trumps)


@TOPIC.mistake(
    by_the_rules.allowed,
    "You need not follow suit while there is a stock.",
    "You follow suit in both stages.",
)
def no_following_early(at: SidedPosition) -> Iterator[frozenset[Move]]:
    yield frozenset(at.hand) if at.round.stock else by_the_rules.allowed(at)


@TOPIC.mistake(
    facts.champion_of_two, "Every trick counts in German Whist.", "Tricks in stage 1 score nothing."
)
def early_tricks_count(at: SidedPosition) -> Iterator[int | None]:
    yield side_ahead(at.round.tricks_won)


@TOPIC.mistake(
    facts.seen_in_other_hand,
    "A face-up card that is won is out of play.",
    "A card from the stock goes into a hand.",
)
def taken_cards_are_gone(at: SidedPosition) -> Iterator[frozenset[Card]]:
    yield frozenset()
