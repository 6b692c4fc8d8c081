"""Your own deal, first screen: the players and their hands."""

from functools import partial
from random import Random

from whist_core.activities.card_editor import CardEditor, Pile, players_menu, trumps_menu
from whist_core.games.knockout.editor.draft import Draft
from whist_core.games.knockout.editor.play_screen import DealPlay
from whist_core.games.knockout.rules.deal import SEATS, Deal
from whist_core.games.knockout.rules.game import FIRST_HAND
from whist_core.games.knockout.rules.house import DOGS_LIFE
from whist_core.records.author_notes import Words
from whist_core.rules.cards import PACK
from whist_core.rules.chance import shuffled
from whist_core.rules.errors import WhistError
from whist_core.rules.wording import counted, does, sentence
from whist_core.table.activity import Back
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.scene import Block, Button, Choice, Field, Fold, Row, Text

LONGEST_NAME = 30


class DealHands(CardEditor):
    prompt = "Deal the cards"

    def __init__(self, draft: Draft, words: Words) -> None:
        super().__init__(draft.hands)
        self.draft, self.words = draft, words

    @property
    def begun(self) -> bool:
        return any(self.draft.hands) or self.words != Words() or self.draft.names != Draft().names

    @property
    def piles(self) -> list[Pile]:
        return [Pile(self.draft.name(seat)) for seat in self.draft.seats]

    @property
    def full_size(self) -> int:
        """What `fill` makes of each hand: the longest, or a first hand once they are level."""
        sizes = set(map(len, self.held()))
        size = max(sizes) if len(sizes) > 1 else max(*sizes, FIRST_HAND)
        return min(size, len(PACK) // self.draft.players)

    def fill(self) -> None:
        hands, size = self.held(), self.full_size
        dealt = {card for hand in hands for card in hand}
        pack = shuffled((card for card in PACK if card not in dealt), Random())
        for seat, hand in enumerate(hands):
            wanted = max(size - len(hand), 0)
            self.put(seat, (*hand, *pack[:wanted]))
            del pack[:wanted]

    def ask_to_clear(self) -> None:
        keep = Button("keep", "No, keep my deal", self.close_inner)
        lose = Button("lose", "Yes, rub it out", self.clear)
        warning = "This rubs out your cards, names and notes."
        self.show(AreYouSure("Start again?", warning, keep, lose))

    def clear(self) -> None:
        self.draft, self.words = Draft(), Words()
        self.typed = self.draft.hands
        self.choose(0)
        self.close_inner()

    def play(self) -> None:
        self.show(DealPlay(self.draft, self.words), Back("to-hands", "Change the hands"))

    def verdict(self) -> str:
        hands = zip(self.piles, self.held(), strict=True)
        # In a file an empty hand is a seat that is out. Here it is one that has been forgotten.
        if empty := [pile.owner for pile, hand in hands if not hand]:
            raise WhistError(sentence(f"{does(empty, 'have')} no cards yet."))
        deal = self.draft.record().chapters[0].round.deal
        assert isinstance(deal, Deal)
        dogs = [self.draft.name(seat) for seat in sorted(deal.dogs)]
        if not dogs:
            return "Ready to play."
        return "Ready to play. " + sentence(f"{does(dogs, 'have')} one card: a dog's life.")

    def settings(self) -> list[Block]:
        draft = self.draft

        def choose_dealer(seat: str) -> None:
            draft.chosen_dealer = int(seat)

        dealers = {str(seat): draft.name(seat) for seat in draft.seats}
        return [
            players_menu(SEATS, draft.players, partial(setattr, draft, "players")),
            trumps_menu(draft.trumps, partial(setattr, draft, "trumps")),
            Choice("dealer", "Dealer", dealers, str(draft.dealer), choose_dealer, menu=True),
        ]

    def next_steps(self, is_ready: bool) -> list[Block]:
        play = self.play if is_ready else None
        buttons = [Button("play-cards", "Play the cards", play, "primary")]
        if not self.faults() and any(len(hand) < self.full_size for hand in self.held()):
            label = f"Fill up to {counted(self.full_size, 'card')} each"
            buttons.append(Button("fill", label, self.fill))
        if self.begun:
            buttons.append(Button("again", "Start again", self.ask_to_clear, "quiet"))
        return [Row(buttons)]

    def extras(self) -> list[Block]:
        draft = self.draft

        def name_field(seat: int) -> Field:
            label, rename = f"Name of player {seat + 1}", partial(draft.names.__setitem__, seat)
            return Field(f"name-{seat}", label, draft.names[seat], rename, limit=LONGEST_NAME)

        rules = {rule: rule.capitalize() for rule in DOGS_LIFE}
        choose_rule = partial(setattr, draft, "dogs_life")
        folded: list[Block] = [
            Row([name_field(seat) for seat in draft.seats]),
            Choice("dogs-life", "Dog's life", rules, draft.dogs_life, choose_rule),
            Text(DOGS_LIFE[draft.dogs_life], "quiet"),
        ]
        return [Fold("more-settings", "Names and the dog's life", folded)]
