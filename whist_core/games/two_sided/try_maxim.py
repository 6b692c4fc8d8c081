"""A saying put to the test: play a card, hear what the saying makes of it, and see the evidence."""

from whist_core.activities.round_in_play import playing_felt, refusal_of
from whist_core.games.two_sided.maxims import MAXIMS, finding, stored
from whist_core.games.two_sided.players import SidedPlayers
from whist_core.games.two_sided.position import SidedPosition
from whist_core.rules.cards import Card, Move
from whist_core.rules.errors import IllegalMove, WhistError
from whist_core.rules.notation import spaced
from whist_core.rules.trick import cards_in
from whist_core.rules.wording import joined, the
from whist_core.strategy.search.certainties import lowest_twin, winners
from whist_core.table.activity import Activity
from whist_core.table.felt import trick_felt
from whist_core.table.scene import Block, Button, Meter, Row, Scene, Status, Text
from whist_core.teaching.position import PUPIL


class TryMaxim(Activity):
    """No legal card is marked. Seeing the evidence finishes the exercise."""

    def __init__(self, id: str, prompt: str, maxim: str, at: SidedPosition) -> None:
        super().__init__(id)
        self.prompt, self.name, self.maxim, self.at = prompt, maxim, MAXIMS[maxim], at
        self.view = at.round.view(PUPIL)
        self.advised, applies = SidedPlayers.of(self.view.game).advice(self.view)
        if applies != maxim:
            raise WhistError(f"With these cards, “{self.maxim.saying}” does not apply.")
        self.start_again()

    def __repr__(self) -> str:
        hand = spaced(self.view.hand)
        return f"{self.id}: {self.prompt} (You {hand}; {self.maxim.saying}: {self.advised})"

    def start_again(self) -> None:
        self.played: Card | None = None
        self.shown, self.status = False, Status(f"{self._so_far()} Tap a card.".strip())

    def choose(self, move: Move) -> None:
        assert isinstance(move, Card)
        self.last_answer = move
        try:
            self.at.round.play(move)
        except IllegalMove as refusal:
            self.status = refusal_of(move, refusal)
            return
        self.played = move
        said = f"That is allowed. The saying points to {the([self.advised])}."
        if self._keeps_to_it(move):
            said = "That keeps to the saying."
        self.status = Status(f"{said} {self.maxim.why}")

    def reveal(self) -> None:
        self.shown = True
        self.record_finish()

    def scene(self) -> Scene:
        if self.shown:
            return self._evidence()
        if not self.played:
            refused = self.status.tone == "wrong"
            felt = playing_felt(self.view, self.at.names, False, self.choose, refused=refused)
            felt.info = ""
            return Scene(self.prompt, felt, self.status)
        view = self.at.round.play(self.played).view(PUPIL)
        felt = trick_felt(view, self.at.names, view.trick or view.tricks[-1].plays, not view.trick)
        again = Button("again", "Try another", self.start_again, once=True)
        onward = Button("evidence", "Does it work?", self.reveal, "primary", once=True)
        return Scene(self.prompt, felt, self.status, answers=[Row([again, onward])])

    def _keeps_to_it(self, card: Card) -> bool:
        """A saying is about whether to win, which suit to lead, or how high to play."""
        if len(self.view.trick) + 1 == len(self.view.seats):
            return (card in winners(self.view)) == (self.advised in winners(self.view))
        if not self.view.trick and not self.view.stock:
            return card.suit is self.advised.suit
        return lowest_twin(self.view, card) == lowest_twin(self.view, self.advised)

    def _so_far(self) -> str:
        return joined(
            f"earlier, {self.at.names[plays[0].seat]} led {the(cards_in(plays)[:1])}."
            for plays, _ in self.view.tricks
        )

    def _evidence(self) -> Scene:
        kept = round(100 * stored()[self.name].rate)
        sides = (self.maxim.keeps, kept), (self.maxim.breaks, 100 - kept)
        bars: list[Block] = [Meter(f"{way}: {won}", won, 100) for way, won in sides]
        back = Button("again", "Back to the table", self.start_again, "quiet", once=True)
        return Scene(
            f"“{self.maxim.saying}”",
            status=Status(finding(self.name)),
            above=[Text("Games won, in every 100", "heading"), *bars],
            below=[Row([back])],
            solved=True,
        )
