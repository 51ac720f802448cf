"""Provides a lock for each id, which exists only while it is in use."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    @asynccontextmanager
    async def all(self, *keys: int) -> AsyncIterator[None]:
        """Hold the locks of all `keys` at once."""
        async with AsyncExitStack() as held:
            for key in sorted(set(keys)):  # a fixed order prevents deadlock
                await held.enter_async_context(self[key])
            yield
