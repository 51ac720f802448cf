"""Telling a call that is on the wire from one that discord.py is holding back.

discord.py waits out a rate limit inside the call, for as long as it takes. Such a call can be
dropped, where one on the wire has to be waited for, lest it land after a newer one.
"""

import asyncio
from functools import partial
from typing import Any
from weakref import WeakSet

import aiohttp
from aiohttp.connector import Connection


class Dropped(Exception):
    """Raised inside a dropped call. Cancelling it instead could leave discord.py's lock held."""


class Requests(aiohttp.TCPConnector):
    """A connector sees each try of each call, and costs far less than aiohttp's tracing."""

    def __init__(self) -> None:
        super().__init__(limit=0)  # as discord.py's own
        self._on_the_wire: set[asyncio.Task[Any] | None] = set()
        self._dropped: WeakSet[asyncio.Task[Any]] = WeakSet()

    def drop_if_waiting(self, call: asyncio.Task[Any]) -> bool:
        waiting = call not in self._on_the_wire
        if waiting:
            self._dropped.add(call)
        return waiting

    async def connect(self, *args: Any, **kwargs: Any) -> Connection:
        task = asyncio.current_task()
        if self._dropped and task in self._dropped:
            raise Dropped
        self._on_the_wire.add(task)
        try:
            connection = await super().connect(*args, **kwargs)
        except BaseException:
            self._on_the_wire.discard(task)
            raise
        connection.add_callback(partial(self._on_the_wire.discard, task))
        return connection
