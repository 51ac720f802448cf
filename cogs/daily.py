"""Opens the daily puzzle."""

from bot.client import Transwordle
from bot.cog import Cog, action, command, language_option
from bot.core.refusal import Refused
from bot.engine.words import languages
from bot.ui.actions import PlayDaily, PlayToday, StartDaily
from bot.ui.interaction.reply import Reply
from bot.ui.views.daily.board import DailyBoard, puzzle_chooser
from cogs.languages import offer_own_language


class DailyCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode, self.days = bot.features.daily.mode, bot.features.daily.days
        self.renderer.add_board(self.mode.kind, DailyBoard)

    @command("transwordle daily")
    @language_option
    async def daily(self, reply: Reply, language: str | None = None) -> None:
        await self._play(reply, language, asked=language)

    async def _play(self, reply: Reply, language: str | None, asked: str | None) -> None:
        player = await self.caller(reply)
        match = await self.mode.play(player, reply.place, language)
        await self.delivery.post(reply, match)
        if match.day < (await self.days.of(player.id)).date and not match.ended:
            await reply.say("daily-earlier")
        await offer_own_language(self, reply, asked, given=match.language)

    @action(PlayToday)
    async def play_today(self, reply: Reply, _: PlayToday) -> None:
        """Open the puzzle that the morning post is about, whatever the player's own language."""
        place, player = reply.place, await self.caller(reply)
        await self._play(reply, place.puzzle_language(player) if place.guild_id else None, None)

    @action(StartDaily)
    async def start(self, reply: Reply, start: StartDaily) -> None:
        await self.daily(reply, start.language or None)

    @action(PlayDaily)
    async def play_shared(self, reply: Reply, shared: PlayDaily) -> None:
        player, place = await self.caller(reply), reply.place
        own = await self.mode.language_for(player, place, None)
        if shared.language not in languages():
            raise Refused("unknown-button")
        if own == shared.language or await self.mode.has_begun(player, place, shared.language):
            await self.daily(reply, shared.language)
        else:
            await reply.send(view=puzzle_chooser(reply.t, shared.language, own), private=True)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(DailyCog(bot))
