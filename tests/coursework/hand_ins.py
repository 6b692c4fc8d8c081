"""Hand-ins as students make them: the real lessons, with cells typed over or added."""

import json

from whist_core.course.lessons import LESSONS

PLAYER, RULES = "11-write-a-player.ipynb", "14-write-the-rules.ipynb"
RIGHT_RULES = """
def playable(hand, led):
    return [card for card in hand if card.suit == led] or hand

def beats(card, best, trumps):
    return card.rank > best.rank if card.suit == best.suit else card.suit == trumps

def trick_winner(trick, trumps):
    best = trick[0]
    for card in trick:
        best = card if beats(card, best, trumps) else best
    return best
"""


def saved(lesson, *added):
    """The lesson's notebook with more cells at its end."""
    notebook = json.loads((LESSONS / lesson).read_bytes())
    for source in added:
        cell = {"cell_type": "code", "source": source.splitlines(keepends=True), "metadata": {}}
        notebook["cells"].append(cell | {"outputs": [], "execution_count": None})
    return json.dumps(notebook).encode()


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
