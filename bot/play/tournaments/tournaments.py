"""Opening and finding tournaments, and what people can do in one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.engine import Game, Termination
from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.moves import Moves
from bot.play.mode import Modes
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.play.servers import Place, Servers
from bot.play.tournaments.phases import Phases
from bot.play.tournaments.tournament import Entrant, Tournament, TournamentMode
from bot.runtime.cache import Cache
from bot.runtime.ids import Ids
from bot.runtime.locks import Locks
from bot.runtime.scheduler import Scheduler
from bot.store import tournaments
from bot.store.database import Database, Db
from bot.store.records import Player, Seat
from bot.store.tournaments import Entry, Phase, TournamentRow

LOBBY_SECONDS = 600


@dataclass
class Tournaments:
    db: Database
    scheduler: Scheduler
    ids: Ids
    events: Events
    modes: Modes
    servers: Servers
    players: PlayerDirectory
    activities: Activities
    moves: Moves
    phases: Phases
    cache: Cache[Tournament] = field(init=False)
    # Given by delivery: whether a player can be sent a private board without asking for it.
    can_reach: Callable[[Tournament, int], bool] = field(init=False)
    _opening: Locks = field(default_factory=Locks)  # by channel

    def __post_init__(self) -> None:
        self.cache = Cache(self.scheduler.monotonic, size=100)
        self.events.game_finished.listen(self._game_finished)
        self.events.invite_closed.listen(lambda invite: self._come_free(invite.host))
        self.events.player_erased.listen(self._forget)
        self.events.hiding_changed.listen(self._hiding_changed)

    async def load(self, live: Sequence[Match]) -> None:
        for id_ in await self.db.read(tournaments.to_resume):
            tournament = await self.get(id_)
            if tournament.ended:
                self.events.changed.announce(tournament)
            else:
                self.phases.open[tournament.channel_id] = tournament
                self.events.tournament_unasked.announce(tournament)
        for match in live:
            if match.tournament:
                self.events.game_dealt.announce(match.tournament, match)

    async def get(self, id_: int) -> Tournament:
        return await self.cache.get(id_, self._load)

    def in_channel(self, channel_id: int) -> Tournament | None:
        return self.phases.open.get(channel_id)

    def waiting_for(self, player_id: int) -> list[Tournament]:
        """Those whose lobby the player is in, or that may deal them a game."""
        return [
            tournament
            for tournament in self.phases.open.values()
            if (entrant := tournament.entrants.get(player_id))
            and (entrant.ready or tournament.phase is Phase.LOBBY)
        ]

    async def open(
        self,
        mode: TournamentMode,
        where: tuple[int, int],
        host: Player | None,
        language: str,
        length: int,
        starts_at: float | None = None,
        along_with: Callable[[Db], None] | None = None,
    ) -> Tournament:
        """`where` is a server and a channel."""
        rules = (host.id if host else None, language, length, starts_at)
        row = TournamentRow._make(
            (self.ids.new(), mode.kind, *where, *rules, Phase.LOBBY, 0, LOBBY_SECONDS)
        )

        def create(db: Db) -> None:
            tournaments.create(db, row)
            if host:
                tournaments.join(db, row.id, host, mode.ready_on_joining)
            if along_with:
                along_with(db)

        async with self._opening[row.channel_id]:
            if self.in_channel(row.channel_id):
                raise Refused("tournament-in-channel")
            await self.db.write(create)
            tournament = self.phases.open[row.channel_id] = await self.get(row.id)
        self.phases.run(tournament, LOBBY_SECONDS)
        return tournament

    async def join(self, tournament: Tournament, player: Player) -> None:
        async with tournament.lock:
            tournament.require_open()
            if player.id in tournament.entrants:
                raise Refused("tournament-joined-already")
            await self._enter(tournament, player)

    async def play(self, tournament: Tournament, player: Player) -> Match | None:
        """Join or come back, if need be. Returns the game that the player has now."""
        mode = tournament.mode
        async with tournament.lock:
            if match := mode.game_of(tournament, player.id):
                return match
            tournament.require_open()
            if tournament.phase is Phase.LOBBY:
                raise Refused("tournament-not-begun")
            self.activities.require_free(player, mode.claims)
            entrant = tournament.entrants.get(player.id) or await self._enter(tournament, player)
            await self.set_ready(tournament, entrant, True)
            await mode.carry_on(tournament, present=entrant)
            return mode.game_of(tournament, player.id)

    async def step_out(self, tournament: Tournament, player_id: int) -> None:
        """Scores stay, and so does a game that has been dealt."""
        async with tournament.lock:
            tournament.require_open()
            if (entrant := tournament.entrants.get(player_id)) is None:
                raise Refused("tournament-not-joined")
            if tournament.phase is Phase.LOBBY:
                await self.db.write(tournaments.leave, tournament.id, player_id)
                tournament.entrants.pop(player_id, None)
                self.events.changed.announce(tournament)
            else:
                await self.set_ready(tournament, entrant, False)
                self.phases.nudge(tournament)

    async def start(self, tournament: Tournament, player_id: int, place: Place) -> None:
        async with tournament.lock:
            tournament.require_open()
            if tournament.phase is not Phase.LOBBY:
                raise Refused("tournament-begun")
            orphaned = tournament.host_id not in tournament.entrants and not tournament.starts_at
            if not (orphaned and player_id in tournament.entrants):
                tournament.require_host(player_id, place)
            if len(tournament.entrants) < 2:
                raise Refused("tournament-needs-two")
            await tournament.mode.begin(tournament)

    async def cancel(self, tournament: Tournament) -> None:
        async with tournament.lock:
            tournament.require_open()
            await self.phases.advance(tournament, Phase.CANCELLED)
            entrants = tournament.entrants.values()
            await tournament.mode.repaint_last_games([e for e in entrants if not e.playing])
            await tournament.mode.end_games(tournament, Termination.ABORTED)

    async def set_ready(self, tournament: Tournament, entrant: Entrant, ready: bool) -> None:
        """The caller holds the tournament's lock."""
        if entrant.ready != ready:
            await self.db.write(tournaments.save_ready, tournament.id, entrant.player.id, ready)
            entrant.ready = ready
            entrant.free_at = max(entrant.free_at, self.scheduler.monotonic())
            self.events.changed.announce(tournament)
            await tournament.mode.repaint_last_games([entrant])

    async def deal(self, tournament: Tournament, game: Game, entrants: Sequence[Entrant]) -> None:
        """A side for each, unless one has become busy. The caller holds the tournament's lock."""
        mode, ids = tournament.mode, [entrant.player.id for entrant in entrants]

        def entries(game_id: int) -> list[Entry]:
            where = (tournament.id, tournament.round)
            return [Entry(game_id, id_, *where, side == game.first) for side, id_ in enumerate(ids)]

        def along_with(db: Db, game_id: int) -> None:
            for entry in entries(game_id):
                tournaments.save_entry(db, entry)

        async with self.players.locks.all(*ids):
            if all(
                n in tournament.entrants and self.activities.is_free(n, mode.claims) for n in ids
            ):
                seats = [Seat(n, e.player, tournament.guild_id) for n, e in enumerate(entrants)]
                match = await self.moves.start(mode, game, seats, along_with=along_with)
                match.tournament, match.round = tournament, tournament.round
                for entry in entries(match.id):
                    tournament.note(entry)
                self.events.game_dealt.announce(tournament, match)
                self.events.changed.announce(tournament)

    async def _enter(self, tournament: Tournament, player: Player) -> Entrant:
        mode = tournament.mode
        if len(tournament.entrants) >= mode.most_players:
            raise Refused("tournament-full", most=mode.most_players)
        async with self.players.locks[player.id]:
            if await self.db.read(tournaments.played_before_erasing, tournament.id, player.id):
                raise Refused("tournament-played-before")
            await self.db.write(tournaments.join, tournament.id, player, mode.ready_on_joining)
            tournament.hidden = await self.servers.hidden_ids(tournament.guild_id)
            entrant = tournament.entrants[player.id] = Entrant(player, mode.ready_on_joining)
        self.events.changed.announce(tournament)
        return entrant

    async def _load(self, id_: int) -> Tournament:
        if (stored := await self.db.read(tournaments.load, id_)) is None:
            raise Refused("tournament-over")
        row, mode = stored.row, self.modes[stored.row.kind]
        assert isinstance(mode, TournamentMode)
        tournament = Tournament(
            id=row.id,
            language=row.language,
            stored=stored.shown,
            mode=mode,
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            host_id=row.host_id,
            length=row.length,
            starts_at=row.starts_at,
            phase=Phase(row.phase),
            round=row.round,
            seconds_left=row.seconds_left,
            entrants={
                p.id: Entrant(self.players.the_one(p), ready) for p, ready in stored.entrants
            },
            hidden=await self.servers.hidden_ids(row.guild_id),
            places=stored.places,
        )
        for entry in stored.entries:
            tournament.note(entry)
        return tournament

    def _game_finished(self, match: Match) -> None:
        if match.tournament is None:
            self._come_free(*match.players)
        elif not match.tournament.ended:
            self.events.changed.announce(match.tournament)
            self.phases.nudge(match.tournament)

    def _come_free(self, *players: Player) -> None:
        for player in players:
            for tournament in self.waiting_for(player.id):
                self.phases.nudge(tournament)

    def _forget(self, player_id: int) -> None:
        for tournament in self.cache.alive():
            if tournament.host_id == player_id:
                tournament.host_id = None
            if tournament.entrants.pop(player_id, None):
                self.events.changed.announce(tournament)
                self.phases.nudge(tournament)

    def _hiding_changed(self, guild_id: int, hidden: frozenset[int]) -> None:
        for tournament in self.cache.alive():
            if tournament.guild_id == guild_id:
                tournament.hidden = hidden
                self.events.changed.announce(tournament)
