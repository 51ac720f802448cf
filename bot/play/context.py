"""What every part of play works with."""

from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random, SystemRandom
from typing import Protocol

from bot.play.scheduler import Scheduler
from bot.store.database import Database
from bot.store.records import Subject, Table


class Unseen(Enum):
    """Why a player has no board to play on."""

    REFUSED = auto()
    DISCORD_FAILING = auto()
    DISCONNECTED = auto()  # there is a board, but its clicks do not reach us


class Presenter(Protocol):
    def repaint(self, subject: Subject) -> None:
        """Bring the subject's screens up to date, in the background."""

    async def visible_since(self, table: Table, side: int) -> float | Unseen:
        """Check that the side has a board, and say since when it has shown this turn."""


@dataclass(frozen=True)
class Tuning:
    turn_seconds: float = 45
    think_seconds: tuple[float, float] = (1, 2)
    random: Random = field(default_factory=SystemRandom)


@dataclass
class Context:
    db: Database
    scheduler: Scheduler
    tuning: Tuning
    presenter: Presenter = field(init=False)
    last_id: int = 0

    def now(self) -> float:
        return self.scheduler.now()

    def new_id(self) -> int:
        # Built on the time, so that an old button never names a new game, even after a restore.
        self.last_id = max(self.last_id + 1, int(self.now() * 1_000_000))
        return self.last_id

    def changed(self, subject: Subject) -> None:
        subject.revision += 1
        self.presenter.repaint(subject)
