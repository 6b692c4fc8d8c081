"""What to tell a table that plays Knockout Whist with real cards."""

from collections.abc import Iterable

from whist_core.activities.real_cards.announcing import Announcing
from whist_core.games.knockout.rules.game import Game
from whist_core.games.knockout.rules.round import Round
from whist_core.rules.names import Names
from whist_core.rules.wording import does, in_figures


class KnockoutAnnouncing(Announcing):
    def deal(self, round_: Round, names: Names) -> list[str]:
        deal = round_.deal
        full = _named(set(deal.seats) - deal.dogs, names)
        if len(full) == len(names):
            return super().deal(round_, names)
        no_cards = "" if deal.dealer in deal.seats else ", and takes no cards"
        said = [f"{names[deal.dealer]} deals{no_cards}.", f"{_get(full, deal.size)}."]
        if dogs := _named(deal.dogs, names):
            said.append(f"{_get(dogs, 1)}, as {'dogs' if len(dogs) > 1 else 'the dog'}.")
        return said

    def trumps(self, round_: Round, names: Names) -> list[str]:
        if round_.caller is None:
            return [f"{names[round_.deal.dealer]} turns up the next card for trumps."]
        return [f"{names[round_.caller]} calls trumps."]

    def outcome(self, game: Game, names: Names) -> list[str]:
        outcome, said = game.outcomes[-1], []
        if out := _named(outcome.knocked_out, names):
            said.append(f"{does(out, 'are')} knocked out.")
        if outcome.winner is not None:
            return [*said, f"{names[outcome.winner]} wins the game!"]
        if dogs := _named(outcome.new_dogs, names):
            role = "dogs, with one card each" if len(dogs) > 1 else "a dog, with one card"
            said.append(f"{does(dogs, 'are')} {role}.")
        if not said:
            said.append("Nobody is knocked out.")
        if back := _named(outcome.round.dogs.intersection(outcome.survivors), names):
            said.append(f"{does(back, 'are')} back in!")
        assert game.round.caller is not None
        return [*said, f"{names[game.round.caller]} calls trumps next."]


def _named(seats: Iterable[int], names: Names) -> list[str]:
    return [names[seat] for seat in sorted(seats)]


def _get(who: list[str], cards: int) -> str:
    """Such as "Fox and Owl get 6 cards each"."""
    return f"{does(who, 'get')} {in_figures(cards, 'card')}{' each' if len(who) > 1 else ''}"
