"""What the tests and the screenshots share: chosen words, and a browser kept offline."""

import time
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import Mock

from bot.core.assembly import Core
from bot.core.mode import Modes
from bot.core.notices import Notices
from bot.features.assembly import Features
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.tuning import Tuning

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


def offline_features(core: Core) -> Features:
    """Return the features with nothing to send their messages."""
    return Features(
        core,
        Tuning(),
        notices=Notices(core.db, core.scheduler, core.jobs, courier=Mock()),
        server_facts=Mock(),
        roles=Mock(),
        audiences=Mock(),
        duel_boards=Mock(),
        tournament_boards=Mock(),
    )


@cache
def idle_modes() -> Modes:
    """Return the modes with no database behind them, which is enough to draw their boards."""
    core = Core(Database(Path("unopened")), Scheduler(time.time), Random())
    offline_features(core)
    return core.modes
