"""Keeps objects in memory only while they are in use."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.runtime.locks import Locks

T = TypeVar("T")


class Cache(Generic[T]):
    """Keeps recently used objects by id, and never lets two copies of one object exist.

    An evicted object can still be found for as long as something else refers to it.
    """

    def __init__(self, now: Callable[[], float], size: int) -> None:
        self._now = now
        self._size = size
        self._alive: WeakValueDictionary[int, T] = WeakValueDictionary()
        self._recent: OrderedDict[int, tuple[float, T]] = OrderedDict()
        self._loading = Locks()

    def alive(self) -> list[T]:
        """Return every object that is still in memory, including the evicted ones."""
        return list(self._alive.values())

    @property
    def holds_any(self) -> bool:
        """Return whether the cache has any object left to evict."""
        return bool(self._recent)

    def peek(self, key: int) -> T | None:
        """Return the object if it is in memory, and mark it as used. Never load it."""
        value = self._alive.get(key)
        return None if value is None else self._touch(key, value)

    def add(self, key: int, value: T) -> T:
        """Cache `value` unless the key has an object already, and return whichever is cached."""
        return self._touch(key, self._alive.setdefault(key, value))

    async def get(self, key: int, load: Callable[[int], Awaitable[T]]) -> T:
        """Return the object, loading it if need be. Concurrent callers share one load."""
        if (value := self.peek(key)) is not None:
            return value
        async with self._loading[key]:
            return self.peek(key) or self.add(key, await load(key))

    def remove(self, key: int) -> None:
        self._alive.pop(key, None)
        self._recent.pop(key, None)

    def release_unused_since(self, time: float) -> None:
        """Evict the objects that were last used at or before `time`."""
        while self._recent and next(iter(self._recent.values()))[0] <= time:
            self._recent.popitem(last=False)

    def _touch(self, key: int, value: T) -> T:
        self._recent[key] = (self._now(), value)
        self._recent.move_to_end(key)
        if len(self._recent) > self._size:
            self._recent.popitem(last=False)
        return value
