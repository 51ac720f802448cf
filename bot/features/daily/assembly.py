"""Puts the daily puzzle together."""

from bot.core.assembly import Core
from bot.core.notices import Notices
from bot.core.server_facts import ServerFacts
from bot.features.daily.members import Members
from bot.features.daily.mode import DailyMode
from bot.features.daily.morning_posts import Mornings
from bot.features.daily.player_days import PlayerDays
from bot.features.daily.reminders import Reminders
from bot.features.daily.tables import DailyTables


class Daily:
    def __init__(self, core: Core, notices: Notices, facts: ServerFacts) -> None:
        db, scheduler, jobs = core.db, core.scheduler, core.jobs
        self.tables = DailyTables(db, scheduler, jobs, core.events)
        self.days = days = PlayerDays(db, scheduler)
        self.mode = core.modes.install(
            DailyMode(
                db,
                core.players,
                core.matches,
                core.moves,
                scheduler,
                core.servers,
                days,
                self.tables,
            )
        )
        self.mornings = Mornings(db, scheduler, jobs, core.events, core.servers, facts, notices)
        self.reminders = Reminders(db, scheduler, jobs, core.events, days, notices)
        self._members = Members(db, scheduler, jobs, facts, self.tables)
        core.erasures.add_step(self.tables.erasure_step)
