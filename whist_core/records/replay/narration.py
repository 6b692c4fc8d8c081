"""A deal told in sentences. Each tells only what the whole table can see."""

from functools import lru_cache
from typing import Any

from whist_core.rules.cards import Card, Suit, of_suit
from whist_core.rules.game import AnyOutcome
from whist_core.rules.names import Names, is_you
from whist_core.rules.registry import GamePart
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import Plays, cards_in, suit_led, winning
from whist_core.rules.wording import (
    agreeing,
    counted,
    does,
    in_figures,
    joined,
    listed,
    sentence,
    whom,
)


class Narration(GamePart):
    """The sentences that depend on the game."""

    module = "narration"

    def before_play(self, round_: Any, names: Names) -> list[str]:
        """What to say between who deals and who acts first, such as what is trumps."""
        return [f"{round_.trumps} are trumps." if round_.trumps else "There are no trumps."]

    def outcome(self, outcome: Any, names: Names, caller: int | None) -> list[str]:
        """A round's end, a point at a time."""
        winners = winners_of(outcome, names)
        return [f"{winners} won the game!" if winners else "That is the end of the round."]


def tell_deal(round_: AnyRound, names: Names, caller_unknown: bool = False) -> str:
    """Who deals, trumps, and who acts first."""
    deal = round_.deal
    dealt = f"{does(names[deal.dealer], 'deal')} {counted(max(map(len, deal.hands)), 'card')} each."
    if caller_unknown:
        first = "Trumps are still to be called."
    elif round_.caller is not None and round_.calling:
        first = f"{does(names[round_.caller], 'call')} trumps."
    else:
        first = f"{does(names[deal.leader], 'lead')}."
    return joined([dealt, *Narration.of(round_.game).before_play(round_, names), first])


def tell_outcome(outcome: AnyOutcome, names: Names, caller: int | None = None) -> list[str]:
    """A round's end, a point at a time. `caller` is who calls next, where that is known."""
    return Narration.of(outcome.round.game).outcome(outcome, names, caller)


def side_names(round_: AnyRound, seat: int, names: Names) -> list[str]:
    """Those on this seat's side, the reader first."""
    return sorted((names[s] for s in sorted(round_.side(seat))), key=lambda name: not is_you(name))


def side_won(round_: AnyRound, seat: int, names: Names) -> str:
    """Such as "you and Owl won 8 tricks", of the side that this seat is on."""
    tricks = in_figures(round_.won_by(round_.side(seat)), "trick")
    return f"{whom(*side_names(round_, seat, names))} won {tricks}"


def who_won(round_: AnyRound, seat: int) -> str:
    """How a sentence about the tricks of the reader, in this seat, begins."""
    return "Your side won" if len(round_.side(seat)) > 1 else "You won"


def winners_of(outcome: AnyOutcome, names: Names) -> str | None:
    """Who has won the game with this round, partners and all, if anyone has."""
    if outcome.winner is None:
        return None
    return listed(names[seat] for seat in sorted(outcome.round.side(outcome.winner)))


def tell_latest(round_: AnyRound, names: Names) -> str:
    """How a position was reached: its last move, or the deal."""
    if round_.moves:
        return tell_turn(_before(round_), round_, names)
    return tell_deal(round_, names)


@lru_cache(maxsize=256)
def _before(round_: AnyRound) -> AnyRound:
    """Finding it replays the round, and every seat of a shared table asks at each redraw."""
    return round_.history()[-2]


def tell_turn(before: AnyRound, after: AnyRound, names: Names) -> str:
    """A move, and the trick if that move finished one. No card is named twice."""
    if len(after.tricks) == len(before.tricks):
        return tell_move(before, after, names)
    plays, winner = after.tricks[-1]
    move, won = tell_move(before, after, names), tell_winner(plays, after.trumps, names)
    if before.stock:
        said = [move, *_tell_draw(before, winner, names)]
    elif winner != before.to_act:
        said = [move, won]
    elif cards_in(plays)[-1].suit is suit_led(plays):
        said = [won]
    else:
        said = [f"{move.removesuffix('.')} and {agreeing('win', names[winner])} the trick."]
    if after.to_act is not None and after.to_act != winner:
        said.append(f"That was the dog's one card, so {does(names[after.to_act], 'lead')}.")
    return joined(said)


def _tell_draw(before: AnyRound, winner: int, names: Names) -> list[str]:
    """The end of a trick for the stock. Only the reader is told which hidden card they took."""
    (face_up, under, *rest), loser = before.stock, names[1 - winner]
    wins = f"{does(names[winner], 'win')}, and {agreeing('take', names[winner])}"
    hidden = [f"You get the hidden {under.label}."] if is_you(loser) else []
    return [f"{wins} the {face_up.label}.", *hidden, *([] if rest else ["Now tricks count!"])]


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
