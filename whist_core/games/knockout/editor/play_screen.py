"""Your own deal, second screen: playing every seat's cards."""

from whist_core.activities.deals.editor_notes import DealNotes, DealScreen
from whist_core.activities.round_in_play import playing_felt
from whist_core.games.knockout.editor.draft import Draft
from whist_core.records.author_notes import Words
from whist_core.records.replay.frames import frames_of
from whist_core.rules.cards import Move
from whist_core.rules.errors import IllegalMove
from whist_core.table.activity import Back
from whist_core.table.felt import other_moves
from whist_core.table.scene import Button, Row, Scene, Status


class DealPlay(DealScreen):
    """Refuses a draft whose hands are not a deal."""

    def __init__(self, draft: Draft, words: Words) -> None:
        super().__init__(words)
        self.draft = draft
        self.status = Status()
        self.keep(draft.moves)
        if len(self.round.moves) < len(draft.moves):
            cut = "The deal has changed, so some of your moves no longer fit."
            self.status = Status(f"{cut} {self.status.text}")

    def keep(self, moves: tuple[Move, ...]) -> None:
        self.draft.moves = moves
        self.deal = self.draft.record()
        self.round = self.deal.chapters[0].round
        # The round's end is a step of its own, but here the last trick stays on the table.
        last_steps = frames_of(self.deal)[-2 if self.round.to_act is None else -1 :]
        self.status = Status("\n".join(step.said for step in last_steps))

    def play(self, move: Move) -> None:
        try:
            self.keep(self.round.play(move).moves)
        except IllegalMove as refusal:
            self.status = Status(str(refusal), "wrong")

    def undo(self) -> None:
        self.keep(self.round.moves[:-1])

    def add_notes(self) -> None:
        self.show(DealNotes(self.deal, self.words), Back("to-cards", "Back to the cards"))

    def scene(self) -> Scene:
        """The table turns, so that the big hand is always the one to tap."""
        round_, names, seat = self.round, self.deal.players, self.round.to_act
        just_won = bool(round_.tricks) and not round_.trick
        view, choose = round_.view(seat or 0), None if seat is None else self.play
        refused = self.status.tone == "wrong"
        felt = playing_felt(view, names, just_won, choose, refused=refused, opened=round_)
        undo = Button("undo", "Undo", self.undo if round_.moves else None)
        notes = Button(
            "add-notes", "Add notes", self.add_notes, "primary" if seat is None else "plain"
        )
        return Scene(
            "Play the cards, for everyone",
            felt,
            self.status,
            answers=[Row([undo, *other_moves(view, choose), notes])],
            below=self.finishing(),
        )
