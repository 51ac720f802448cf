"""Solo games, the daily puzzle, and sharing their results."""

from bot.engine.words import languages
from bot.ui.components import Action
from bot.ui.reply import Reply
from bot.ui.review_cards import share_card
from bot.ui.strings import strings
from bot.ui.trouble import DISCORD_ERRORS
from cogs.base import Feature, action, command, language_option


class Solo(Feature):
    @command("transwordle solo")
    @language_option
    async def solo(
        self, reply: Reply, language: str | None = None, private: bool | None = None
    ) -> None:
        table = await self.play.solo.play(await self.caller(reply), reply.place, language)
        await self.stage.post(reply, table, private)
        if language and language != table.game.words.language:
            name = languages()[table.game.words.language].name
            await reply.say("solo-other-language", language=name)

    @action(Action.PLAY_SOLO)
    async def play_again(self, reply: Reply, language: str) -> None:
        await self.solo(reply, language, private=reply.on_private_message or None)

    @command("transwordle daily")
    @action(Action.PLAY_DAILY)
    @language_option
    async def daily(self, reply: Reply, language: str | None = None) -> None:
        table = await self.play.solo.daily(await self.caller(reply), reply.place, language)
        await self.stage.post(reply, table)
        if table.day != self.play.context.scheduler.today():
            await reply.say("daily-unfinished")

    @action(Action.SHARE)
    async def share(self, reply: Reply, game_id: str) -> None:
        table = await self.table(game_id)
        number = await self.play.solo.claim_share(table, reply.user_id, reply.place)
        t = strings(table.game.words.language)
        board = self.app.painter.board(table, t, reply.place.guild_id, *table.players)
        try:
            await reply.send(view=share_card(board, number), private=False)
        except DISCORD_ERRORS:
            await self.play.solo.set_shared(table, False)
            await reply.say("cannot-post")
