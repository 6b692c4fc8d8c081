from base64 import b64decode
from contextlib import closing

from tests.browser.servers import run_async, wait_until, whist_serve
from tests.browser.wire import Pupil


def test_a_class_is_shown_the_charts_that_its_server_drew_as_it_started(tmp_path):
    async def see_the_evidence():
        async with Pupil(server.local_url) as pupil:
            await pupil.open("08-strategy")
            table = next(iter(pupil.tables))
            for key in ("guess-0", "evidence"):
                await pupil.click(table, key)
            scene = pupil.tables[table]
            [chart] = [one for one in (*scene["above"], *scene["below"]) if "source" in one]
            return chart["source"]

    def charts():
        return list(server.folder.glob("whist-*/*.svg"))

    for_a_class = "--lan", "--ip", "127.0.0.1", "--max-lessons", "1"
    with closing(whist_serve(*for_a_class, env={"MPLCONFIGDIR": str(tmp_path)})) as server:
        wait_until(lambda: len(charts()) == 4, what="the charts")
        assert list(tmp_path.glob("fontlist-*.json"))
        for chart in charts():
            chart.write_text("drawn ahead", encoding="utf-8")
        assert b64decode(run_async(see_the_evidence()).partition(",")[2]) == b"drawn ahead"
