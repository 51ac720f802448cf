"""The players, and what keeps each of them busy."""

from bot.play.cache import Cache, Locks
from bot.play.context import Context
from bot.play.refusal import Refused
from bot.store import players
from bot.store.records import Closure, Invite, Player, Table, Terms


class Roster:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.cache: Cache[Player] = Cache(context.now, size=2000)
        # Held while starting or ending anything of a player's, and taken before a table's lock.
        self.locks = Locks()
        self.duels: dict[int, Table] = {}
        self.invites: dict[int, Invite] = {}

    async def get(self, player_id: int, name: str) -> Player:
        player = await self.cache.get(player_id, self._load)
        player.name = name
        return player

    async def _load(self, player_id: int) -> Player:
        return await self._context.db.read(players.load, player_id)

    def require_free(self, player: Player) -> None:
        if player.id in self.duels:
            raise Refused("you-are-in-a-duel")
        if invite := self.invites.get(player.id):
            queued = invite.terms is Terms.QUEUE
            raise Refused("you-are-queued" if queued else "you-have-a-challenge-out")

    def require_available(self, other: Player) -> None:
        if other.id in self.duels or other.id in self.invites:
            raise Refused("they-are-busy", name=other)

    def close_invite(self, invite: Invite, closure: Closure) -> None:
        del self.invites[invite.host.id]
        invite.closure, invite.partner, invite.pings = closure, None, None
        invite.stop_timer()
        self._context.changed(invite)
