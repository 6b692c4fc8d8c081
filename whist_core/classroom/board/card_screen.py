"""The screen that asks before a pupil's card is cancelled."""

from whist_core.classroom.board import manage
from whist_core.classroom.live.screen import Visit
from whist_core.classroom.live.teacher_screen import TeacherScreen
from whist_core.classroom.teacher_tools import TeacherTools
from whist_core.table.are_you_sure import AreYouSure
from whist_core.table.scene import Button, Scene

_CARDS = "whist/board/cards"


class CancelCard(TeacherScreen):
    """whist/board/cards/N/cancel"""

    def __init__(self, tools: TeacherTools, visit: Visit, id: str) -> None:
        super().__init__(tools, visit)
        self.pupil = int(id)

    async def cancel(self) -> None:
        await self.change(manage.cancel_card, self.pupil)
        self.effect("go", to=_CARDS)

    def scene(self) -> Scene:
        pupil = self.roster.pupil(self.pupil)
        question = f"Cancel {self.name_of(pupil) if pupil else 'this pupil'}'s card?"
        warning = "They are signed out everywhere, and get a new card. Their work is kept."
        keep = Button("no", "No, go back", self.going_to(_CARDS))
        lose = Button("yes", "Yes, cancel it", self.ordering(self.cancel), once=True)
        return AreYouSure(question, self.said.text or warning, keep, lose).scene()
