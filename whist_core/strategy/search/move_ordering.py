"""The cards that the solver tries at a turn, the likeliest to succeed first."""

from whist_core.strategy.search.card_sets import AND_ABOVE, RANK, WHOLE_SUIT, CardSet

Run = tuple[CardSet, CardSet]
"""Cards of one hand with no live card between them: the lowest, which is tried, then them all."""


class Candidates:
    """`live` cards are those that are held or on the table."""

    def __init__(self, hands: list[CardSet], ours: list[bool], trumps: CardSet) -> None:
        self.hands, self.ours, self.trumps = hands, ours, trumps
        self.plain = [suit for suit in WHOLE_SUIT.values() if suit != trumps]
        # At most one entry for each seat and subset of a suit.
        self.runs: dict[tuple[CardSet, CardSet], list[Run]] = {}

    def leads(self, seat: int, live: CardSet) -> list[Run]:
        """Cards that should win, then those that a friend should win, then the rest."""
        hand, ours, ranked = self.hands[seat] & live, self.ours[seat], []
        for suit in WHOLE_SUIT.values():
            if not hand & suit:
                continue
            power = [0, 0]
            for other, cards in enumerate(self.hands):
                if other != seat:
                    # Shifted so that any trump outranks any card of the suit led.
                    reply = cards & live & suit or (cards & live & self.trumps) << 64
                    power[self.ours[other]] = max(reply, power[self.ours[other]])
            for card, run in self._runs(hand & suit, live & suit):
                hope = 2 if card > power[not ours] else power[ours] > power[not ours]
                ranked.append((-hope, suit == self.trumps, RANK[card], card, run))
        return [each[3:] for each in sorted(ranked)]

    def follows(self, hand: CardSet, led: CardSet, live: CardSet, bar: CardSet) -> list[Run]:
        """Legal cards from the cheapest up, but with those that beat `bar` first."""
        if hand & led:
            suit, runs = led, self._runs(hand & led, live & led)
        else:
            suit, runs = self.trumps, []
            for plain in self.plain:
                runs += self._runs(hand & plain, live & plain)
            runs.sort(key=lambda run: RANK[run[0]])
            runs += self._runs(hand & suit, live & suit)
        if bar and (over := hand & (AND_ABOVE[bar] if bar & suit else suit & self.trumps)):
            return sorted(runs, key=lambda run: not run[0] & over)
        return runs

    def _runs(self, cards: CardSet, live: CardSet) -> list[Run]:
        runs = self.runs.get((cards, live))
        if runs is None:
            runs = self.runs[cards, live] = []
            while cards:
                card = run = cards & -cards
                above = live & AND_ABOVE[card] ^ card
                while above & -above & cards:
                    run |= above & -above
                    above &= above - 1
                cards ^= run
                runs.append((card, run))
        return runs
