"""Which card a hint names, when the redeals' findings are given."""

from tests.games.two_sided.examples import each_game, first_rounds
from whist_core import ClassicWhist, GermanWhist
from whist_core.games.two_sided.players import SidedPlayers
from whist_core.strategy.search.certainties import lowest_twin


def views(kind):
    return [round_.view(round_.to_act) for round_ in first_rounds(kind, [1, 2])]


def finding(kind, shortfall):
    """The game's players, but with each card as many tricks short as `shortfall` says."""
    players = SidedPlayers.of(kind.kind.game)

    def shortfalls(view, cards, seed, taught):
        return {card: shortfall(card, taught) if cards[1:] else 0 for card in cards}

    players.shortfalls = shortfalls
    return players


@each_game
def test_the_lessons_card_is_hinted_though_another_is_a_little_better(kind):
    players = finding(kind, lambda card, taught: 0.1 * (card == taught))
    for view in views(kind):
        taught = lowest_twin(view, players.steady(view, 0))
        if players.explain(view, taught).kind not in ("tried", "exception"):
            assert players.hint(view).move == taught


def test_while_there_is_a_stock_only_a_card_that_suits_the_prize_replaces_the_lessons():
    players, replaced = finding(GermanWhist, lambda card, taught: card == taught), 0
    for view in (view for view in views(GermanWhist) if view.stock):
        taught = lowest_twin(view, players.steady(view, 0))
        if (hint := players.hint(view)).move != taught:
            replaced += 1
            assert hint.kind in ("win-good-cards", "lose-on-purpose")
    assert replaced > 5


def test_a_player_who_breaks_the_long_suit_maxim_leads_its_strongest_card():
    view = ClassicWhist.new(seed=1).view(0)
    card, maxim = SidedPlayers.of("classic").advice(view, breaking="long-suit")
    assert maxim == "long-suit"
    assert card == max(view.hand, key=lambda card: (card.suit is view.trumps, card.rank))
