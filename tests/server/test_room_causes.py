"""What Get ready makes of the room's report."""

import pytest

from whist_core.server.room_causes import likely_causes, note_for_it, stage_of


def report(*addresses, **changes):
    quiet = {"open": True, "port": 8866, "seconds": 60, "devices": 0, "sockets": 0}
    return {**quiet, "addresses": list(addresses), "virtual": [], **changes}


@pytest.mark.parametrize(
    ("room", "platform", "first"),
    [
        (report("10.1.2.3"), "win32", "firewall"),
        (report("10.1.2.3"), "darwin", "wi-fi"),
        (report("10.1.2.3", "169.254.7.7"), "win32", "firewall"),
        (report("10.1.2.3", "172.20.0.5"), "win32", "address"),
        (report("10.8.0.2", virtual=["10.8.0.2"]), "win32", "address"),
        (report("192.168.2.1", "10.1.2.3"), "darwin", "firewall"),
    ],
)
def test_the_likeliest_cause_comes_first_and_the_other_two_follow(room, platform, first):
    causes = likely_causes(room, platform)
    assert causes[0] == first and sorted(causes) == ["address", "firewall", "wi-fi"]


@pytest.mark.parametrize("addresses", [[], ["169.254.7.7"]])
def test_a_laptop_on_no_network_is_told_at_once(addresses):
    room = report(*addresses, seconds=1)
    assert (stage_of(room), likely_causes(room, "win32")) == ("silent", ["no-network"])


@pytest.mark.parametrize(
    ("changes", "stage"),
    [
        ({"open": False}, "closed"),
        ({"seconds": 44}, "waiting"),
        ({"seconds": 45}, "silent"),
        ({"devices": 1}, "through"),
        ({"devices": 1, "sockets": 1}, "working"),
    ],
)
def test_only_a_device_with_a_websocket_passes_the_check(changes, stage):
    assert stage_of(report("10.1.2.3", **changes)) == stage


def test_the_note_for_it_has_this_laptops_address_port_and_program():
    note = note_for_it(report("10.1.2.3", port=9001), r"C:\Whist\python.exe")
    assert all(fact in note for fact in ("10.1.2.3", "port 9001", r"C:\Whist\python.exe"))
    assert "No other device" in note
    assert "No other device" not in note_for_it(report("10.1.2.3", devices=2), "python")
