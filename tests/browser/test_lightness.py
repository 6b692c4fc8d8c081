"""What a lesson's page is sent as it opens."""

import re

from tests.browser.chromium import under_voila
from whist_core.server.voila.assets import PARTS_OF_VOILA, VOILA, asset_files


@under_voila
def test_a_lesson_is_sent_the_tables_code_once_and_voilas_in_one_piece(page, open_lesson):
    frames, addresses = [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda one: frames.append(one)))
    open_lesson("02-following-suit")
    assert page.locator(".whist[data-ready]").count() > 10
    sent = b"".join(frames)
    assert (sent.count(b"function connectTable"), sent.count(b"var card_pictures")) == (1, 1)
    assert len(sent) < 250_000
    # If Voilà has been built anew, these are the numbers for PARTS_OF_VOILA.
    assert re.findall(r"(\d+)\.voila\.js", " ".join(addresses)) == []
    assert {f"{VOILA}/{number}.voila.js" for number in PARTS_OF_VOILA} <= asset_files().keys()
