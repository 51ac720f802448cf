"""What the tests and the screenshots share: chosen words, and a browser kept offline."""

import time
from pathlib import Path
from random import Random
from typing import Any

from bot.play.mode import M
from bot.play.services import Services
from bot.play.tuning import Tuning
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Staged(Random):
    """Hides the words that it is told to, in order, and lets side `first` begin."""

    def __init__(self) -> None:
        super().__init__(1)
        self.words: list[str] = []
        self.first = 0

    def choice(self, options: Any) -> Any:
        if not self.words:
            return super().choice(options)
        word = self.words.pop(0)
        assert word in options, f"the rules do not allow {word} to be hidden now"
        return word

    def randrange(self, *_: Any, **__: Any) -> int:
        return self.first


def idle_mode(mode_type: type[M]) -> M:
    """A mode with no database behind it, which is enough to draw its boards."""
    return mode_type(Services(Database(Path("unopened")), Scheduler(time.time), Tuning()))
