"""A school that signs its teachers in with a real OpenID Connect provider, on loopback."""

import shutil
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from tests.browser.chromium import need
from tests.browser.servers import ROOT, Server, free_port
from tests.school import RunningSchool

SCRIPT = ROOT / "tests" / "server" / "school" / "provider.mjs"
SETTINGS = """[oidc]
issuer = "http://127.0.0.1:{}"
client_id = "whist"
client_secret = "the-clients-secret"
"""


@contextmanager
def school_with_provider(scratch, **options):
    """A `RunningSchool`, whose `provider` is a `Server`."""
    is_installed = Path(sys.prefix, "node_modules", "oidc-provider").exists()
    need(shutil.which("node") and is_installed, "No oidc-provider: see .ci/run.")
    port = free_port()
    with closing(RunningSchool(scratch, settings=SETTINGS.format(port), **options)) as school:
        command = ["node", SCRIPT, sys.prefix, port, f"{school.url}whist/sign-in/return"]
        with closing(Server(command, ready=r"is at http://[\d.]+:(\d+)/")) as school.provider:
            yield school
