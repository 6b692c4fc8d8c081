"""The address that a class joins at."""

import re
from ipaddress import IPv4Address

import ifaddr

from whist_core import WhistError

_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|virtual|vbox|vmnet|vmware|vpn|tun|^tap|^wg\d|zerotier", re.I
)
# What Windows, macOS and Linux call themselves when they share a connection as a hotspot.
HOTSPOTS = ("192.168.137.1", "192.168.2.1", "10.42.0.1")


def own_addresses() -> list[str]:
    """This machine's addresses that others might reach, the likeliest first. Nothing is sent."""
    found = sorted(_adapters(), key=lambda one: _unlikeliness(*one))
    addresses = [str(address) for _, address in found if not address.is_loopback]
    if not addresses:
        raise WhistError(
            "This computer is not on a network, so pupils could not reach it. "
            "Join the Wi-Fi or start a hotspot, and try again."
        )
    return addresses


def is_virtual(address: str) -> bool:
    """Whether it belongs to a VPN or a virtual machine, by the name of its adapter."""
    return address not in HOTSPOTS and any(
        str(own) == address and _VIRTUAL.search(adapter) for adapter, own in _adapters()
    )


def _adapters() -> list[tuple[str, IPv4Address]]:
    return [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    """Reasons to think that pupils are not on that network, the weightiest first."""
    return (
        address.is_link_local,
        str(address) not in HOTSPOTS,
        bool(_VIRTUAL.search(adapter)),
        not address.is_private,
    )
