"""Marking a guess at a move in a kept deal.

An author's question is free text, so a guess is weighed against the move that was played: by what
it does to the trick, and by the tricks that it makes sure of.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from whist_core.rules.cards import KNOCK, Card, Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.knockout.round import Round
from whist_core.rules.knockout.view import View
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import beats, playable
from whist_core.rules.wording import counted, sentence, the, whom, whose
from whist_core.strategy.coach.reasons import doing
from whist_core.strategy.search.certainties import lowest_twin, still_to_play, winners
from whist_core.strategy.search.solver import quickly_proved


class Verdict(NamedTuple):
    """A "plain" guess is allowed, and is marked neither right nor wrong."""

    text: str
    tone: Literal["right", "plain", "wrong"]


def judge(at: Round, played: Move, guess: Move, names: Sequence[str], hands_open: bool) -> Verdict:
    """With the other hands hidden, no card in them is named or makes a guess wrong."""
    if plain := _at_a_glance(at, played, guess):
        return plain
    assert at.to_act is not None
    view, choice = at.view(at.to_act), sentence(doing(guess))
    sure = quickly_proved(at, [played, guess]) or {played: 0, guess: 0}
    beaten = _beaten(view, played, guess)
    fault = beaten or _at_risk(at, view, played, guess, names if hands_open else None)
    if sure[guess] > sure[played]:
        better = f"makes sure of {_tricks(sure[guess])}, and {doing(played)} does not."
        return _allowed(f"{fault} But it {better}") if fault else _right(f"{choice} {better}")
    if not fault and sure[guess] < sure[played]:
        stop = f"{whom(names[view.seat])} could be stopped from winning {_tricks(sure[played])}"
        fault = f"After {doing(guess)}, {stop}."
    if fault:
        return Verdict(f"{fault} Try again.", "wrong") if beaten or hands_open else _allowed(fault)
    match = _match(at, view, played, guess)
    return _right(f"{choice} {match}.") if match else _allowed(f"{choice} is allowed too.")


def judge_by_proof(
    at: AnyRound, played: Move, guess: Move, names: Sequence[str], hands_open: bool
) -> Verdict:
    """For games in which one trick is not what matters. Only open hands can prove a guess worse."""
    if plain := _at_a_glance(at, played, guess):
        return plain
    choice = sentence(doing(guess))
    if not (sure := quickly_proved(at, [played, guess]) if hands_open else None):
        return _allowed(f"{choice} is allowed too.")
    if sure[guess] < sure[played]:
        stop = f"the other side can stop you from winning {counted(sure[played], 'trick')}"
        return Verdict(f"After {doing(guess)}, {stop}. Try again.", "wrong")
    how_many = "just as many" if sure[guess] == sure[played] else "even more"
    return _right(f"{choice} makes sure of {how_many} tricks.")


def _at_a_glance(at: AnyRound, played: Move, guess: Move) -> Verdict | None:
    try:
        at.play(guess)
    except IllegalMove as refusal:
        return Verdict(str(refusal), "wrong")
    return Verdict("Yes, that is what happened.", "right") if guess == played else None


def _right(why: str) -> Verdict:
    return Verdict(f"{why} Here is what happened.", "right")


def _allowed(why: str) -> Verdict:
    return _right(why)._replace(tone="plain")


def _tricks(number: int) -> str:
    return f"{'a trick' if number == 1 else counted(number, 'trick')} in this round"


def _beaten(view: View, played: Move, guess: Move) -> str:
    """Said of a card that loses at once, where the move played beat the table or kept a card."""
    able = (*winners(view), KNOCK)
    if view.best and played in able and guess not in able:
        return f"{sentence(doing(guess))} does not beat {the([view.best])}."
    return ""


def _at_risk(at: Round, view: View, played: Move, guess: Move, names: Sequence[str] | None) -> str:
    """Said of a card that a later one can beat, where the card played was sure to win."""
    if not (isinstance(guess, Card) and _wins(at, view, played)):
        return ""
    if not (replies := _replies(at, view, guess)):
        return ""
    card, seat = min(replies)
    reply = f"{whose(names[seat])} {card.label}" if names else "a hidden card"
    return f"The {guess.label} could lose to {reply}."


def _match(at: Round, view: View, played: Move, guess: Move) -> str:
    """What the guess does as well as the move played, if anything."""
    if view.best and {guess, played} <= {*winners(view)}:
        return f"beats {the([view.best])} too"
    if _wins(at, view, played) and _wins(at, view, guess):
        return "is sure to win this trick too"
    equal = lowest_twin(view, guess) == lowest_twin(view, played)
    return f"is just as good as {doing(played)}" if equal else ""


def _wins(at: Round, view: View, move: Move) -> bool:
    return isinstance(move, Card) and move in winners(view) and not _replies(at, view, move)


def _replies(at: Round, view: View, card: Card) -> list[tuple[Card, int]]:
    """The cards that may yet be played to beat this one, each with its seat."""
    return [
        (reply, seat)
        for seat in still_to_play(view)
        for reply in playable(at.hands[seat], view.led or card.suit)
        if beats(reply, card, at.trumps)
    ]
