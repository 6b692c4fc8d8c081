"""The first release's seeds, and its notebooks as a teacher copied them. Never rewrite a sample."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

from tests.browser.servers import whist_serve
from tests.formats.seeded import sample
from whist_core.course.lessons import lessons_in

SAMPLES = Path(__file__).parent / "samples"


def test_its_seeds_deal_and_cut_the_same_cards():
    assert sample() == json.loads((SAMPLES / "seeds-1.json").read_bytes())


def test_its_notebooks_are_served_with_every_table_and_no_error(tmp_path):
    shutil.unpack_archive(SAMPLES / "lessons-1.zip", tmp_path)
    lessons, tables = lessons_in(tmp_path), []
    with closing(whist_serve(tmp_path, "--max-lessons", len(lessons))) as server:
        for lesson in lessons:
            with urlopen(server.local_url + lesson.address(), timeout=120) as reply:
                page = reply.read().decode()
            assert "whist-error" not in page, lesson.file
            tables.append(page.count('class="lesson-widget"'))
    assert tables == [12, 13, 12, 16, 15, 1, 2, 15, 1, 6, 5]
