from pathlib import Path

from whist_core.course.lessons import LESSONS
from whist_core.server.lab import copy_lessons


def test_copying_again_restores_a_missing_lesson_and_keeps_a_changed_one(tmp_path):
    assert copy_lessons(tmp_path) == []
    assert list((tmp_path / "deals").glob("*.toml"))
    (tmp_path / "01-tricks.ipynb").write_text("my own", encoding="utf-8")
    (tmp_path / "03-trumps.ipynb").unlink()

    assert copy_lessons(tmp_path) == [Path("01-tricks.ipynb")]
    assert (tmp_path / "01-tricks.ipynb").read_text(encoding="utf-8") == "my own"
    assert (tmp_path / "03-trumps.ipynb").read_bytes() == (LESSONS / "03-trumps.ipynb").read_bytes()
