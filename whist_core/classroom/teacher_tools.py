"""What all the teacher's tabs share: the class, its results, and the ways to lead it."""

from collections.abc import Callable, Mapping
from pathlib import Path

from whist_core.classroom.board.markbook import Markbook
from whist_core.classroom.board.passes import Passes
from whist_core.classroom.board.proofs import Tickets
from whist_core.classroom.classroom import Classroom
from whist_core.classroom.lead.asking import Asking
from whist_core.classroom.lead.bank_questions import BankQuestions
from whist_core.classroom.lead.scenes import slide_of
from whist_core.classroom.lead.weeks import PlanProgress
from whist_core.classroom.live.broadcast import Broadcast
from whist_core.classroom.live.projector import Projector
from whist_core.classroom.live.roster import Roster
from whist_core.classroom.work.puzzles import Puzzles
from whist_core.classroom.work.week import Week


class TeacherTools:
    """`place` is the lesson's file and step that were last chosen on the Lead page."""

    def __init__(
        self, classroom: Classroom, roster: Roster, folder: Path, clock: Callable[[], float]
    ) -> None:
        self.classroom, self.roster, self.place = classroom, roster, ("", 1)
        self.broadcast, self.projector = Broadcast(clock), Projector(clock)
        self.markbook, self.puzzles = Markbook(classroom, folder), Puzzles(classroom)
        self.asking = Asking(classroom, roster, self.broadcast, self.project)
        self.week = Week(classroom, self.markbook, self.puzzles)
        self.plan, self.bank_questions = PlanProgress(classroom), BankQuestions()
        self.passes, self.tickets = Passes(), Tickets()
        if self.asking.now:
            self.project()

    def project(self) -> None:
        self.projector.slide = slide_of(self.asking, self.broadcast)

    async def call(self, addresses: Mapping[int, str]) -> None:
        """A question that was left open would hide where they go, and hold up every game."""
        if asked := self.asking.now:
            await self.asking.finish(asked)
        self.broadcast.call(addresses)
