"""Get ready: the first-time guide through the class list, the cards and one pupil's device."""

import sys
from typing import Any

from whist_core.classroom.mounting import Mounted
from whist_core.classroom.pages import qr_code
from whist_core.classroom.posts import Refused
from whist_core.classroom.storage.codes import CLASS_ID
from whist_core.course.pages import Route
from whist_core.server.access import Owned
from whist_core.server.room_causes import likely_causes, note_for_it, stage_of


class GuidePage(Owned):
    def get(self, id: str) -> None:
        try:
            prefix = self.settings["whist_laptop"].mounted(id).prefix
        except Refused:
            self.redirect(f"{self.base_url}whist/classes")
        else:
            self.finish(self.html("board/room.html", id=id, prefix=prefix))


class RoomReport(Owned):
    """All that the guide shows. static/room.js asks for it every two seconds."""

    needs_proof = True

    def get(self, id: str) -> None:
        laptop = self.settings["whist_laptop"]
        mounted: Mounted = laptop.mounted(id)
        report, address = laptop.room.report(), mounted.site.address
        is_anothers = report["open"] and laptop.open_id != id
        answer: dict[str, Any] = {
            "name": mounted.site.name,
            "pupils": len(mounted.live_class.roster.pupils),
            "stage": "another" if is_anothers else stage_of(report),
            "covered": mounted.live_class.teacher_tools.broadcast.is_covered,
            "devices": report["devices"],
            "addresses": [f"http://{ip}:{report['port']}" for ip in report["addresses"]],
            "on_cards": address,
            "square": qr_code(address) if address else "",
            "causes": likely_causes(report, sys.platform),
            "note": note_for_it(report, sys.executable),
        }
        self.finish(answer)


ROUTES: list[Route] = [
    (f"whist/classes/({CLASS_ID.pattern})/room", GuidePage, {}),
    (f"whist/classes/({CLASS_ID.pattern})/room/report", RoomReport, {}),
]
