"""Solo: ten tries, whenever the player likes."""

from bot.engine import load_words
from bot.modes.alone import OnePlayerMode
from bot.play.games.match import Match
from bot.play.servers import Place
from bot.store import games
from bot.store.records import Player


class SoloMode(OnePlayerMode):
    kind = "solo"

    async def play(self, player: Player, place: Place, language: str | None) -> Match:
        """The player's unfinished game, or else a new one."""
        services = self.services
        async with services.players.locks[player.id]:
            if unfinished := await services.matches.unfinished(player.id, [self.kind]):
                return unfinished[0]
            words = load_words(place.language_for(player, language))
            return await self.start(player, place, words, services.tuning.random.choice)

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        return next(w for w in (asked, before, place.server.private_solo) if w is not None)

    async def share_number(self, match: Match, player_id: int) -> int:
        return await self.services.db.read(games.number_among_own, player_id, match.id, self.kind)
