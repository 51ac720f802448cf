"""Tells the time, sets timers and runs background tasks."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, TypeVarTuple

from bot.runtime.load import Load
from bot.store.database import StorageError
from bot.store.records import DAY_SECONDS

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")
Work = Coroutine[Any, Any, object]


class Scheduler:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now  # wall-clock time, which can jump
        self.load = Load()
        self.stopping = self._stopped = False
        self._tasks: set[asyncio.Task[Any]] = set()

    @staticmethod
    def monotonic() -> float:
        return time.monotonic()

    def today(self) -> int:
        """Return the UTC day, counted from 1970."""
        return int(self.now() // DAY_SECONDS)

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run `work` as a background task that `stop` waits for. A failure is logged."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self._stopped:  # work that is being cancelled can start more as it unwinds
            task.cancel()
        return task

    def track_current_task(self) -> None:
        """Have `stop` wait for a task that someone else started."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def at(self, when: float, work: Callable[[*Args], Work], *args: *Args) -> asyncio.TimerHandle:
        """Spawn `work(*args)` at the wall-clock time `when`, unless the bot is stopping by then."""
        return self.after(when - self.now(), work, *args)

    def after(
        self, seconds: float, work: Callable[[*Args], Work], *args: *Args
    ) -> asyncio.TimerHandle:
        """Spawn `work(*args)` after `seconds`, unless the bot is stopping by then."""

        def wake() -> None:
            if not self.stopping:
                self.spawn(work(*args))

        return asyncio.get_running_loop().call_later(seconds, wake)

    async def stop(self, patience: float) -> None:
        """Fire no more timers, give running tasks `patience` seconds, then cancel the rest."""
        self.stopping = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StorageError):
            log.warning("Background work could not use the database: %s", error)
        elif error:
            log.error("Background work failed", exc_info=error)
