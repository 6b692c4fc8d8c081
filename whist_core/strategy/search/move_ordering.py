"""The cards that the solver tries at a turn, the likeliest to succeed first."""

from whist_core.strategy.search.card_sets import AND_ABOVE, RANK, WHOLE_SUIT, CardSet

Twins = tuple[CardSet, CardSet]
"""Cards of one hand with no live card between them: the lowest, which is tried, then them all."""


class MoveOrdering:
    """`live` cards are those that are held or on the table."""

    def __init__(self, hands: list[CardSet], ours: list[bool], trumps: CardSet) -> None:
        self.hands, self.ours, self.trumps = hands, ours, trumps
        self.plain = [suit for suit in WHOLE_SUIT.values() if suit != trumps]
        # At most one entry for each seat and subset of a suit.
        self.groups: dict[tuple[CardSet, CardSet], list[Twins]] = {}

    def leads(self, seat: int, live: CardSet) -> list[Twins]:
        """Cards that should win, then those that a friend should win, then the rest."""
        hand, ours, ranked = self.hands[seat] & live, self.ours[seat], []
        for suit in WHOLE_SUIT.values():
            if not hand & suit:
                continue
            friends = rivals = 0
            for other, cards in enumerate(self.hands):
                if other != seat:
                    # Shifted so that any trump outranks any card of the suit led.
                    reply = cards & live & suit or (cards & live & self.trumps) << 64
                    if self.ours[other] == ours:
                        friends = max(reply, friends)
                    else:
                        rivals = max(reply, rivals)
            for card, group in self._groups(hand & suit, live & suit):
                hope = 2 if card > rivals else 1 if friends > rivals else 0
                ranked.append((-hope, suit == self.trumps, RANK[card], card, group))
        return [each[3:] for each in sorted(ranked)]

    def follows(self, hand: CardSet, led: CardSet, live: CardSet, bar: CardSet) -> list[Twins]:
        """Legal cards from the cheapest up, but with those that beat `bar` first."""
        if hand & led:
            suit, groups = led, self._groups(hand & led, live & led)
        else:
            suit, groups = self.trumps, []
            for plain in self.plain:
                groups += self._groups(hand & plain, live & plain)
            groups.sort(key=lambda group: RANK[group[0]])
            groups += self._groups(hand & suit, live & suit)
        if bar and (over := hand & (AND_ABOVE[bar] if bar & suit else suit & self.trumps)):
            return sorted(groups, key=lambda group: not group[0] & over)
        return groups

    def _groups(self, cards: CardSet, live: CardSet) -> list[Twins]:
        groups = self.groups.get((cards, live))
        if groups is None:
            groups = self.groups[cards, live] = []
            while cards:
                card = group = cards & -cards
                above = live & AND_ABOVE[card] ^ card
                while above & -above & cards:
                    group |= above & -above
                    above &= above - 1
                cards ^= group
                groups.append((card, group))
        return groups
