"""Right answers to lesson 14, in three styles, as a student would type them."""

PLAIN = {
    "playable": """def playable(hand, led):
    return [card for card in hand if card.suit == led] or hand""",
    "beats": """def beats(card, best, trumps):
    if card.suit == best.suit:
        return card.rank > best.rank
    return card.suit == trumps""",
    "trick_winner": """def trick_winner(trick, trumps):
    best = trick[0]
    for card in trick[1:]:
        if beats(card, best, trumps):
            best = card
    return best""",
    "new_dogs": """def new_dogs(tricks, life_left):
    return [name for name in tricks if tricks[name] == 0 and life_left]""",
    "knocked_out": """def knocked_out(tricks, dogs):
    return [name for name in tricks if tricks[name] == 0 and name not in dogs]""",
}
SETS = """
def playable(cards, suit): return {c for c in cards if suit and c.suit is suit} or set(cards)
def beats(a, b, t): return int((a.suit == t, a.suit == b.suit, a.rank) > (b.suit == t, 1, b.rank))
def trick_winner(t, s): return max(t, key=lambda c: (c.suit == s, c.suit == t[0].suit, c.rank))
def new_dogs(tricks, left): return {n for n, won in tricks.items() if not won} if left else ()
def knocked_out(tricks, dogs): return new_dogs(tricks, True) - set(dogs)
"""
# These spoil their arguments, print, and answer backwards or lazily.
UNTIDY = """
def playable(hand, led):
    print(hand)
    can_follow = led in [card.suit for card in hand]
    while hand:
        card = hand.pop()
        if card.suit == led or not can_follow:
            yield card
def beats(card, best, trumps): return trick_winner([best, card], trumps) == card
def trick_winner(trick, trumps):
    suit = trumps if any(card.suit == trumps for card in trick) else trick[0].suit
    trick.sort()
    return [card for card in trick if card.suit == suit][-1]
def new_dogs(tricks, life_left):
    return tuple(name for name in sorted(tricks, reverse=True) if life_left > tricks.pop(name))
def knocked_out(tricks, dogs):
    for dog in dogs:
        del tricks[dog]
    return filter(lambda name: tricks[name] < 1, tricks)
"""
RIGHT = {"plain": "\n".join(PLAIN.values()), "sets": SETS, "untidy": UNTIDY}


def defined(*sources):
    names = {"__name__": "__main__"}
    exec("\n".join(sources), names)
    return names
