"""The engine's account of a deal, in sentences. Each tells only what the whole table can see."""

from whist_core.games.knockout import narration as knockout_narration
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.games.knockout.rules.round import Round
from whist_core.games.two_sided import narration as sided_narration
from whist_core.games.two_sided.rules import Score, SidedRound
from whist_core.rules.cards import Card, Suit, of_suit
from whist_core.rules.game import AnyOutcome
from whist_core.rules.names import Names, is_you
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import Plays, cards_in, suit_led, winning
from whist_core.rules.wording import agreeing, does, joined, listed, sentence


def tell_deal(round_: AnyRound, names: Names, caller_unknown: bool = False) -> str:
    """Who deals, trumps, and who acts first."""
    if isinstance(round_, Round):
        return knockout_narration.tell_deal(round_, names, caller_unknown)
    assert isinstance(round_, SidedRound)
    return sided_narration.tell_deal(round_, names)


def tell_outcome(outcome: AnyOutcome, names: Names, caller: int | None = None) -> list[str]:
    """A round's end, a point at a time. `caller` is who calls next, where that is known."""
    if isinstance(outcome, Outcome):
        return knockout_narration.tell_outcome(outcome, names, caller)
    assert isinstance(outcome, Score)
    return sided_narration.tell_score(outcome, names)


def winners_of(outcome: AnyOutcome, names: Names) -> str | None:
    """Who has won the game with this round, partners and all, if anyone has."""
    if outcome.winner is None:
        return None
    return listed(names[seat] for seat in sorted(outcome.round.side(outcome.winner)))


def tell_latest(round_: AnyRound, names: Names) -> str:
    """How a position was reached: its last move, or the deal."""
    if round_.moves:
        return tell_turn(round_.history()[-2], round_, names)
    return tell_deal(round_, names)


def tell_turn(before: AnyRound, after: AnyRound, names: Names) -> str:
    """A move, and the trick if that move finished one. No card is named twice."""
    if len(after.tricks) == len(before.tricks):
        return tell_move(before, after, names)
    plays, winner = after.tricks[-1]
    move, won = tell_move(before, after, names), tell_winner(plays, after.trumps, names)
    if before.stock:
        said = [move, *sided_narration.tell_draw(before, winner, names)]
    elif winner != before.to_act:
        said = [move, won]
    elif cards_in(plays)[-1].suit is suit_led(plays):
        said = [won]
    else:
        said = [f"{move.removesuffix('.')} and {agreeing('win', names[winner])} the trick."]
    if after.to_act is not None and after.to_act != winner:
        said.append(f"That was the dog's one card, so {does(names[after.to_act], 'lead')}.")
    return joined(said)


def tell_move(before: AnyRound, after: AnyRound, names: Names) -> str:
    """The move between two positions, and why it was allowed."""
    assert before.to_act is not None
    name, move, led = names[before.to_act], after.moves[-1], suit_led(before.trick)
    if isinstance(move, Suit):
        leader = names[after.deal.leader]
        return joined([f"{does(name, 'call')} {move} as trumps.", f"{does(leader, 'lead')}."])
    if not isinstance(move, Card):
        passes = " The next player leads." if led is None else ""
        return sentence(f"{does(name, 'knock')}, keeping the card for later.{passes}")
    if led is None:
        trump = ", a trump" if move.suit is before.trumps else ""
        return sentence(f"{does(name, 'lead')} the {move.label}{trump}.")
    if move.suit is led:
        return sentence(f"{does(name, 'play')} a {led.singular} too: the {move.label}.")
    verb, rest = _off_suit(before, move)
    if before.to_act in before.dogs:
        return joined(["Dogs need not follow suit.", f"{does(name, verb)} {rest}."])
    then = does(name, verb) if is_you(name) else agreeing(verb, name)
    return sentence(f"{does(name, 'have')} no {led}, so {then} {rest}.")


def _off_suit(before: AnyRound, card: Card) -> tuple[str, str]:
    """The verb for playing this card, and the words after it."""
    if card.suit is not before.trumps:
        return "throw", f"away the {card.label}"
    trumps = of_suit(cards_in(before.trick), before.trumps)
    if trumps and card < max(trumps):
        return "play", f"the {card.label}, a lower trump"
    return "overtrump" if trumps else "trump", f"with the {card.label}"


def why_it_wins(plays: Plays, trumps: Suit | None) -> str:
    """Such as "the highest heart" or "the only trump"."""
    best, cards = winning(plays, trumps), cards_in(plays)
    assert best
    suit = best[1].suit
    if len(cards) == 1:
        return "the only card played"
    kind = "trump" if suit is trumps else suit.singular
    return f"the {'only' if len(of_suit(cards, suit)) == 1 else 'highest'} {kind}"


def tell_winner(plays: Plays, trumps: Suit | None, names: Names) -> str:
    """Who wins these plays, and why."""
    best = winning(plays, trumps)
    assert best
    wins = f"{does(names[best[0]], 'win')} the trick with the {best[1].label}"
    return sentence(f"{wins}, {why_it_wins(plays, trumps)}.")
