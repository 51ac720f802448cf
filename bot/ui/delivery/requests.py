"""Telling a call that is on the wire from one that discord.py is holding back.

discord.py waits out a rate limit inside the call, for as long as it takes. Such a call can be
dropped, where one on the wire has to be waited for, lest it land after a newer one.
"""

import asyncio
from typing import Any
from weakref import WeakSet

import aiohttp


class Dropped(Exception):
    """Raised inside a dropped call. Cancelling it instead could leave discord.py's lock held."""


class Requests:
    def __init__(self) -> None:
        self._on_the_wire: set[asyncio.Task[Any] | None] = set()
        self._dropped: WeakSet[asyncio.Task[Any]] = WeakSet()
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._started)
        self.trace.on_request_end.append(self._ended)
        self.trace.on_request_exception.append(self._ended)

    def drop_if_waiting(self, call: asyncio.Task[Any]) -> bool:
        waiting = call not in self._on_the_wire
        if waiting:
            self._dropped.add(call)
        return waiting

    async def _started(self, *_: object) -> None:
        task = asyncio.current_task()
        if self._dropped and task in self._dropped:
            raise Dropped
        self._on_the_wire.add(task)

    async def _ended(self, *_: object) -> None:
        self._on_the_wire.discard(asyncio.current_task())
