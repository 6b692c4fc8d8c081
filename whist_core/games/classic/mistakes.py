"""What a newcomer to Classic Whist may believe."""

from collections.abc import Iterator

from whist_core.games.classic import facts
from whist_core.games.two_sided.position import SidedPosition
from whist_core.rules.cards import Card
from whist_core.rules.trick import suit_led
from whist_core.teaching.named_mistakes import Topic
from whist_core.teaching.position import PUPIL

TOPIC = Topic("classic-whist", "Classic Whist", lesson=12, core=False)


@TOPIC.mistake(
    facts.dealers_partner, "Your partner sits next to you.", "Partners always sit opposite."
)
def partner_sits_beside(at: SidedPosition) -> Iterator[int]:
    yield from ((at.round.deal.dealer + step) % 4 for step in (1, 3))


@TOPIC.mistake(
    facts.holder_of_turned,
    "Nobody holds the turned card.",
    "In Classic Whist, every card is in a hand.",
)
def turned_card_stays_out(at: SidedPosition) -> Iterator[int | None]:
    yield None


@TOPIC.mistake(
    facts.side_tricks, "Only your own tricks count.", "Partners add their tricks together."
)
def own_tricks_only(at: SidedPosition) -> Iterator[int]:
    yield at.round.tricks_won[PUPIL]


@TOPIC.mistake(facts.points, "Every trick scores a point.", "The first six tricks score nothing.")
def every_trick_scores(at: SidedPosition) -> Iterator[int]:
    yield facts.side_tricks(at)


@TOPIC.mistake(
    facts.points,
    "You score the gap between the two sides.",
    "Count from six, not from the other side's tricks.",
)
def gap_scores(at: SidedPosition) -> Iterator[int]:
    ours, theirs = at.round.side_tricks
    yield max(ours - theirs, 0)


@TOPIC.mistake(
    facts.champion, "Winning one round wins the game.", "It takes five points to win the game."
)
def one_round_wins(at: SidedPosition) -> Iterator[int | None]:
    yield at.round.side_tricks.index(max(at.round.side_tricks))


def _own_wins(at: SidedPosition, following: bool) -> frozenset[Card]:
    """The cards with which the pupil takes the trick, if `following` matches their turn.

    Otherwise, or if there are none, every card with which their side takes it.
    """
    cards = facts.winning_for_us(at)
    own = frozenset(card for card in cards if at.round.play(card).tricks[-1].winner == PUPIL)
    follows = at.round.legal_moves()[0].suit is suit_led(at.round.trick)
    return own if own and follows is following else cards


@TOPIC.mistake(
    facts.winning_for_us,
    "You must beat your partner's card.",
    "You never need to beat your partner's winner.",
)
def beat_partner(at: SidedPosition) -> Iterator[frozenset[Card]]:
    yield _own_wins(at, following=True)


@TOPIC.mistake(
    facts.winning_for_us,
    "You must trump your partner's winner.",
    "You never need to trump your partner's winner.",
)
def trump_partner(at: SidedPosition) -> Iterator[frozenset[Card]]:
    yield _own_wins(at, following=False)
