"""Puts the leaderboards together."""

from bot.core.assembly import Core
from bot.core.housekeeping import Sweep
from bot.features.leaderboards.podium_rules import retire_expired_board
from bot.features.leaderboards.records import Records
from bot.features.leaderboards.resets import Resets
from bot.store import standings


class Leaderboards:
    def __init__(self, core: Core) -> None:
        self.records = Records(core.db, core.scheduler)
        self.resets = Resets(core.db, core.scheduler, core.jobs)
        core.housekeeping.add_sweep(Sweep(retire_expired_board, standings.next_expiry))
