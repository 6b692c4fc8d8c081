"""What to tell a table that plays with real cards: one thing to a line, and names first.

No line may name a card or the trumps of the evening's game, which are not those on the table.
"""

from typing import Any

from whist_core.activities.real_cards.evening import Evening
from whist_core.records.replay.narration import tell_outcome
from whist_core.rules.names import Names
from whist_core.rules.registry import GamePart
from whist_core.rules.round import AnyRound, holder_from
from whist_core.rules.wording import does, in_figures, whom


class Announcing(GamePart):
    """The lines that depend on the game."""

    module = "announcing"

    def deal(self, round_: Any, names: Names) -> list[str]:
        """Who deals, and how many cards to whom."""
        cards = in_figures(round_.deal.counted_tricks, "card")
        return [f"{names[round_.deal.dealer]} deals {cards} each."]

    def trumps(self, round_: Any, names: Names) -> list[str]:
        """Who turns up trumps, or calls them."""
        return []

    def first_lead(self, round_: Any, names: Names) -> list[str]:
        """What stays on the screen until a trick is entered."""
        return [_opening_lead(round_, names)]

    def outcome(self, game: Any, names: Names) -> list[str]:
        """What the game's last finished round settled."""
        return tell_outcome(game.outcomes[-1], names)

    def points(self, game: Any, names: Names) -> list[str]:
        """The score, in a game that carries one from round to round."""
        return []


def announce(evening: Evening) -> list[str]:
    """The lines for the stage that the evening is at."""
    round_, names = evening.round, evening.names
    say = Announcing.of(round_.game)
    match evening.stage:
        case "dealer":
            return ["Who deals first?"]
        case "trumps":
            leads = _opening_lead(round_, names)
            return [*say.deal(round_, names), *say.trumps(round_, names), leads]
        case "tricks" if evening.trick_winner is not None:
            return _next_lead(evening, evening.trick_winner)
        case "tricks":
            return say.first_lead(round_, names)
        case "cut":
            return _cut(evening)
        case "round-over" | "game-over":
            return say.outcome(evening.game, names)
    return _champions(evening)


def points(evening: Evening) -> list[str]:
    """Each side's points in this game, to show during a round. Most games have none."""
    return Announcing.of(evening.round.game).points(evening.game, evening.names)


def _opening_lead(round_: AnyRound, names: Names) -> str:
    leader = round_.deal.leader
    may_knock = leader in round_.dogs and round_.deal.counted_tricks > 1
    return f"{names[leader]} leads{', or knocks' if may_knock else ''}."


def _next_lead(evening: Evening, winner: int) -> list[str]:
    """Entries do not say which partner won, or which dogs still hold their card."""
    if len(evening.round.side(winner)) > 1:
        return ["Whoever won that trick leads."]
    names, dogs = evening.names, evening.round.dogs
    if winner not in dogs:
        return [f"{names[winner]} leads."]
    hands = zip(evening.round.deal.hands, evening.counts, strict=True)
    leader = holder_from(winner, [len(hand) - won for hand, won in hands])
    unless = ", or the next with a card" if leader in dogs else ""
    return [f"{names[winner]} has no card left.", f"{names[leader]} leads{unless}."]


def _cut(evening: Evening) -> list[str]:
    assert evening.cutting
    who = whom(*evening.named(evening.cutting.seats))
    if evening.cutting.prize == "life":
        return [f"{who} won no trick, so they cut.", "The highest card gets the dog's life."]
    return [f"{who} tie for most tricks, so they cut.", "The highest card calls trumps."]


def _champions(evening: Evening) -> list[str]:
    if not (champions := evening.champions):
        return ["No game was finished, so nobody wins."]
    who, games = evening.named(champions), in_figures(max(evening.games_won), "game")
    if len(champions) > len(evening.round.side(champions[0])):
        return [f"{whom(*who)} share the evening!", f"They won {games} each."]
    return [f"{does(who, 'win')} the evening!", f"{whom(*who)} won {games}."]
