"""A school's first start from a backup, which cannot know who has been shut out since it was made.

So everyone is: each card is cancelled, and each teacher needs a new invitation.
"""

from whist_core.server.school.database import Database
from whist_core.server.school.teachers_folder import SchoolFolder

# For the backup's copy of school.sqlite. Its cards wait until it is served, so that serving it a
# second time does not bring back those that were printed after the first.
AS_A_BACKUP = """
DELETE FROM sessions;
DELETE FROM links;
UPDATE teachers SET issuer = NULL, subject = NULL;
UPDATE classes SET typed_codes = 0, home_play = 0;
REPLACE INTO settings VALUES ('is_backup', 'yes');
VACUUM"""
ADVICE = (
    "This school was restored from a backup, so every sign-in card is cancelled.\n"
    "Invite each teacher with `whist school invite --again`. They then print new cards."
)


def finish_restoring(database: Database, folder: SchoolFolder) -> None:
    """It does nothing unless the school is a backup. Each class gets its new cards as it opens."""
    if database.setting("is_backup"):
        folder.note_restored()
        database.save_setting("is_backup", "")
        print(ADVICE, flush=True)
