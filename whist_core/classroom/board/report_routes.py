"""Reports to print or export."""

from datetime import date

from whist_core.classroom.board import manage
from whist_core.classroom.board.reports import as_grid, first_tries, quoted, report_on
from whist_core.classroom.board.routes import Locked
from whist_core.classroom.csv_files import as_csv
from whist_core.classroom.posts import REMARK_LENGTH, remark_in
from whist_core.classroom.pupil_routes import posted
from whist_core.rules.wording import dated
from whist_core.teaching.topics import TOPICS


class Reports(Locked):
    async def get(self, as_a_file: str | None) -> None:
        # A pupil at a time, so that a large class does not hold up the live tabs.
        read = self.classroom.read
        results = await read(self.markbook.results)
        reports = [await read(report_on, row, results, self.file) for row in results.rows]
        if as_a_file:
            await self.send_csv("reports", [as_csv(as_grid(reports))])
            return
        about = {"topics": TOPICS, "day": dated(date.today()), "longest": REMARK_LENGTH}
        self.show("reports", reports=reports, belief=quoted, first_tries=first_tries, **about)


class Remark(Locked):
    async def put(self, id: str) -> None:
        remark = remark_in(posted(self.request).get("remark"))
        await self.change(manage.set_remark, int(id), remark)
