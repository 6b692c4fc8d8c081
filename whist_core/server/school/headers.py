"""The headers of every reply, above all the content security policy."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable
from html.parser import HTMLParser

from tornado.httputil import HTTPHeaders, HTTPServerRequest
from tornado.web import OutputTransform

from whist_core.classroom.pages import PAGES
from whist_core.server.school.address import PublicAddress
from whist_core.server.school.built_site import BuiltSite
from whist_core.site.pages import SCHOOL_FILES

_WITH_INLINE_SCRIPTS = ("too-old.html", "board/locked.html")


class _InlineScripts(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: set[str] = set()
        self._is_in_one = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_in_one = tag == "script" and not attrs
        self.found.update(code for name, code in attrs if name.startswith("on") and code)

    def handle_endtag(self, tag: str) -> None:
        self._is_in_one = False

    def handle_data(self, data: str) -> None:
        if self._is_in_one:
            self.found.add(data)


def _hashes_of_scripts(pages: Iterable[str]) -> str:
    parser = _InlineScripts()
    for page in pages:
        parser.feed(page)
    digests = (hashlib.sha256(code.encode()).digest() for code in sorted(parser.found))
    return " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)


class Headers:
    """Inline scripts are allowed by their hashes, taken from pages that hold no visitor's text."""

    def __init__(self, address: PublicAddress, site: BuiltSite) -> None:
        self._address = address
        blank: dict[str, object] = {"site": {}, "to": {}}
        ours = [PAGES.get_template(name).render(blank) for name in _WITH_INLINE_SCRIPTS]
        self._for_pages = (
            f"default-src 'none'; script-src 'self' 'unsafe-hashes' "
            f"{_hashes_of_scripts([*ours, *site.pages()])}; "
            f"connect-src 'self' {address.origin.replace('http', 'ws', 1)}; "
            "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self'; "
            "media-src 'self' data:; manifest-src 'self'; worker-src 'self'; "
            "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
        )
        policies = self

        class Transform(OutputTransform):
            def __init__(self, request: HTTPServerRequest) -> None:
                self._request = request

            def transform_first_chunk(
                self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
            ) -> tuple[int, HTTPHeaders, bytes]:
                headers.update(policies.for_request(self._request))
                headers.pop("Server", None)
                return status_code, headers, chunk

        self.transform = Transform

    def for_request(self, request: HTTPServerRequest) -> dict[str, str]:
        headers = {
            "Content-Security-Policy": self._policy_for(request),
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
        }
        if self._address.is_secure:
            headers["Strict-Transport-Security"] = "max-age=31536000"
        return headers

    def _policy_for(self, request: HTTPServerRequest) -> str:
        """A worker is bound by the policy that its own script came with."""
        if not request.path.endswith("/worker.js"):
            return self._for_pages
        # A trial on one computer answers to any of that computer's names for itself.
        origin = self._address.origin if self._address.is_secure else f"http://{request.host}"
        files = f"{origin}/{SCHOOL_FILES}"
        scripts = f"{files} blob: 'wasm-unsafe-eval'"
        # WebKit holds a worker's own imports to worker-src. sealed.js stops it starting another.
        return f"default-src 'none'; script-src {scripts}; connect-src {files}; worker-src {files}"
