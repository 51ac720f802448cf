"""Puts races and arenas together."""

from bot.core.assembly import Core
from bot.core.notices import Notices
from bot.core.server_facts import ServerFacts
from bot.features.duels.pairing.invites import Invites
from bot.features.tournaments.arena import Arena
from bot.features.tournaments.arena_games import ArenaMode
from bot.features.tournaments.dealer import Dealer, TournamentBoards
from bot.features.tournaments.directory import TournamentDirectory
from bot.features.tournaments.lobbies import Lobbies
from bot.features.tournaments.phases import Phases
from bot.features.tournaments.race import Race
from bot.features.tournaments.race_games import RaceMode
from bot.features.tournaments.results import Results
from bot.features.tournaments.weekly_event import WeeklyEvents
from bot.tuning import Tuning


class Tournaments:
    def __init__(
        self,
        core: Core,
        tuning: Tuning,
        invites: Invites,
        boards: TournamentBoards,
        notices: Notices,
        facts: ServerFacts,
    ) -> None:
        db, scheduler, events, servers = core.db, core.scheduler, core.events, core.servers
        players, activities, self._matches = core.players, core.activities, core.matches

        self.directory = directory = TournamentDirectory(db, scheduler, events, servers, players)
        dealer = Dealer(
            db, scheduler, events, players, activities, core.matches, core.moves, invites, boards
        )
        results = Results(scheduler, core.jobs, notices, directory)
        self.phases = phases = Phases(db, scheduler, events, directory, dealer, results, core.reach)
        self.lobbies = lobbies = Lobbies(
            db, core.ids, events, servers, players, activities, directory, phases, dealer, boards
        )

        race_mode = core.modes.install(RaceMode(db, scheduler, events, directory))
        arena_mode = core.modes.install(ArenaMode(db, tuning.turn_seconds, scheduler, directory))
        self.race = Race(race_mode, phases, dealer)
        self.arena = Arena(arena_mode, tuning.beat_seconds, scheduler, core.random, phases, dealer)
        self.weekly = WeeklyEvents(
            db, scheduler, core.jobs, events, servers, facts, notices, directory, lobbies
        )

        directory.add_format(self.race)
        directory.add_format(self.arena)
        core.housekeeping.add_cache(directory.cache)

    async def load(self) -> None:
        await self.race.mode.load()
        await self.lobbies.load(self._matches.cache.alive())
