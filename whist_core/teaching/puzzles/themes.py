"""The ideas that puzzles are about."""

from typing import NamedTuple

OWN = "own"
"""The theme of a puzzle made from a pupil's own slip. No bank has it."""


class Theme(NamedTuple):
    """The `lesson` is short enough to stand above a puzzle on a phone."""

    id: str
    title: str
    lesson: str


_ALL = (
    Theme(
        "draw-trumps",
        "Draw trumps",
        "Even an ace loses to a small trump. Lead trumps first, so that the others must play "
        "theirs. Then your high cards are safe.",
    ),
    Theme(
        "save-trumps",
        "Save a trump",
        "A trump can win only once. Before you spend it, ask whether it would do more for you "
        "later, and whether another card could go now.",
    ),
    Theme(
        "right-discard",
        "Throw the right card",
        "When you cannot follow suit, your lowest card is not always the one to throw. Work out "
        "which of your cards could still win a trick, and keep it.",
    ),
    Theme(
        "keep-guard",
        "Keep a guard",
        "A good card on its own falls under a better one. A small card beside it is its guard: "
        "lose that first, and the good one wins later. So throw away something else.",
    ),
    Theme(
        "lose-on-purpose",
        "Lose on purpose",
        "You do not have to win every trick that you can. Let one go, and somebody else must "
        "lead. Your high card may then be worth more.",
    ),
    Theme(
        "long-suit",
        "Set up a long suit",
        "Lead the suit that you have most of, even if you lose the trick. Once the high cards "
        "have gone, your small ones can win.",
    ),
    Theme(
        "finesse",
        "The finesse",
        "Your side has the best card of a suit, and the third best. Make the player with the "
        "second best go first. If they keep it, your third best wins.",
    ),
    Theme(
        "unblock",
        "Unblock",
        "Your high card can get in the way of your partner's long suit. Play it early and keep "
        "a low one, so that your partner can go on winning.",
    ),
    Theme(
        "dogs-moment",
        "The dog's moment",
        "A dog has one card and one chance. Knock if it would be beaten now. Play it as soon as "
        "nobody can beat it, because that moment may not come again.",
    ),
    Theme(
        "face-up",
        "The face-up card",
        "The winner takes the face-up card, and the loser takes the one under it. Decide which "
        "you want. Then win or lose the trick to get it.",
    ),
    Theme(
        OWN,
        "From your game",
        "You had these cards in a game, and another move would have won more tricks. Now you "
        "can see every hand. Can you find it?",
    ),
)
THEMES = {theme.id: theme for theme in _ALL}
