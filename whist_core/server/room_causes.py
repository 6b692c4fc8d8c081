"""Why no device has reached the laptop, judged from the room's report alone. Nothing is probed."""

from ipaddress import IPv4Address
from typing import Literal

from whist_core.server.lan import HOTSPOTS
from whist_core.server.room import Report

Cause = Literal["no-network", "address", "firewall", "wi-fi"]
Stage = Literal["closed", "waiting", "silent", "through", "working"]

SECONDS_OF_PATIENCE = 45


def stage_of(report: Report) -> Stage:
    """A device is "through" once it has connected, and "working" once it has had a websocket."""
    if not report["open"]:
        return "closed"
    if report["devices"]:
        return "working" if report["sockets"] else "through"
    is_hopeful = report["seconds"] < SECONDS_OF_PATIENCE and _networked(report)
    return "waiting" if is_hopeful else "silent"


def likely_causes(report: Report, platform: str) -> list[Cause]:
    """The likeliest first. `platform` is as in `sys.platform`.

    A firewall and a Wi-Fi that keeps devices apart look the same from here. Windows blocks a new
    program until it is told not to, other systems seldom do, and a laptop's own hotspot never
    keeps devices from it.
    """
    if not (addresses := _networked(report)):
        return ["no-network"]
    if addresses[0] in HOTSPOTS:
        return ["firewall", "wi-fi", "address"]
    blocks: list[Cause] = ["firewall", "wi-fi"] if platform == "win32" else ["wi-fi", "firewall"]
    is_in_doubt = len(addresses) > 1 or addresses[0] in report["virtual"]
    return ["address", *blocks] if is_in_doubt else [*blocks, "address"]


def _networked(report: Report) -> list[str]:
    """A computer gives itself a link-local address when no network has given it one."""
    return [ip for ip in report["addresses"] if not IPv4Address(ip).is_link_local]


def note_for_it(report: Report, program: str) -> str:
    """It names no class or pupil."""
    port, addresses = report["port"], ", ".join(report["addresses"]) or "none"
    seen = "No other device has reached it."
    if report["devices"]:
        seen = (
            f"Devices that have reached it: {report['devices']}. "
            f"Of those, with a websocket: {report['sockets']}."
        )
    return (
        "I teach with Knockout Whist, which runs a small web server on my laptop during a lesson. "
        f"It needs no internet. The laptop's address: {addresses}. {seen}\n\n"
        "Please could you:\n"
        f"1. Allow incoming TCP port {port} in the laptop's firewall. The program is {program}\n"
        "2. Let pupils' devices reach that address and port. Client isolation, or separate staff "
        "and pupil networks, would block it.\n"
        "3. Let plain HTTP and websockets to it bypass any proxy or filter.\n"
        "4. Reserve the address for this laptop, since it is printed on pupils' sign-in cards."
    )
