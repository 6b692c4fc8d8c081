"""The calls that lesson 14 is written in."""

from whist_core.games.knockout.own_rules.check_table import RuleCheck
from whist_core.games.knockout.own_rules.game_table import OwnRulesTable
from whist_core.games.knockout.own_rules.marking import Rule
from whist_core.table.activity import Activity
from whist_core.widgets.arguments import checked


@checked
def check_rule(id: str, prompt: str, *, rule: str, function: Rule) -> Activity:
    """Check a student's function against the engine, and draw the smallest disagreement.

    `rule` is "playable", "beats", "trick_winner", "new_dogs" or "knocked_out".

    Only a pass is recorded. One call may take 5 seconds, and the whole check 60.
    """
    return RuleCheck(id, prompt, rule, function)


@checked
def play_own_rules(
    id: str, prompt: str, *, playable: Rule, trick_winner: Rule, new_dogs: Rule, knocked_out: Rule
) -> Activity:
    """A game for four that obeys these functions, and says where they differ from the engine.

    A game with no disagreement finishes `id`. A function that crashes, never ends or returns what
    cannot be played gives way to the real rule until the next game.
    """
    functions = {
        "playable": playable,
        "trick_winner": trick_winner,
        "new_dogs": new_dogs,
        "knocked_out": knocked_out,
    }
    return OwnRulesTable(id, prompt, functions)
