"""Objects that live in memory only while they are in use."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.runtime.locks import Locks

T = TypeVar("T")


class Cache(Generic[T]):
    """Holds the recently used, and never lets two copies of one thing exist."""

    def __init__(self, now: Callable[[], float], size: int) -> None:
        self._now = now
        self._size = size
        self._alive: WeakValueDictionary[int, T] = WeakValueDictionary()
        self._recent: OrderedDict[int, tuple[float, T]] = OrderedDict()
        self._loading = Locks()

    def alive(self) -> list[T]:
        return list(self._alive.values())

    @property
    def holds_any(self) -> bool:
        return bool(self._recent)

    def peek(self, key: int) -> T | None:
        value = self._alive.get(key)
        return None if value is None else self._touch(key, value)

    def add(self, key: int, value: T) -> T:
        """Returns the copy that was here first."""
        return self._touch(key, self._alive.setdefault(key, value))

    async def get(self, key: int, load: Callable[[int], Awaitable[T]]) -> T:
        if (value := self.peek(key)) is not None:
            return value
        async with self._loading[key]:
            return self.peek(key) or self.add(key, await load(key))

    def remove(self, key: int) -> None:
        self._alive.pop(key, None)
        self._recent.pop(key, None)

    def release_unused_since(self, time: float) -> None:
        while self._recent and next(iter(self._recent.values()))[0] <= time:
            self._recent.popitem(last=False)

    def _touch(self, key: int, value: T) -> T:
        self._recent[key] = (self._now(), value)
        self._recent.move_to_end(key)
        if len(self._recent) > self._size:
            self._recent.popitem(last=False)
        return value
