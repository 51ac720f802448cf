"""Handles the tutorial and the help. Nothing here is stored, or counts for anything."""

from bot.client import Transwordle
from bot.cog import Cog, action, command, require_offered
from bot.engine.words import languages
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views.help import PAGES, help_page, operator_links
from bot.ui.views.lesson import LAST_STEP, lesson


class LearningCog(Cog):
    serves_the_banned = True

    @command("transwordle learn")
    async def learn(self, reply: Reply) -> None:
        player = await self.caller(reply)
        look = self.renderer.look(reply.place.language_for(player, None), player)
        await reply.send(view=lesson(reply.t, look, 0), private=True)

    @action(actions.Learn)
    async def start(self, reply: Reply, _: actions.Learn) -> None:
        await self.learn(reply)

    @action(actions.LessonMove)
    async def move(self, reply: Reply, move: actions.LessonMove) -> None:
        language = require_offered(move.language, languages())
        step = require_offered(move.step, range(LAST_STEP + 1))
        look = self.renderer.look(language, await self.caller(reply))
        await reply.update_or_send(lesson(reply.t, look, step, move.answer * (step == LAST_STEP)))

    @command("transwordle help")
    async def help(self, reply: Reply) -> None:
        await reply.send(view=await self._help(reply, 0), private=True)

    @action(actions.HelpPage)
    async def turn_page(self, reply: Reply, turned: actions.HelpPage) -> None:
        await reply.update_or_send(
            await self._help(reply, require_offered(turned.page, range(PAGES)))
        )

    async def _help(self, reply: Reply, page: int) -> Layout:
        look = self.renderer.look(reply.language, await self.caller(reply))
        links = operator_links(reply.t, self.bot.settings.terms_url, self.bot.settings.support_url)
        return help_page(reply.t, look, self.bot.tuning.turn_seconds, page, links)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(LearningCog(bot))
