"""Puts the features together on top of the core."""

from bot.core.assembly import Core
from bot.core.notices import Notices
from bot.core.roles import Roles
from bot.core.server_facts import ServerFacts
from bot.features.champions.champions import Champions
from bot.features.coop.mode import CoopMode
from bot.features.daily.assembly import Daily
from bot.features.duels.arranged import DuelBoards
from bot.features.duels.assembly import Duels
from bot.features.games_at_hand import GamesAtHand
from bot.features.leaderboards.assembly import Leaderboards
from bot.features.moderation.bans import Bans
from bot.features.moderation.house_rules import Audiences, HouseRules
from bot.features.moderation.operator_orders import OperatorOrders
from bot.features.solo.mode import SoloMode
from bot.features.solo.skills import Skills
from bot.features.tournaments.assembly import Tournaments
from bot.features.tournaments.dealer import TournamentBoards
from bot.features.training.assembly import Training
from bot.tuning import Tuning


class Features:
    """Cogs take what they need from here. Stats list the modes in the order of installing."""

    def __init__(
        self,
        core: Core,
        tuning: Tuning,
        *,
        notices: Notices,
        server_facts: ServerFacts,
        roles: Roles,
        audiences: Audiences,
        duel_boards: DuelBoards,
        tournament_boards: TournamentBoards,
    ) -> None:
        db, scheduler, modes = core.db, core.scheduler, core.modes
        self.leaderboards = Leaderboards(core)
        self.solo = modes.install(SoloMode(db, core.players, core.matches, core.moves, core.random))
        self.skills = Skills(db, core.matches)
        self.daily = Daily(core, notices, server_facts)
        self.duels = Duels(core, tuning, duel_boards, notices, server_facts)
        self.coop = modes.install(
            CoopMode(
                db=db,
                scheduler=scheduler,
                random=core.random,
                jobs=core.jobs,
                events=core.events,
                servers=core.servers,
                players=core.players,
                matches=core.matches,
                moves=core.moves,
            )
        )
        self.tournaments = Tournaments(
            core, tuning, self.duels.invites, tournament_boards, notices, server_facts
        )
        self.training = Training(core)
        self.at_hand = GamesAtHand(db, scheduler, modes, core.activities, core.matches, self.coop)
        self.champions = Champions(db, scheduler, core.jobs, core.events, core.servers, roles)
        core.erasures.add_step(self.champions.erasure_step)
        self.house_rules = HouseRules(core.servers, core.sanctions, audiences)
        self.bans = Bans(
            db=db,
            scheduler=scheduler,
            sanctions=core.sanctions,
            matches=core.matches,
            moves=core.moves,
            audiences=audiences,
            invites=self.duels.invites,
            offers=self.duels.offers,
            lobbies=self.tournaments.lobbies,
        )
        self.operator_orders = OperatorOrders(
            core.jobs, core.players, core.sanctions, core.erasures, self.bans
        )

    async def load(self) -> None:
        """Read what the last run left. Call it once the core has loaded the live games."""
        await self.daily.mode.load()
        await self.coop.load()
        await self.tournaments.load()
        await self.duels.load()
