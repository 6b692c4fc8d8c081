"""A coach's review of a round or a game, shown a moment at a time on the felt."""

from collections.abc import Sequence

from whist_core.activities.deals.viewer import Viewer
from whist_core.activities.game_scenes import AnyScenes
from whist_core.records import Record
from whist_core.rules.cards import KNOCK, Card
from whist_core.rules.round import AnyRound
from whist_core.strategy.coach.moments import Moment, Place
from whist_core.strategy.coach.reasons import did
from whist_core.strategy.coach.review import review
from whist_core.table.activity import Activity, Back
from whist_core.table.felt import table_felt
from whist_core.table.scene import Button, Face, Felt, Row, Scene, Status, Text

NOW_A_PUZZLE = "This is now one of your puzzles."


class ReviewScreen(Activity):
    """A review of one seat's play in some of a record's finished `chapters`.

    Those count from 0, and a moment's round is a place among them. Other hands stay hidden.
    `puzzle` is the slip, if any, that has been kept as one of the pupil's puzzles.
    """

    def __init__(
        self, record: Record, seat: int, chapters: Sequence[int], puzzle: Place | None = None
    ) -> None:
        super().__init__()
        self.deal, self.seat, self.chapters, self.puzzle = record, seat, chapters, puzzle
        self.review = review([record.chapters[each].round for each in chapters], seat, puzzle)
        self.scenes = AnyScenes.of(record.game)
        self.place = 0

    def next_moment(self) -> None:
        self.place = (self.place + 1) % len(self.review.moments)

    def step_through(self) -> None:
        viewer = Viewer(self.deal)
        viewer.only = viewer.home = self.seat
        if self.review.moments:
            moment = self.review.moments[self.place]
            viewer.open_at(self.chapters[moment.round], moment.step, moment.text)
        else:
            viewer.open_at(self.chapters[0], 0, "")
        self.show(viewer, Back("to-review", "Back to the review"))

    def scene(self) -> Scene:
        summary, moments = self.review.summary, self.review.moments
        buttons = [Button("step-through", "Step through", self.step_through)]
        if not moments:
            return Scene("Review", self._last_felt(), Status(summary), answers=[Row(buttons)])
        moment = moments[self.place]
        count = f" {self.place + 1} of {len(moments)}" if moments[1:] else ""
        if moments[1:]:
            has_next = self.place + 1 < len(moments)
            label = "Next moment" if has_next else "First moment"
            onward = Button("moment", label, self.next_moment, "primary" if has_next else "plain")
            buttons = [onward, *buttons]
        return Scene(
            f"Review{count}: {'a better move' if moment.better else 'bad luck'}",
            self._felt(moment),
            Status(
                f"{moment.text}\n{NOW_A_PUZZLE}" if moment.place == self.puzzle else moment.text
            ),
            answers=[Row(buttons)],
            spare=[Text(summary, "quiet")] if summary else [],
        )

    def _felt(self, moment: Moment) -> Felt:
        """A slip is shown as it was made, and bad luck with its trick played out."""
        chapter, names = self.chapters[moment.round], self.deal.players
        round_ = self.deal.chapters[chapter].round
        at, *later = round_.history()[moment.step :]
        if moment.better:
            felt = self._slip_felt(at, later[0], moment)
        else:
            ended = next(each for each in later if len(each.tricks) > len(at.tricks))
            felt = table_felt(ended.view(self.seat), names, last_trick=True)
        if self.scenes.has_rounds:
            felt.info = f"Round {chapter + 1}\n{felt.info}"
        return felt

    def _slip_felt(self, before: AnyRound, after: AnyRound, moment: Moment) -> Felt:
        felt, played = table_felt(before.view(self.seat), self.deal.players), after.moves[-1]
        own = felt.seats[0]
        own.active, own.knocked = False, played is KNOCK
        own.hand = [
            Face(face.card, part="better" if face.card == moment.better else "")
            for face in own.hand
            if face.card != played
        ]
        if isinstance(played, Card):
            own.played = Face(played, part="played")
        else:
            felt.turn = f"You {did(played)}"
        return felt

    def _last_felt(self) -> Felt | None:
        outcome = self.deal.chapters[self.chapters[-1]].outcome
        names = self.deal.players
        return self.scenes.end_felt(outcome, names, self.seat, None) if outcome else None
