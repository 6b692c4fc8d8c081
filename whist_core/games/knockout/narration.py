"""What there is to say of a deal and of a round's end in Knockout Whist."""

from collections.abc import Sequence

from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.games.knockout.rules.round import Round
from whist_core.records.replay.narration import Narration
from whist_core.rules.chance import Cut
from whist_core.rules.names import Names
from whist_core.rules.wording import does, joined, listed, sentence, the, whom


class KnockoutNarration(Narration):
    def before_play(self, round_: Round, names: Names) -> list[str]:
        said = []
        if dogs := [names[seat] for seat in sorted(round_.dogs)]:
            role = "a dog, with one card" if len(dogs) == 1 else "dogs, with one card each"
            said.append(f"{does(dogs, 'are')} {role}.")
        if turned := round_.deal.turned:
            said.append(f"The {turned.label} is turned up, so {round_.trumps} are trumps.")
        elif round_.trumps:
            said.append(f"{round_.trumps} are trumps.")
        return said

    def outcome(self, outcome: Outcome, names: Names, caller: int | None) -> list[str]:
        said = tell_who_stays(outcome, names)
        if outcome.winner is not None:
            is_, wins = (does(names[outcome.winner], verb) for verb in ("are", "win"))
            said.append(f"{is_} the last player left, so {wins} the game!")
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
        said.append(joined([cuts, *_draws(outcome.dog_cut, names)]))
    if dogs := called(outcome.new_dogs):
        said.append(f"With no trick, {does(dogs, 'get')} a dog's life: one card next round.")
    if out := called(outcome.knocked_out):
        said.append(f"With no trick this round, {does(out, 'are')} knocked out.")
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
    return joined(said)


def _draws(cut: Cut, names: Names) -> list[str]:
    draws = [
        listed(f"{does(names[seat], 'draw')} {the([card])}" for seat, card in draw) for draw in cut
    ]
    return [f"{'Level, so again: ' if again else ''}{draw}." for again, draw in enumerate(draws)]
