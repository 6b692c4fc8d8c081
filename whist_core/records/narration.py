"""The engine's account of a deal, in sentences. Each tells only what the whole table can see."""

from collections.abc import Sequence

from whist_core.rules.cards import Card, Suit, of_suit
from whist_core.rules.chance import Cut
from whist_core.rules.knockout.outcome import Outcome
from whist_core.rules.knockout.round import Round
from whist_core.rules.names import is_you
from whist_core.rules.trick import Plays, cards_in, suit_led, winning
from whist_core.rules.wording import agreeing, counted, does, listed, sentence, the, whom

Names = Sequence[str]


def tell_deal(round_: Round, names: Names, caller_unknown: bool = False) -> str:
    """Who deals, the dogs, trumps, and who acts first."""
    deal = round_.deal
    said = [f"{does(names[deal.dealer], 'deal')} {counted(deal.size, 'card')} each."]
    if deal.dogs:
        dogs = [names[seat] for seat in sorted(deal.dogs)]
        role = "a dog, with one card" if len(dogs) == 1 else "dogs, with one card each"
        said.append(f"{does(dogs, 'are')} {role}.")
    if deal.turned:
        said.append(f"The {deal.turned.label} is turned up, so {round_.trumps} are trumps.")
    elif round_.trumps:
        said.append(f"{round_.trumps} are trumps.")
    if caller_unknown:
        said.append("Trumps are still to be called.")
    elif deal.caller is not None and round_.calling:
        said.append(f"{does(names[deal.caller], 'call')} trumps.")
    else:
        said.append(f"{does(names[deal.leader], 'lead')}.")
    return _joined(said)


def tell_latest(round_: Round, names: Names) -> str:
    """How a position was reached: its last move, or the deal."""
    if round_.moves:
        return tell_turn(round_.history()[-2], round_, names)
    return tell_deal(round_, names)


def tell_turn(before: Round, after: Round, names: Names) -> str:
    """A move, and the trick if that move finished one. No card is named twice."""
    if len(after.tricks) == len(before.tricks):
        return tell_move(before, after, names)
    plays, winner = after.tricks[-1]
    move, won = tell_move(before, after, names), tell_winner(plays, after.trumps, names)
    if winner != before.to_act:
        said = [move, won]
    elif cards_in(plays)[-1].suit is suit_led(plays):
        said = [won]
    else:
        said = [f"{move.removesuffix('.')} and {agreeing('win', names[winner])} the trick."]
    if after.to_act is not None and after.to_act != winner:
        said.append(f"That was the dog's one card, so {does(names[after.to_act], 'lead')}.")
    return _joined(said)


def tell_move(before: Round, after: Round, names: Names) -> str:
    """The move between two positions, and why it was allowed."""
    assert before.to_act is not None
    name, move, led = names[before.to_act], after.moves[-1], suit_led(before.trick)
    if isinstance(move, Suit):
        leader = names[after.deal.leader]
        return _joined([f"{does(name, 'call')} {move} as trumps.", f"{does(leader, 'lead')}."])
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
        return _joined(["Dogs need not follow suit.", f"{does(name, verb)} {rest}."])
    then = does(name, verb) if is_you(name) else agreeing(verb, name)
    return sentence(f"{does(name, 'have')} no {led}, so {then} {rest}.")


def _off_suit(before: Round, card: Card) -> tuple[str, str]:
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


def tell_outcome(outcome: Outcome, names: Names, caller: int | None = None) -> list[str]:
    """A round's end, a point at a time. `caller` is who calls next, where that is known."""
    said = tell_who_stays(outcome, names)
    if outcome.winner is not None:
        winner = names[outcome.winner]
        said.append(
            f"{does(winner, 'are')} the last player left, so {does(winner, 'win')} the game!"
        )
    else:
        dealer = outcome.next_dealer
        when = "one last time" if dealer in outcome.knocked_out else "next"
        said.append(_who_calls(outcome, names, caller))
        said.append(f"{does(names[dealer], 'deal')} {when}.")
    return [sentence(line) for line in said]


def tell_who_stays(outcome: Outcome, names: Names) -> list[str]:
    def called(seats: Sequence[int]) -> list[str]:
        return [names[seat] for seat in seats]

    said = []
    if back := called([seat for seat in outcome.survivors if seat in outcome.round.dogs]):
        said.append(f"Winning as a dog brings {whom(*back)} back in.")
    cutting = outcome.cutting or [seat for draw in outcome.dog_cut[:1] for seat, _ in draw]
    if cutting:
        cuts = f"{whom(*called(cutting))} won no trick, and cut for the one dog's life."
        said.append(_joined([cuts, *_draws(outcome.dog_cut, names)]))
    if dogs := called(outcome.new_dogs):
        said.append(f"With no trick, {does(dogs, 'get')} a dog's life: one card next round.")
    if out := called(outcome.knocked_out):
        said.append(f"With no trick, {does(out, 'are')} knocked out.")
    if not (cutting or dogs or out):
        said.append("Everyone won a trick, so nobody is knocked out.")
    return said


def _who_calls(outcome: Outcome, names: Names, caller: int | None) -> str:
    callers = [names[seat] for seat in outcome.callers]
    if len(callers) == 1:
        return f"With the most tricks, {does(callers, 'call')} trumps next."
    said = [f"{whom(*callers)} tie for most tricks, so cut.", *_draws(outcome.call_cut, names)]
    if caller is not None:
        said.append(f"{does(names[caller], 'win')} the cut and will call trumps.")
    return _joined(said)


def _draws(cut: Cut, names: Names) -> list[str]:
    draws = [
        listed(f"{does(names[seat], 'draw')} {the([card])}" for seat, card in draw) for draw in cut
    ]
    return [f"{'Level, so again: ' if again else ''}{draw}." for again, draw in enumerate(draws)]


def _joined(sentences: list[str]) -> str:
    return " ".join(map(sentence, sentences))
