"""Holds back the edits for what an interaction changes, so that its answer can show them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from bot.core.showable import Showable
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.updater import Updater


@dataclass
class HeldChanges:
    displays: Displays
    updater: Updater
    # By the task that handles an interaction: what it has changed, in order.
    _held: dict[asyncio.Task[Any] | None, dict[Showable, None]] = field(default_factory=dict)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Hold back what this task changes, until it answers with it or leaves the block.

        Its interaction can then show a move in one call, however long the cog takes to get there.
        """
        task = asyncio.current_task()
        self._held[task] = {}
        try:
            yield
        finally:
            for subject in self._held.pop(task):
                self.updater.start(subject)

    def deliver(self, subject: Showable) -> None:
        """Start editing the subject's outdated messages, unless this task is holding changes."""
        if (held := self._held.get(asyncio.current_task())) is None:
            self.updater.start(subject)
        else:
            held[subject] = None

    async def wait_until_answered(self, subject: Showable) -> None:
        """Wait until whoever has just changed the subject has had their answer."""
        if changing := [task for task, held in self._held.items() if task and subject in held]:
            await asyncio.wait(changing)
        await self.displays[subject].wait_for_posts()
