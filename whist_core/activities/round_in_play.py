"""A pupil in one seat, playing a round against the computer."""

from collections.abc import Sequence

from whist_core.activities.coaching import Coach
from whist_core.records.narration import tell_deal, tell_turn, why_it_wins
from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.knockout.round import Round
from whist_core.rules.trick import cards_in
from whist_core.rules.wording import counted
from whist_core.strategy.players.steady import Player, steady
from whist_core.table.activity import Activity
from whist_core.table.felt import link_hand, offer_cards, other_moves, table_felt
from whist_core.table.scene import Block, Button, Felt, Row, Scene, Status, Text, Tick

SECONDS_PER_CARD = 1.0
SECONDS_TO_READ_A_TRICK = 3.2


class RoundInPlay(Activity):
    """The page's ticks pace the computer's cards, so the pupil's turn is never in doubt."""

    prompt = "Win a trick to stay in."
    open_hands = False

    def __init__(self, start: Round, names: Sequence[str], seat: int = 0, id: str = "") -> None:
        super().__init__(id)
        self.names, self.seat = names, seat
        self.opponent: Player = steady
        self.coach: Coach | None = None
        self.begin(start)

    def __repr__(self) -> str:
        shown = range(len(self.names)) if self.open_hands else [self.seat]
        hands = (" ".join([self.names[s], *map(str, self.round.hands[s])]) for s in shown)
        trumps = f"; {self.round.trumps} are trumps" if self.round.trumps else ""
        position = f"{self.prompt} ({', '.join(hands)}{trumps})"
        return f"{self.id}: {position}" if self.id else position

    def begin(self, round_: Round) -> None:
        """Take up a position, and say how it was reached."""
        self.round, self.reading = round_, False
        if round_.moves:
            self.status = Status(tell_turn(round_.history()[-2], round_, self.names))
        else:
            self.status = Status(tell_deal(round_, self.names))

    @property
    def my_turn(self) -> bool:
        return self.round.to_act == self.seat and not self.reading

    @property
    def over(self) -> bool:
        return self.round.to_act is None and not self.reading

    def choose(self, move: Move) -> None:
        try:
            self.play(move)
        except IllegalMove as refusal:
            self.refused(move, refusal)
        if self.coach:
            self.coach.hush()

    def refused(self, move: Move, refusal: IllegalMove) -> None:
        self.status = Status(str(refusal), "wrong", chosen=[str(move)])

    def play(self, move: Move) -> None:
        before, self.round = self.round, self.round.play(move)
        self.status = Status(tell_turn(before, self.round, self.names))
        self.reading = len(self.round.tricks) > len(before.tricks)

    def reply(self) -> Move:
        assert self.round.to_act is not None
        return self.opponent(self.round.view(self.round.to_act))

    def tick(self) -> None:
        if not self.reading:
            self.play(self.reply())
            return
        self.reading = False
        if self.over:
            self.finish()

    def finish(self) -> None:
        """Called once the last trick has been read."""
        won = self.round.tricks_won[self.seat]
        if won:
            self.status = Status(f"You won {counted(won, 'trick')}, so you stay in!", "right")
        else:
            self.status = Status("You won no tricks this time. You need one to stay in.")

    def buttons(self) -> list[Button]:
        return []

    def felt(self) -> Felt:
        round_, view = self.round, self.round.view(self.seat)
        shown = dict(enumerate(round_.hands)) if self.open_hands else None
        last_trick = self.reading or self.over
        felt = table_felt(view, self.names, last_trick=last_trick, open_hands=shown)
        offer_cards(felt.seats[0].hand, self.choose if self.my_turn else None)
        if self.my_turn and self.status.tone == "wrong" and self.seat not in view.dogs:
            link_hand(felt, view.trick)
        if self.my_turn:
            felt.turn = "Your call" if view.calling else "Your turn" if view.led else "Your lead"
        elif round_.to_act is not None and not self.reading:
            felt.turn = f"{self.names[round_.to_act]} is thinking…"
        return felt

    def scene(self) -> Scene:
        view = self.round.view(self.seat)
        moves = other_moves(view, self.choose if self.my_turn else None)
        asking = view if self.my_turn else None
        answers = [Row(moves)] if moves else []
        if self.coach:
            answers.append(Row([*self.coach.buttons(asking), *self.buttons()]))
        spare: list[Block] = []
        if earlier := view.tricks[: -1 if self.reading or self.over else None]:
            plays, winner = earlier[-1]
            cards = " ".join(card.label for card in cards_in(plays))
            won = f"{self.names[winner]} won it with {why_it_wins(plays, view.trumps)}"
            spare.append(Text(f"The trick before was {cards}. {won}.", "quiet"))
        pause = SECONDS_TO_READ_A_TRICK if self.reading else SECONDS_PER_CARD
        return Scene(
            self.prompt,
            self.felt(),
            (self.coach and self.coach.status(asking)) or self.status,
            answers=answers,
            spare=spare,
            tick=None if self.my_turn or self.over else Tick(self.tick, pause),
            aside=[] if self.coach else self.buttons(),
            over=self.coach.blocks(asking) if self.coach else [],
        )
