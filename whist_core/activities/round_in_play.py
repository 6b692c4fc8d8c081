"""A pupil in one seat, playing a round against the computer."""

from collections.abc import Sequence

from whist_core.activities.game_scenes import AnyScenes
from whist_core.records.replay.narration import tell_latest, tell_turn, why_it_wins
from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove
from whist_core.rules.round import AnyRound
from whist_core.rules.trick import cards_in
from whist_core.rules.view import AnyView
from whist_core.rules.wording import labels
from whist_core.strategy import player
from whist_core.table.activity import Activity
from whist_core.table.felt import Choose, link_hand, offer_cards, other_moves, table_felt
from whist_core.table.scene import Block, Button, Felt, Row, Scene, Status, Text, Tick

SECONDS_PER_CARD = 1.0
SECONDS_TO_READ_A_TRICK = 3.2


def playing_felt(
    view: AnyView,
    names: Sequence[str],
    lying: bool,
    choose: Choose | None,
    *,
    refused: bool,
    opened: AnyRound | None = None,
) -> Felt:
    """`choose` is given on the near seat's turn. A trick that is won may still be `lying` there."""
    felt = table_felt(view, names, last_trick=lying, opened=opened)
    offer_cards(felt.seats[0].hand, choose)
    if choose and refused and not view.other_moves:
        link_hand(felt, view.trick)
    if choose:
        felt.turn = "Your call" if view.calling else "Your turn" if view.led else "Your lead"
    elif view.to_act is not None and not lying:
        felt.turn = f"{names[view.to_act]} is thinking…"
    return felt


def trick_before(view: AnyView, names: Sequence[str], lying: bool) -> list[Block]:
    if not (earlier := view.tricks[: -1 if lying else None]):
        return []
    plays, winner = earlier[-1]
    cards = labels(cards_in(plays))
    won = f"{names[winner]} won it with {why_it_wins(plays, view.trumps)}"
    return [Text(f"The trick before was {cards}. {won}.", "quiet")]


def refusal_of(move: Move, refusal: IllegalMove) -> Status:
    return Status(str(refusal), "wrong", chosen=[str(move)])


class RoundInPlay(Activity):
    """The computer plays one card at each tick. While `reading`, a won trick stays on show."""

    prompt = ""
    open_hands = False

    def __init__(self, start: AnyRound, names: Sequence[str], seat: int = 0, id: str = "") -> None:
        super().__init__(id)
        self.names, self.seat = names, seat
        self.scenes = AnyScenes.of(start.game)
        self.begin(start)

    def __repr__(self) -> str:
        shown = range(len(self.names)) if self.open_hands else [self.seat]
        hands = (" ".join([self.names[s], *map(str, self.round.hands[s])]) for s in shown)
        trumps = f"; {self.round.trumps} are trumps" if self.round.trumps else ""
        position = f"{self.prompt} ({', '.join(hands)}{trumps})"
        return f"{self.id}: {position}" if self.id else position

    def begin(self, round_: AnyRound) -> None:
        """Start from this position, with a status that tells of its latest move."""
        self.round, self.reading = round_, False
        self.status = Status(tell_latest(round_, self.names))

    @property
    def my_turn(self) -> bool:
        return self.round.to_act == self.seat and not self.reading

    @property
    def over(self) -> bool:
        return self.round.to_act is None and not self.reading

    def choose(self, move: Move) -> None:
        self.last_answer = move
        try:
            self.play(move)
        except IllegalMove as refusal:
            self.refused(move, refusal)

    def refused(self, move: Move, refusal: IllegalMove) -> None:
        self.status = refusal_of(move, refusal)

    def play(self, move: Move) -> None:
        before, self.round = self.round, self.round.play(move)
        self.status = Status(tell_turn(before, self.round, self.names))
        self.reading = len(self.round.tricks) > len(before.tricks)

    def reply(self) -> Move:
        assert self.round.to_act is not None
        return player("steady")(self.round.view(self.round.to_act))

    def tick(self) -> None:
        if not self.reading:
            self.play(self.reply())
            return
        self.reading = False
        if self.over:
            self.finish()

    def finish(self) -> None:
        """Called once the last trick has been read."""
        self.status = self.scenes.verdict(self.round, self.seat)

    def buttons(self) -> list[Button]:
        return []

    def felt(self) -> Felt:
        return playing_felt(
            self.round.view(self.seat),
            self.names,
            self.reading or self.over,
            self.choose if self.my_turn else None,
            refused=self.status.tone == "wrong",
            opened=self.round if self.open_hands else None,
        )

    def scene(self) -> Scene:
        view = self.round.view(self.seat)
        moves = other_moves(view, self.choose if self.my_turn else None)
        pause = SECONDS_TO_READ_A_TRICK if self.reading else SECONDS_PER_CARD
        return Scene(
            self.prompt,
            self.felt(),
            self.status,
            answers=[Row(moves)] if moves else [],
            spare=trick_before(view, self.names, self.reading or self.over),
            tick=None if self.my_turn or self.over else Tick(self.tick, pause),
            aside=self.buttons(),
        )
