"""Reports to print or export, and the homework that goes into them."""

from datetime import date

from whist_core.server.classroom.board.reports import Report, as_grid, report_on
from whist_core.server.classroom.board.routes import Locked, NamedPage
from whist_core.server.classroom.board.spreadsheet import as_csv
from whist_core.server.classroom.posts import REMARK_LENGTH, attempts_in, remark_in
from whist_core.server.classroom.pupil_routes import posted
from whist_core.server.classroom.storage.class_file import Pupil
from whist_core.teaching.topics import TOPICS


class Reports(NamedPage):
    async def get(self, as_a_file: str | None) -> None:
        reports = await self._reports()
        if as_a_file:
            await self.send_csv("reports", [as_csv(as_grid(reports))])
            return
        day = date.today()
        about = {"topics": TOPICS, "day": f"{day.day} {day:%B %Y}", "longest": REMARK_LENGTH}
        self.show("reports", reports=reports, **about)

    async def _reports(self) -> list[Report]:
        """A pupil at a time, so that the board goes on refreshing."""
        read, file = self.classroom.read, self.classroom.file
        results = await read(self.marks.results)
        return [await read(report_on, row, results, file) for row in results.rows]


class Remark(Locked):
    async def put(self, id: str) -> None:
        remark = remark_in(posted(self.request).get("remark"))
        change = "UPDATE pupils SET remark = ? WHERE id = ?", [[remark, int(id)]]
        await self.with_pupil(id, lambda _: self.classroom.file.change(change))
        self.set_status(204)


class HomeworkPage(NamedPage):
    def get(self) -> None:
        self.show("homework", names=[[pupil.id, pupil.nickname] for pupil in self.pupils()])


class Homework(Locked):
    async def put(self, id: str) -> None:
        """The teacher's page has read the file, so the name on it never comes here."""
        items = posted(self.request).get("attempts")
        attempts, file = attempts_in(items), self.classroom.file
        elsewhere = "SELECT 1 FROM pupils p JOIN attempts a ON a.pupil = p.id AND a.id = ?"

        def merge(pupil: Pupil) -> dict[str, int]:
            new = self.classroom.add_new(pupil, attempts, is_homework=True)
            return {
                "new": len(new),
                "shared": sum(len(file.rows(elsewhere, a.id)) > 1 for a in new),
            }

        self.finish(await self.with_pupil(id, merge) | {"sound": len(attempts)})
