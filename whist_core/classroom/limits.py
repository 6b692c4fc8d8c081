"""How often a visitor may ask. Whoever runs out waits; nobody else does."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

from tornado.web import RequestHandler

_VISITORS_REMEMBERED = 1000


class Visitor(NamedTuple):
    """A network address, and one of the browsers or pupils that may share it."""

    address: str
    who: Hashable

    @classmethod
    def of(cls, handler: RequestHandler) -> "Visitor":
        """A cookie tells browsers apart. One that has none yet is given it with the reply."""
        cookie = handler.settings.get("xsrf_cookie_name", "_xsrf")
        browser = handler.get_cookie(cookie) or handler.xsrf_token.decode()
        return cls(str(handler.request.remote_ip), hash(browser))

    @classmethod
    def known(cls, who: Hashable) -> "Visitor":
        """One who has shown who they are, and shares no allowance with others at their address."""
        return cls(f"known {who}", who)


class Rate(NamedTuple):
    at_once: float
    a_minute: float


class Allowance:
    """A token bucket: `rate.at_once` may be spent straight away, and it refills steadily."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._spent, self._spent_at = 0.0, clock()

    @property
    def used(self) -> float:
        return max(0, self._spent - (self._clock() - self._spent_at) * self._rate.a_minute / 60)

    def allows(self, cost: float = 1) -> bool:
        return self.used + cost <= self._rate.at_once

    def spend(self, cost: float = 1) -> None:
        self._spent, self._spent_at = self.used + cost, self._clock()


class Limit:
    """A small allowance for each visitor, inside a larger one for each address.

    A class behind one router shares an address, so one page must run out long before its address
    does. A script can pass for any number of browsers, so the address must run out too.
    """

    def __init__(self, each: Rate, address: Rate, clock: Callable[[], float] = time.monotonic):
        self._rates, self._clock = (each, address), clock
        self._spent: dict[Hashable, Allowance] = {}
        self._room = _VISITORS_REMEMBERED

    def allows(self, visitor: Visitor) -> bool:
        keys = visitor, visitor.address
        return all(self._spent[key].allows() for key in keys if key in self._spent)

    def spend(self, visitor: Visitor, cost: float = 1) -> None:
        if len(self._spent) > self._room:
            self._spent = {key: one for key, one in self._spent.items() if one.used}
            self._room = 2 * len(self._spent) + _VISITORS_REMEMBERED
        for key, rate in zip((visitor, visitor.address), self._rates, strict=True):
            self._spent.setdefault(key, Allowance(rate, self._clock)).spend(cost)
