"""The transposition table: what the solver has already proved at the start of a trick.

Each proof comes with the ranks that decided it: in every suit, from the ace down to the lowest
card that won a trick by its rank. It holds wherever the suit lengths are the same and those top
cards have the same owners in the same order, however the small cards lie.
"""

from whist_core.strategy.search.card_sets import AND_ABOVE, WHOLE_SUIT, CardSet, high_to_low

MOST_REMEMBERED = 200_000

Proof = tuple[bool, CardSet]
"""Whether the side makes its tricks, and the ranks that decided it."""

_SUITS = tuple(WHOLE_SUIT.values())


class TranspositionTable:
    """A `shape` stands for the leader, and each seat's length in each suit."""

    def __init__(self, owner: dict[CardSet, int], ours: list[bool]) -> None:
        self.owner, self.ours = owner, ours
        self.known: dict[int, list[tuple[int, int, int, bool, bytes]]] = {}
        self.stored = 0
        # These two hold at most one entry for each subset of a suit.
        self.suits: dict[CardSet, tuple[int, list[CardSet]]] = {0: (0, [0])}
        self.sure: dict[CardSet, tuple[list[CardSet], list[CardSet]]] = {}

    def recall(self, shape: int, held: CardSet, need: int) -> Proof | None:
        if entries := self.known.get(shape):
            owners, tops = self._owners(held)
            for mask, pattern, asked, made, counts in reversed(entries):
                if owners & mask == pattern and (need <= asked if made else need >= asked):
                    return made, sum(map(list.__getitem__, tops, counts))
        return None

    def store(self, shape: int, held: CardSet, need: int, proof: Proof) -> None:
        self.stored += 1
        if self.stored % MOST_REMEMBERED == 0:
            self.known.clear()
        made, ranks = proof
        counts, mask = bytes([(held & ranks & suit).bit_count() for suit in _SUITS]), 0
        for count in counts:
            mask = mask << 39 | (1 << 3 * count) - 1
        entry = mask, self._owners(held)[0] & mask, need, made, counts
        self.known.setdefault(shape, []).append(entry)

    def by_trumps(self, trumps: CardSet, left: int, need: int) -> Proof | None:
        """The proof, if these trumps settle it alone."""
        theirs, ours = self.sure.get(trumps) or self._sure_tricks(trumps)
        if len(ours) >= need:
            return True, ours[need - 1]
        return (False, theirs[left - need]) if len(theirs) > left - need else None

    def _sure_tricks(self, trumps: CardSet) -> tuple[list[CardSet], list[CardSet]]:
        """For them, then us: the ranks that prove a first sure trick, a second and so on.

        One hand's trumps fall in different tricks, and each higher enemy trump spoils one at most.
        """
        sure = self.sure[trumps] = [], []
        by_seat, by_side = [0] * len(self.ours), [0, 0]
        for card in high_to_low(trumps):
            seat = self.owner[card]
            ours = self.ours[seat]
            by_seat[seat] += 1
            by_side[ours] += 1
            if by_seat[seat] - by_side[not ours] > len(sure[ours]):
                sure[ours].append(AND_ABOVE[card])
        return sure

    def _owners(self, held: CardSet) -> tuple[int, list[list[CardSet]]]:
        """Each suit's owners from the top, 3 bits apiece; and its top none, one, two... ranks."""
        owners, tops = 0, []
        for suit in _SUITS:
            code, ranks = self.suits.get(held & suit) or self._suit(held & suit)
            owners = owners << 39 | code
            tops.append(ranks)
        return owners, tops

    def _suit(self, held: CardSet) -> tuple[int, list[CardSet]]:
        cards = high_to_low(held)
        code = sum(self.owner[card] << 3 * place for place, card in enumerate(cards))
        self.suits[held] = code, [0, *(AND_ABOVE[card] for card in cards)]
        return self.suits[held]
