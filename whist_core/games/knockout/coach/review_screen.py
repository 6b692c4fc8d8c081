"""The screen that shows the coach's review of a round or a game."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from whist_core.activities.deals.viewer import Viewer
from whist_core.games.knockout.coach.praise import praise
from whist_core.games.knockout.coach.review import Moment, review
from whist_core.games.knockout.rules.round import Round
from whist_core.records import Record
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Button, Scene, Status

HEADINGS = {"better": "a better choice", "luck": "bad luck"}


class GameReview(Activity):
    """Reviews one seat's play in some of a game's `chapters`, which count from 0."""

    def __init__(self, record: Record, seat: int, chapters: Sequence[int]) -> None:
        super().__init__()
        self.deal, self.seat, self.chapters = record, seat, chapters
        rounds = [cast(Round, record.chapters[chapter].round) for chapter in chapters]
        self.praise, self.review = praise(rounds, seat), review(rounds, seat)

    def open(self, moment: Moment) -> None:
        viewer = Viewer(self.deal)
        viewer.only = viewer.home = self.seat
        viewer.open_at(self.chapters[moment.round], moment.step, moment.text)
        self.show(viewer, Back("to-review", "Back to the review"))

    def scene(self) -> Scene:
        moments = [self._tile(place, moment) for place, moment in enumerate(self.review.moments)]
        how = " Tap a moment to see it at the table." if moments else ""
        said = f"{self.praise}\n{self.review.summary}{how}"
        return Scene("The coach's review", status=Status(said), below=moments)

    def _tile(self, place: int, moment: Moment) -> Button:
        label = f"Round {self.chapters[moment.round] + 1}: {HEADINGS[moment.kind]}"
        return Button(
            f"moment-{place}", label, partial(self.open, moment), "tile", detail=moment.text
        )
