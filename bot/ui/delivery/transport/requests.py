"""Provides the one gate that every try of every call to Discord goes through.

It keeps to the budget of invalid requests. It also tells a call that is in flight from one that is
waiting out a rate limit, which discord.py does inside the call for as long as it takes. A waiting
call can be dropped. One in flight has to be waited for, or it could land after a newer one.
"""

import asyncio
import json
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakSet

import aiohttp
from aiohttp.connector import Connection

from bot.runtime.budget import Budget
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.ui.failures import HeldBack

CHANNEL_CALLS_A_SECOND = 40  # Discord allows a bot 50; calls by token are not counted
INVALID_STATUSES = (401, 403, 429)
_LONGEST_WAIT_SECONDS = 5  # a call is given up instead, and its caller tries again in its own time
_UNSTATED_PAUSE_SECONDS = 60


class Dropped(Exception):
    """Ends a dropped call from inside. Cancelling it instead could leave discord.py's lock held."""


class Requests(aiohttp.TCPConnector):
    """A connector sees each try of each call, and costs far less than aiohttp's tracing."""

    def __init__(self, scheduler: Scheduler) -> None:
        super().__init__(limit=0)  # as discord.py's own
        self.invalid = Signal[int]()  # with the status of an answer that counts towards a ban
        self.held_back = Signal[()]()
        self._budget = Budget(scheduler.monotonic)
        self._after_a_pause = RateLimiter(scheduler.monotonic, CHANNEL_CALLS_A_SECOND)
        self._in_flight: set[asyncio.Task[Any] | None] = set()
        self._dropped: WeakSet[asyncio.Task[Any]] = WeakSet()
        note_invalid = self._note_invalid

        class StatusCheckingResponse(aiohttp.ClientResponse):
            async def start(self, connection: Connection) -> aiohttp.ClientResponse:
                await super().start(connection)
                if self.status in INVALID_STATUSES:
                    await note_invalid(self)
                return self

        self._response_class = StatusCheckingResponse

    def drop_if_waiting(self, call: asyncio.Task[Any]) -> bool:
        """Drop a call unless it is in flight, and return whether it was dropped."""
        waiting = call not in self._in_flight
        if waiting:
            self._dropped.add(call)
        return waiting

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        task, path = asyncio.current_task(), req.url.raw_path
        to_the_api, urgent = path.startswith("/api/"), path.endswith("/callback")
        if to_the_api and not urgent:
            await self._wait_out_a_pause(by_token="/webhooks/" in path)
        if self._dropped and task in self._dropped:
            raise Dropped
        if to_the_api and not self._budget.allows(len(self._in_flight), urgent=urgent):
            raise self._hold_back()
        req.response_class = self._response_class
        self._in_flight.add(task)
        try:
            connection = await super().connect(req, *args, **kwargs)
        except BaseException:
            self._in_flight.discard(task)
            raise
        connection.add_callback(partial(self._in_flight.discard, task))
        return connection

    async def _wait_out_a_pause(self, *, by_token: bool) -> None:
        waited = 0.0
        while seconds := self._budget.paused_for():
            if (waited := waited + seconds) > _LONGEST_WAIT_SECONDS:
                raise self._hold_back()
            await asyncio.sleep(seconds)
            if not by_token:  # all at once, they would earn the next pause
                await self._after_a_pause.acquire()

    def _hold_back(self) -> HeldBack:
        self.held_back.announce()
        return HeldBack()

    async def _note_invalid(self, response: aiohttp.ClientResponse) -> None:
        self.invalid.announce(response.status)
        if response.headers.get("X-RateLimit-Scope") != "shared":  # which Discord does not count
            self._budget.charge()
        if response.status == 429:
            self._budget.pause(await _global_pause(response))


async def _global_pause(response: aiohttp.ClientResponse) -> float:
    """Return the seconds for which a 429 asks all calls to pause, or 0 if it is for one route.

    discord.py honours such a pause on some routes only. A 429 without Via is a ban by Cloudflare.
    """
    headers, body = response.headers, {}
    with suppress(ValueError, TypeError):
        body = dict(json.loads(await response.read()))
    if "Via" in headers and not (body.get("global") or headers.get("X-RateLimit-Global")):
        return 0
    with suppress(KeyError, ValueError):
        return float(body.get("retry_after") or headers["Retry-After"])
    return _UNSTATED_PAUSE_SECONDS
