"""The call for games that are played away from the screen."""

from whist_core.activities.real_cards.table import RealCards
from whist_core.table.activity import Activity
from whist_core.widgets.arguments import checked


@checked
def real_cards() -> Activity:
    """Keeps the score, and says whose turn it is, for two to seven people with a real pack."""
    return RealCards()
