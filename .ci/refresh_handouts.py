"""Print the handouts that docs/paper/ keeps as PDF, for teachers with nothing installed.

Run it from the root of the checkout: python .ci/refresh_handouts.py
"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.chromium import launch  # noqa: E402
from whist_core.games.knockout.handouts import Handouts  # noqa: E402

with sync_playwright() as playwright:
    page = launch(playwright).new_page()
    for name in ("lesson-plan-1", "lesson-plan-2", "rule-card", "score-sheet"):
        page.set_content(Handouts().page(name))
        page.pdf(path=ROOT / "docs" / "paper" / f"{name}.pdf", format="A4", tagged=True)
