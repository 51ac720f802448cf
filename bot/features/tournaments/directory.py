"""Finds tournaments, and makes sure that there is never more than one copy of one in memory."""

from dataclasses import dataclass, field

from bot.core.events import Events
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.servers import Servers
from bot.features.tournaments.tournament import Entrant, Format, Tournament
from bot.runtime.cache import Cache
from bot.runtime.scheduler import Scheduler
from bot.store import tournaments
from bot.store.database import Database
from bot.store.tournaments import Phase


@dataclass
class TournamentDirectory:
    db: Database
    scheduler: Scheduler
    events: Events
    servers: Servers
    players: PlayerDirectory
    by_channel: dict[int, Tournament] = field(default_factory=dict)  # those that have not ended
    cache: Cache[Tournament] = field(init=False)
    formats: dict[str, Format] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.cache = Cache(self.scheduler.monotonic, size=100)
        self.events.hiding_changed.listen(self._hiding_changed)

    def add_format(self, format_: Format) -> None:
        self.formats[format_.kind] = format_

    async def get(self, id_: int) -> Tournament:
        return await self.cache.get(id_, self._load)

    async def get_from(self, place: Place, id_: int) -> Tournament:
        """Return a tournament to someone who acts in its server, under that server's rules."""
        if (tournament := await self.get(id_)).guild_id != place.guild_id:
            raise Refused("tournament-elsewhere")
        return tournament

    async def of_game(self, game_id: int) -> tuple[Tournament, int]:
        """Return the tournament and the round that a stored game was dealt in."""
        if (found := await self.db.read(tournaments.tournament_and_round, game_id)) is None:
            raise Refused("game-gone")
        tournament_id, round_ = found
        return await self.get(tournament_id), round_

    def waiting_for(self, player_id: int) -> list[Tournament]:
        """Return the tournaments whose lobby the player is in, or that may deal them a game."""
        return [
            tournament
            for tournament in self.by_channel.values()
            if (entrant := tournament.entrants.get(player_id))
            and (entrant.ready or tournament.phase is Phase.LOBBY)
        ]

    async def _load(self, id_: int) -> Tournament:
        if (stored := await self.db.read(tournaments.load, id_)) is None:
            raise Refused("tournament-over")
        row = stored.row
        tournament = Tournament(
            id=row.id,
            language=row.language,
            stored=stored.shown,
            format=self.formats[row.kind],
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            host_id=row.host_id,
            length=row.length,
            starts_at=row.starts_at,
            phase=Phase(row.phase),
            round=row.round,
            seconds_left=row.seconds_left,
            entrants={
                p.id: Entrant(self.players.canonical(p), ready) for p, ready in stored.entrants
            },
            hidden_ids=await self.servers.hidden_ids(row.guild_id),
        )
        for entry in stored.entries:
            tournament.add_entry(entry)
        return tournament

    def _hiding_changed(self, guild_id: int, hidden_ids: frozenset[int]) -> None:
        for tournament in self.cache.alive():
            if tournament.guild_id == guild_id:
                tournament.hidden_ids = hidden_ids
                self.events.changed.announce(tournament)
