"""How often a visitor may ask. Whoever runs out waits; nobody else does."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

_VISITORS_REMEMBERED = 1000


class Visitor(NamedTuple):
    """A network address, and one of the browsers or pupils that may share it."""

    address: str
    who: Hashable


class Rate(NamedTuple):
    at_once: float
    a_minute: float


class Limit:
    """A small allowance for each visitor, inside a larger one for each address.

    A class behind one router shares an address, so one page must run out long before its address
    does. A script can pass for any number of browsers, so the address must run out too.
    """

    def __init__(self, each: Rate, address: Rate, clock: Callable[[], float] = time.monotonic):
        self._rates, self._clock = (each, address), clock
        self._spent: dict[Hashable, tuple[float, float]] = {}
        self._room = _VISITORS_REMEMBERED

    def allows(self, visitor: Visitor) -> bool:
        return all(self._owed(key, rate) + 1 <= rate.at_once for key, rate in self._keys(visitor))

    def spend(self, visitor: Visitor, cost: float = 1) -> None:
        if len(self._spent) > self._room:
            self._forget_paid()
        for key, rate in self._keys(visitor):
            self._spent[key] = self._owed(key, rate) + cost, self._clock()

    def _forget_paid(self) -> None:
        each, address = self._rates
        self._spent = {
            key: spent
            for key, spent in self._spent.items()
            if self._owed(key, each if isinstance(key, Visitor) else address)
        }
        self._room = len(self._spent) + _VISITORS_REMEMBERED

    def _keys(self, visitor: Visitor) -> list[tuple[Hashable, Rate]]:
        return list(zip((visitor, visitor.address), self._rates, strict=True))

    def _owed(self, key: Hashable, rate: Rate) -> float:
        spent, then = self._spent.get(key, (0, 0))
        return max(0, spent - (self._clock() - then) * rate.a_minute / 60)
