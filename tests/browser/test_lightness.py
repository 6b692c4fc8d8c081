"""What a lesson's page is sent as it opens."""

import re

from tests.browser.chromium import under_voila

# anywidget imports each widget's code from a blob, and by itself gives that two seconds.
SLOW_WIDGET_CODE = """{
  const addressOf = URL.createObjectURL;
  const pause = "await new Promise((done) => setTimeout(done, 2500));";
  URL.createObjectURL = (code) => addressOf(new Blob([pause, code], { type: code.type }));
}"""


@under_voila
def test_a_lesson_is_sent_the_tables_code_once_and_voilas_in_few_pieces(page, open_lesson):
    frames, addresses = [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda one: frames.append(one)))
    open_lesson("02-following-suit")
    assert page.locator(".whist[data-ready]").count() > 10
    sent = b"".join(frames)
    assert (sent.count(b"as connectTable"), sent.count(b"as storedValue")) == (1, 1)
    assert len(sent) < 250_000
    # By itself, Voilà fetches over fifty.
    assert 0 < sum(address.endswith("voila.js") for address in addresses) < 10


@under_voila
def test_tables_are_drawn_on_an_old_tablet_that_loads_anywidget_slowly(page, open_lesson):
    def slowly(route):
        # Voilà by itself gives up on a widget after two seconds.
        page.wait_for_timeout(2500)
        route.continue_()

    page.add_init_script("delete AbortSignal.any")
    page.add_init_script(SLOW_WIDGET_CODE)
    page.route(re.compile(r"/anywidget/static/\d"), slowly)
    open_lesson("02-following-suit")
    assert page.locator(".whist[data-ready]").count() > 10
