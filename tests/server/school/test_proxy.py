"""What the school believes of its proxy, and what the two of them send and log."""

import logging
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from tornado.httputil import HTTPHeaders, HTTPServerRequest, RequestStartLine

from tests.browser.servers import wait_until
from tests.classroom.pupils import right
from whist_core import WhistError
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.routing import _see_past_proxy


@pytest.mark.parametrize(
    "url",
    [
        *("http://whist.example.org", "whist.example.org", "", "http://192.168.1.20"),
        *("https://", "https://a.example/whist", "https://me@a.example", "https://a b.example"),
        *("https://a.example;script-src", "https://a.example:port"),
    ],
)
def test_an_address_that_is_not_plainly_https_is_refused(url):
    with pytest.raises(WhistError, match=r"like https://whist\.example\.org"):
        PublicAddress.parse(url)


def test_an_address_is_kept_as_a_browser_writes_it():
    assert PublicAddress.parse(" HTTPS://Whist.Example.org:443/ ").host == "whist.example.org"


@pytest.mark.parametrize(
    ("forwarded", "visitor"),
    [
        ("192.0.2.1, 198.51.100.7", "198.51.100.7"),
        ("::ffff:198.51.100.7", "198.51.100.7"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("nonsense", None),
    ],
)
def test_only_the_proxys_own_word_says_who_is_asking(forwarded, visitor):
    headers = HTTPHeaders({"Host": "a.example", "X-Real-Ip": "192.0.2.9"})
    headers["X-Forwarded-For"] = forwarded
    request = HTTPServerRequest(
        start_line=RequestStartLine("GET", "/", "HTTP/1.1"), headers=headers
    )
    _see_past_proxy(request, PublicAddress.parse("https://a.example"))
    assert request.remote_ip == visitor


def test_it_listens_on_loopback_alone_and_answers_to_no_other_name(school):
    sockets = school.server.process.net_connections()
    listening = {one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN}
    assert listening - {"::1"} == {"127.0.0.1"}
    with closing(HTTPConnection("127.0.0.1", school.server.port)) as connection:
        connection.request("GET", "/whist/health", headers={"Host": "other.example"})
        assert connection.getresponse().status == 421


@pytest.mark.parametrize("path", ["/", "/whist/sign-in", "/nowhere", "/c/zzzzzz/whist/board"])
def test_every_reply_has_the_safe_headers(school, path):
    headers = school.visitor().ask("GET", path).headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Strict-Transport-Security"].startswith("max-age=")
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Tornado" not in str(headers)


def test_every_cookie_is_secure_and_out_of_scripts_reach(school):
    teacher = school.visitor()
    link = {"link": school.invite("Ms Oak").split("link=")[1]}
    replies = [teacher.ask("POST", "/whist/sign-in", link)]
    id = teacher.make_class("Oak")
    replies += [teacher.ask("GET", f"/c/{id}/whist/{page}") for page in ("board", "play")]
    cookies = [one for reply in replies for one in reply.headers.get_all("Set-Cookie", [])]
    assert {"__Host-whist-teacher", "__Secure-whist-player"} <= {
        one.split("=")[0] for one in cookies
    }
    for cookie in cookies:
        assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(cookie.split("; ")), cookie


def test_another_site_may_link_to_the_school_and_do_nothing_else(school):
    def status(destination):
        headers = {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": destination}
        return school.visitor().ask("GET", "/", headers=headers).status

    assert [status(one) for one in ("document", "iframe", "script", "empty")] == [200, *[403] * 3]


def test_neither_log_holds_a_name_or_a_secret(school):
    teacher, pupil = school.teacher("Ms Quillfeather"), school.visitor()
    id = teacher.make_class("Hornbeam", "Zephyrine")
    card = school.cards(id)["Zephyrine"]
    secrets = ["Quillfeather", "Hornbeam", "Zephyrine", card.token, *teacher.cookies.values()]
    query = f"?name=Zephyrine&token={card.token}"
    for post in ({"token": card.token, "attempts": [right()]}, {"token": card.token, "kept": 1}):
        pupil.ask("POST", f"/c/{id}/whist/class/work{query}", post)
    teacher.ask("GET", f"/c/{id}/whist/Zephyrine{query}")

    register = school.folder / "school.sqlite"
    whole = register.read_bytes()
    register.write_bytes(b"Damaged." * 1000)
    try:
        assert teacher.ask("GET", f"/c/{id}/whist/board/answers.csv{query}").status == 500
        assert pupil.ask("GET", "/whist/health").status == 503
    finally:
        register.write_bytes(whole)
    school.server.stop()
    ours = school.server.output
    assert teacher.ask("GET", f"/{query}", headers={"Referer": query}).status == 502
    wait_until(lambda: "502" in school.caddy.log.read_text())
    school.server.start()

    assert f"500 from Export under /c/{id}/" in ours
    assert "DatabaseError" in ours
    assert not re.search("|".join(map(re.escape, secrets)), ours + school.caddy.log.read_text())


def test_the_log_leaves_out_an_exceptions_text_and_a_librarys_words():
    script = f"""import logging, sys
from whist_core.classroom.error_log import ErrorLog
from whist_core.server.school import logs
logs.configure()
with ErrorLog().catching("count"):
    int(sys.argv[1])
logging.getLogger("asyncio").log({logging.ERROR}, "Task " + sys.argv[1])"""
    run = subprocess.run(
        [sys.executable, "-c", script, "Zephyrine"], capture_output=True, text=True
    )
    assert "could not count, and will keep trying: ValueError" in run.stderr
    assert "ERROR asyncio" in run.stderr
    assert "Zephyrine" not in run.stderr
