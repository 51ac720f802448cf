"""Bans a player, and ends what they have going where they are banned."""

from contextlib import suppress
from dataclasses import dataclass

from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.moves import Moves
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.features.coop.mode import CoopGame
from bot.features.daily.puzzle import DailyGame
from bot.features.duels.offers import Offers
from bot.features.duels.pairing.invite import Closure
from bot.features.duels.pairing.invites import Invites
from bot.features.moderation.house_rules import Audiences
from bot.features.tournaments.lobbies import Lobbies
from bot.runtime.scheduler import Scheduler
from bot.store import known_players, luck
from bot.store.database import Database
from bot.store.luck import TooLucky
from bot.store.sanctions import EVERYWHERE, Sanction


@dataclass
class Bans:
    db: Database
    scheduler: Scheduler
    sanctions: Sanctions
    matches: Matches
    moves: Moves
    audiences: Audiences
    invites: Invites
    offers: Offers
    lobbies: Lobbies

    async def ban(self, ban: Sanction) -> None:
        player_id = ban.player_id
        assert player_id is not None

        def covers(*guild_ids: int | None) -> bool:
            return ban.scope_id == EVERYWHERE or ban.scope_id in guild_ids

        await self.sanctions.impose(ban)
        for invite in list(self.invites):
            if player_id in (invite.host.id, invite.guest_id) and covers(invite.guild_id):
                with suppress(Refused):  # it has closed meanwhile
                    await self.invites.withdraw(invite, Closure.ERASED)
        for duel in await self.offers.involving(player_id):
            if covers(*self.audiences.of(duel)):
                await self.offers.withdraw(duel, duel.offer)
        for tournament in list(self.lobbies.directory.by_channel.values()):
            if covers(tournament.guild_id):
                await self.lobbies.expel(tournament, player_id)
        for match in await self.matches.unfinished(player_id):
            seat, servers = match.require_seat(player_id), {s.guild_id for s in match.seats}
            # A daily puzzle that was called off could be begun again, and co-op is the channel's.
            if isinstance(match, DailyGame | CoopGame):
                continue
            if len(servers) > 1:  # neither server may take a win from the other's player
                if covers(seat.guild_id):
                    await self._end(match, forfeited_by=seat.side)
            elif covers(*servers, *self.audiences.of(match)):
                await self._end(match, forfeited_by=None)

    async def known_in(self, guild_id: int) -> dict[int, str]:
        """Map everyone whom the server's tables and posts can show to their name."""
        return await self.db.read_slow(known_players.in_server, guild_id, self.scheduler.today())

    async def too_lucky_in(self, guild_id: int) -> list[TooLucky]:
        return await self.db.read_slow(luck.marked_in, guild_id, self.scheduler.now())

    async def _end(self, match: Match, forfeited_by: int | None) -> None:
        """End a game, by default with no result, so that a moderator cannot win one by banning."""
        async with match.lock:
            if not match.ended:
                game = match.game
                ended = game.abort() if forfeited_by is None else game.resign(forfeited_by)
                await self.moves.commit(match, ended)
