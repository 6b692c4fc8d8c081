"""The room's listeners, with loopback addresses standing in for a network's."""

import asyncio
import socket

import pytest
from tornado.web import Application

from tests.browser.servers import free_port, need_second_loopback
from tests.classroom.world import in_a_loop
from whist_core import WhistError
from whist_core.server.room import Room

FIRST, SECOND = "127.0.0.2", "127.0.0.3"


@pytest.fixture
def room(monkeypatch):
    need_second_loopback()
    monkeypatch.setattr("whist_core.server.room.own_addresses", lambda: [FIRST, SECOND])

    class Noting(Application):
        def find_handler(self, request, **others):
            room.note_request(request)
            return super().find_handler(request, **others)

    room = Room(Noting(), free_port(), None)
    return room


async def answers(room, ip, source="127.0.0.1"):
    try:
        reader, writer = await asyncio.open_connection(ip, room.port, local_addr=(source, 0))
    except ConnectionRefusedError:
        return False
    writer.write(f"GET / HTTP/1.0\r\nHost: {ip}:{room.port}\r\n\r\n".encode())
    reply = await reader.read()
    writer.close()
    return reply.startswith(b"HTTP")


@in_a_loop
async def test_it_follows_the_addresses_and_counts_only_other_computers(room):
    room.open()
    assert await answers(room, SECOND, source=FIRST) and room.report()["devices"] == 0
    room.move_to([SECOND])
    assert not await answers(room, FIRST)
    room.move_to([FIRST])
    assert await answers(room, FIRST) and await answers(room, FIRST)
    assert room.report()["devices"] == 1
    room.close()
    room.move_to([SECOND])
    assert not await answers(room, FIRST) and not await answers(room, SECOND)


@in_a_loop
async def test_the_address_that_a_device_came_in_by_is_put_first(room):
    room.open()
    assert room.addresses == [FIRST, SECOND]
    assert await answers(room, SECOND)
    room.move_to([FIRST, SECOND])
    assert room.addresses == [SECOND, FIRST]
    room.close()


@in_a_loop
async def test_an_address_that_is_taken_is_left_out_unless_it_is_the_only_one(room):
    with socket.create_server((FIRST, room.port)):
        room.open()
        assert room.addresses == [SECOND]
        room.close()
        with socket.create_server((SECOND, room.port)), pytest.raises(WhistError, match="in use"):
            room.open()
    assert not room.is_open
