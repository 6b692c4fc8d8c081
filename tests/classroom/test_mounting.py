"""A host with no Voilà can mount several classes, each under its own prefix."""

import aiohttp
from jupyter_server.auth.identity import IdentityProvider
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.routing import PathMatches, Rule, RuleRouter
from tornado.web import Application

from tests.classroom.world import in_a_loop
from whist_core.classroom.routes import add_class_pages
from whist_core.course.lessons import LESSONS
from whist_core.course.pages import Site


def mounted(site, prefix):
    application = Application(
        [(prefix + path, *handling) for path, *handling in site.routes],
        base_url=prefix,
        whist_site=site,
        cookie_secret="test",
        identity_provider=IdentityProvider(token=""),
        allow_unauthenticated_access=True,
    )
    return Rule(PathMatches(f"{prefix}.*"), application)


@in_a_loop
async def test_two_classes_on_one_server_keep_their_own_addresses_keys_and_pupils(tmp_path):
    oak, elm = Site(LESSONS), Site(LESSONS)
    classroom = add_class_pages(oak, tmp_path / "oak.sqlite").classroom
    other = add_class_pages(elm, tmp_path / "elm.sqlite").classroom
    classroom.file.add_pupil("Zebedee")
    server = HTTPServer(RuleRouter([mounted(oak, "/oak/"), mounted(elm, "/elm/")]))
    server.add_sockets(sockets := bind_sockets(0, "127.0.0.1"))
    host = f"http://127.0.0.1:{sockets[0].getsockname()[1]}"
    with oak.at_stop, elm.at_stop:
        async with aiohttp.ClientSession(host) as http:
            cards = await (await http.get(f"/oak/whist/board/cards?key={classroom.key}")).text()
            others = await http.get(f"/elm/whist/board/cards?key={other.key}")
            assert "Zebedee" in cards and "/oak/whist/static/" in cards
            assert others.ok and "Zebedee" not in await others.text()
            assert (await http.get(f"/elm/whist/board/cards?key={classroom.key}")).status == 403
            assert f"{host}/elm" in await (await http.get("/elm/whist/projector")).text()
        server.stop()
        await server.close_all_connections()
