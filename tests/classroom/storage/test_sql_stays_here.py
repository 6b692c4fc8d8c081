"""SQL is in classroom/storage, and in server/school for the school's own database."""

import re
from pathlib import Path

import whist_core

PACKAGE = Path(whist_core.__file__).parent
SQL = re.compile(
    r"\b(SELECT |INSERT |REPLACE INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA |(?<!vnd\.)sqlite3)"
)


def test_no_other_folder_has_a_statement_or_opens_a_database():
    folders = {path.parent for path in PACKAGE.rglob("*.py") if SQL.search(path.read_text("utf-8"))}
    assert folders == {PACKAGE / "classroom" / "storage", PACKAGE / "server" / "school"}
