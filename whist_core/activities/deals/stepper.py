"""Stepping through a deal card by card, both ways. The deal viewer adds to this."""

from dataclasses import replace
from functools import partial

from whist_core.activities.game_scenes import AnyScenes
from whist_core.records.record import Record
from whist_core.records.replay.frames import Frame, frames_of, next_caller
from whist_core.rules.cards import Move
from whist_core.rules.notation import spaced
from whist_core.strategy.coach.guesses import DealQuestion
from whist_core.table.activity import Activity
from whist_core.table.felt import offer_cards, other_moves, table_felt
from whist_core.table.scene import Action, Block, Button, Cards, Face, Felt, Row, Scene, Status

# A phone has no room to lay out a longer hand a second time, under the felt.
MOST_LAID_OUT_AGAIN = 7


class Stepper(Activity):
    """`only` is the one seat whose hand is shown, or None with every hand open.

    With every hand open, the `home` seat is nearest, unless a question is about a long hand.
    """

    fixed_cards = True

    def __init__(self, record: Record, id: str = "") -> None:
        super().__init__(id)
        self.deal, self.scenes = record, AnyScenes.of(record.game)
        self.frames = frames_of(record)
        self.only: int | None = None
        self.home = self.index = 0
        self.verdict = Status()
        self._reached_end = False

    def __repr__(self) -> str:
        rounds = (chapter.round for chapter in self.deal.chapters)
        moves = " / ".join(spaced(round_.moves) for round_ in rounds)
        return f"{self.deal.title or 'A deal'} ({moves})"

    @property
    def frame(self) -> Frame:
        return self.frames[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.frames) - 1

    @property
    def near(self) -> int:
        if self.only is not None:
            return self.only
        at = self.frame.round
        asked = at.to_act if self.frame.kind == "ask" else None
        is_long = asked is not None and len(at.hands[asked]) > MOST_LAID_OUT_AGAIN
        return asked if asked is not None and is_long else self.home

    def stops(self) -> list[int]:
        """The frames to stop at. A question about a hidden hand is passed over."""
        return [
            index
            for index, frame in enumerate(self.frames)
            if frame.kind != "ask" or self.only in (None, frame.round.to_act)
        ]

    def go(self, index: int) -> None:
        self.index, self.verdict = index, Status()
        if self.at_end:
            self.finish()

    def finish(self) -> None:
        if not self._reached_end:
            self._reached_end = True
            self.record_finish()

    def question(self) -> DealQuestion:
        """The author's question, on an "ask" frame."""
        frame, played = self.frame, self.frames[self.index + 1].round.moves[-1]
        return DealQuestion(frame.round, played, frame.goal, self.deal.players, self.only is None)

    def guess(self, move: Move) -> None:
        """Answer an author's question and, unless that was wrong, show what was played."""
        self.last_answer = move
        text, tone = self.question().mark(move)
        if tone != "wrong":
            self.go(self.index + 1)
        self.verdict = Status(text, tone, chosen=[str(move)])

    def going_to(self, targets: list[int], way: int) -> Action | None:
        """Goes to the nearest of these frames, ahead (`way` 1) or behind (-1), if there is one."""
        beyond = [index for index in targets[::way] if (index - self.index) * way > 0]
        return partial(self.go, beyond[0]) if beyond else None

    def heading(self) -> str:
        """The prompt, except while a question takes its place."""
        return self.deal.title or "A deal"

    def said(self) -> str:
        """The felt shows the deal, so an author's opening words stand alone."""
        return "" if self.frame.kind == "deal" and self.frame.note else self.frame.said

    def controls(self) -> list[Button]:
        stops = self.stops()
        return [
            Button("back", "Back", self.going_to(stops, -1), shortcut="ArrowLeft"),
            Button("next", "Next", self.going_to(stops, 1), "primary", shortcut="ArrowRight"),
        ]

    def felt(self) -> Felt:
        frame, names, near = self.frame, self.deal.players, self.near
        if frame.kind == "end" and (outcome := self.deal.chapters[frame.chapter].outcome):
            return self.scenes.end_felt(outcome, names, near, next_caller(self.deal, frame.chapter))
        shown = frame.round if self.only is None else None
        view = frame.round.view(near)
        felt = table_felt(view, names, last_trick=frame.kind == "trick", opened=shown)
        if len(self.deal.chapters) > 1:
            felt.info = f"Round {frame.chapter + 1}\n{felt.info}"
        return felt

    def scene(self) -> Scene:
        frame, felt = self.frame, self.felt()
        said = f"{self.verdict.text} {self.said()}".strip()
        choices: list[Block] = []
        if frame.kind == "ask" and (asked := frame.round.to_act) is not None:
            view, name = frame.round.view(asked), self.deal.players[asked]
            faces = felt.seats[0].hand
            # Cards across the table are too small to tap, so they are laid out again.
            if asked != self.near:
                faces = [Face(card) for card in view.hand]
                choices.append(Cards(f"Choose for {name}", faces))
            offer_cards(faces, self.guess)
            choices += [Row(moves)] if (moves := other_moves(view, self.guess)) else []
            said = said or "Choose, or tap Next to see."
        prompt, note = (frame.note, "") if frame.kind == "ask" else (self.heading(), frame.note)
        return Scene(
            prompt,
            felt,
            replace(self.verdict, text=said, note=note),
            answers=[Row(self.controls()), *choices],
            solved=self.at_end,
        )
