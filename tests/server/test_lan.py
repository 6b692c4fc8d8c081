import ifaddr
import pytest

from whist_core import WhistError
from whist_core.server.lan import own_addresses


def have_adapters(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_wifi_address_comes_before_virtual_and_unplugged_ones(monkeypatch):
    have_adapters(
        monkeypatch, lo="127.0.0.1", eth0="169.254.3.4", docker0="172.17.0.1", wlan0="192.168.1.20"
    )
    assert own_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    ("adapter", "address"),
    [
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("bridge100", "192.168.2.1"),
        ("wlan1", "10.42.0.1"),
    ],
)
def test_the_computers_own_hotspot_comes_first(monkeypatch, adapter, address):
    have_adapters(monkeypatch, Bluetooth="169.254.3.4", Ethernet="10.0.0.7", **{adapter: address})
    assert own_addresses() == [address, "10.0.0.7", "169.254.3.4"]


@pytest.mark.parametrize("adapter", ["vboxnet0", "TAP-Windows Adapter V9", "wg0", "ZeroTier One"])
def test_a_private_network_of_the_teachers_comes_after_the_wifi(monkeypatch, adapter):
    have_adapters(monkeypatch, **{adapter: "10.8.0.2"}, en0="192.168.1.20")
    assert own_addresses()[0] == "192.168.1.20"


def test_a_computer_on_no_network_is_told_so(monkeypatch):
    have_adapters(monkeypatch, lo="127.0.0.1")
    with pytest.raises(WhistError, match="not on a network"):
        own_addresses()
