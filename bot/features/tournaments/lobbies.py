"""Opens tournaments, and carries out what people ask for in one: join, start, play and leave."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.match import Match
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.servers import Servers
from bot.engine import Termination
from bot.features.duels.pairing.invite import Invite
from bot.features.tournaments.dealer import Dealer, TournamentBoards
from bot.features.tournaments.directory import TournamentDirectory
from bot.features.tournaments.phases import Phases
from bot.features.tournaments.tournament import Entrant, Format, Tournament, TournamentGame
from bot.runtime.ids import Ids
from bot.runtime.locks import Locks
from bot.store import tournaments
from bot.store.database import Database, Db
from bot.store.records import Player
from bot.store.tournaments import Phase, TournamentRow

LOBBY_SECONDS = 600


class Plan(NamedTuple):
    """Describes a tournament that is about to be opened."""

    format: Format
    guild_id: int
    channel_id: int
    host: Player | None
    language: str
    length: int  # rounds, or minutes
    starts_at: float | None = None


@dataclass
class Lobbies:
    db: Database
    ids: Ids
    events: Events
    servers: Servers
    players: PlayerDirectory
    activities: Activities
    directory: TournamentDirectory
    phases: Phases
    dealer: Dealer
    boards: TournamentBoards
    _opening: Locks = field(default_factory=Locks)  # by channel, and by host

    def __post_init__(self) -> None:
        self.events.game_finished.listen(self._game_finished)
        self.events.player_erased.listen(self._forget_player)

    async def load(self, games_in_memory: Iterable[Match]) -> None:
        """Resume the open tournaments, and show whatever a stop kept from being shown."""
        for id_ in await self.db.read(tournaments.to_resume):
            tournament = await self.directory.get(id_)
            if tournament.ended:
                self.events.changed.announce(tournament)
                continue
            self.directory.by_channel[tournament.channel_id] = tournament
            if tournament.host_id is not None:  # a notice posts the weekly event's message
                self.boards.ensure_message(tournament, tournament.guild_id, tournament.channel_id)
        for match in games_in_memory:
            if isinstance(match, TournamentGame) and not match.ended:
                self.boards.send_boards(match.tournament, match)

    async def host(self, plan: Plan, by_moderator: bool) -> Tournament:
        """Open a member's lobby. An ordinary member has one event at a time in a server."""
        assert plan.host
        own = (plan.guild_id, plan.host.id)
        async with self._opening[plan.host.id]:
            for other in () if by_moderator else self.directory.by_channel.values():
                if (other.guild_id, other.host_id) == own:
                    raise Refused("tournament-one-at-a-time", channel=f"<#{other.channel_id}>")
            return await self.open(plan)

    async def open(self, plan: Plan, *also_write: Callable[[Db, int], None]) -> Tournament:
        """Open a lobby, or refuse if the channel has one.

        `also_write` shares the transaction, and is given the tournament's id.
        """
        if not 1 <= plan.length <= plan.format.longest:
            raise Refused("unknown-button")
        row = TournamentRow(
            id=self.ids.new(),
            kind=plan.format.kind,
            guild_id=plan.guild_id,
            channel_id=plan.channel_id,
            host_id=plan.host.id if plan.host else None,
            language=plan.language,
            length=plan.length,
            starts_at=plan.starts_at,
            phase=Phase.LOBBY,
            round=0,
            seconds_left=LOBBY_SECONDS,
        )

        def create(db: Db) -> None:
            tournaments.create(db, row)
            if plan.host:
                tournaments.join(db, row.id, plan.host, plan.format.ready_on_joining)
            for write in also_write:
                write(db, row.id)

        async with self._opening[row.channel_id]:
            if row.channel_id in self.directory.by_channel:
                raise Refused("tournament-in-channel")
            await self.db.write(create)
            tournament = await self.directory.get(row.id)
            self.directory.by_channel[row.channel_id] = tournament
        self.phases.set_clock(tournament, LOBBY_SECONDS)
        return tournament

    async def join(self, tournament: Tournament, player: Player) -> None:
        async with tournament.lock:
            tournament.require_open()
            if player.id in tournament.entrants:
                raise Refused("tournament-joined-already")
            await self._enter(tournament, player)

    async def play(self, tournament: Tournament, player: Player) -> Match | None:
        """Enter the player or bring them back, and return their game if they have one now."""
        async with tournament.lock:
            if match := self.dealer.game_of(tournament, player.id):
                return match
            tournament.require_open()
            if tournament.phase is Phase.LOBBY:
                raise Refused("tournament-not-begun")
            await self.dealer.call_off_leftover(player.id)
            self.activities.require_free(player, tournament.format.claims, ignoring=Invite)
            entrant = tournament.entrants.get(player.id) or await self._enter(tournament, player)
            await self.dealer.set_ready(tournament, entrant, True)
            await tournament.format.carry_on(tournament, present=entrant)
            return self.dealer.game_of(tournament, player.id)

    async def step_out(self, tournament: Tournament, player_id: int) -> None:
        """Take the player out of the lobby, or deal them no more games.

        Their score stays, and so does a game that has been dealt.
        """
        async with tournament.lock:
            tournament.require_open()
            if (entrant := tournament.entrants.get(player_id)) is None:
                raise Refused("tournament-not-joined")
            if tournament.phase is Phase.LOBBY:
                await self.db.write(tournaments.leave, tournament.id, player_id)
                tournament.entrants.pop(player_id, None)
                self.events.changed.announce(tournament)
            else:
                await self.dealer.set_ready(tournament, entrant, False)
                self.phases.nudge(tournament)

    async def start(self, tournament: Tournament, player_id: int, place: Place) -> None:
        """Start play for the host or a moderator, or for any entrant if the host has left."""
        async with tournament.lock:
            tournament.require_open()
            if tournament.phase is not Phase.LOBBY:
                raise Refused("tournament-begun")
            orphaned = tournament.host_id not in tournament.entrants and not tournament.starts_at
            if not (orphaned and player_id in tournament.entrants):
                tournament.require_host(player_id, place)
            if len(tournament.entrants) < 2:
                raise Refused("tournament-needs-two")
            await tournament.format.begin(tournament)

    async def cancel(self, tournament: Tournament) -> None:
        async with tournament.lock:
            tournament.require_open()
            await self.phases.advance(tournament, Phase.CANCELLED)
            entrants = tournament.entrants.values()
            await self.dealer.repaint_last_games([e for e in entrants if not e.playing])
            await self.dealer.end_games(tournament, Termination.ABORTED)

    async def expel(self, tournament: Tournament, player_id: int) -> None:
        """Deal a banned player no more games, and cancel a lobby that they host."""
        with suppress(Refused):  # it is over, or they are not in it
            if tournament.host_id == player_id and tournament.phase is Phase.LOBBY:
                await self.cancel(tournament)
            else:
                await self.step_out(tournament, player_id)

    def _note_free(self, *players: Player) -> None:
        """Have tournaments deal to these players, who may have been busy with something else."""
        for player in players:
            for tournament in self.directory.waiting_for(player.id):
                self.phases.nudge(tournament)

    async def _enter(self, tournament: Tournament, player: Player) -> Entrant:
        most, ready = tournament.format.most_players, tournament.format.ready_on_joining
        if len(tournament.entrants) >= most:
            raise Refused("tournament-full", most=most)
        async with self.players.locks[player.id]:
            if await self.db.read(tournaments.played_before_erasing, tournament.id, player.id):
                raise Refused("tournament-played-before")
            await self.db.write(tournaments.join, tournament.id, player, ready)
            tournament.hidden_ids = await self.servers.hidden_ids(tournament.guild_id)
            entrant = tournament.entrants[player.id] = Entrant(player, ready)
        self.events.changed.announce(tournament)
        return entrant

    def _game_finished(self, match: Match) -> None:
        if not isinstance(match, TournamentGame) or match.tournament.ended:
            self._note_free(*match.players)
        else:
            self.boards.return_tokens(match.tournament, match)
            self.events.changed.announce(match.tournament)
            self.phases.nudge(match.tournament)

    def _forget_player(self, player_id: int) -> None:
        for tournament in self.directory.cache.alive():
            if tournament.host_id == player_id:
                tournament.host_id = 0
            if tournament.entrants.pop(player_id, None):
                self.events.changed.announce(tournament)
                self.phases.nudge(tournament)
