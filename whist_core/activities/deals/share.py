"""What Share does for a deal."""

from whist_core.activities.sharing import Sharing
from whist_core.records import Record
from whist_core.records.links import DEAL, write_link
from whist_core.rules.errors import WhistError
from whist_core.table.activity import Activity, Back
from whist_core.table.scene import Scene, Status

BACK = Back("to-shared", "Back to the deal")


def share(deal: Record, over: Activity) -> None:
    try:
        packed = write_link(deal)
    except WhistError as refusal:
        over.show(_NoLink(f"{refusal} Send its file instead."), BACK)
    else:
        over.show(Sharing(DEAL, packed, over.deals_page, "the lesson Worked deals"), BACK)


class _NoLink(Activity):
    def __init__(self, why: str) -> None:
        super().__init__()
        self.why = why

    def scene(self) -> Scene:
        return Scene("Share this deal", status=Status(self.why))
