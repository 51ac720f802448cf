"""Handles help, a player's settings, and their data."""

import io

import discord
from discord import ui

from bot.client import Transwordle
from bot.cog import Cog, action, command, require_offered
from bot.features.solo.one_player import OnePlayerGame
from bot.store.records import Player
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import lines, small
from bot.ui.views import panels
from bot.ui.views.components import confirmation, note


class PersonalCog(Cog):
    serves_the_banned = True  # their data is still theirs

    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.accounts, self.erasures = bot.core.accounts, bot.core.erasures
        self.matches = bot.core.matches

    @command("transwordle help")
    async def help(self, reply: Reply) -> None:
        look = self.renderer.look(reply.language, await self.caller(reply))
        view = panels.help_panel(reply.t, look, self.bot.tuning.turn_seconds)
        await reply.send(view=view, private=True)

    @command("transwordle settings")
    async def settings(self, reply: Reply) -> None:
        await reply.send(view=await self._settings(reply, await self.caller(reply)), private=True)

    @action(actions.SetPreference)
    async def switch(self, reply: Reply, switch: actions.SetPreference) -> None:
        await self._change(
            reply, **{require_offered(switch.setting, panels.PLAYER_SWITCHES): switch.on}
        )

    @action(actions.SetLanguage)
    async def choose_language(self, reply: Reply, _: actions.SetLanguage) -> None:
        await self._change(reply, language=reply.chosen_language)

    async def _change(self, reply: Reply, **changes: object) -> None:
        player = await self.caller(reply)
        await self.accounts.set_preferences(player, **changes)
        await reply.update(await self._settings(reply, player))

    async def _settings(self, reply: Reply, player: Player) -> ui.LayoutView:
        look = self.renderer.look(reply.language, player)
        playing, wanted = await self.matches.unfinished(player.id), player.preferences
        begun = [m for m in playing if isinstance(m, OnePlayerGame) and m.game.guesses]
        hard_mode_waits = any(match.hard != wanted.hard_mode for match in begun)
        blocks = await self.bot.core.sanctions.in_scope(player.id)
        open_languages = {match.language for match in playing}
        return panels.settings_panel(reply.t, wanted, look, open_languages, hard_mode_waits, blocks)

    @command("transwordle privacy")
    async def privacy(self, reply: Reply) -> None:
        await reply.send(
            view=panels.privacy_panel(reply.t, self.bot.settings.privacy_url), private=True
        )

    @action(actions.Export)
    async def export(self, reply: Reply, _: actions.Export) -> None:
        data = await self.accounts.export(reply.user_id, reply.interaction.filesize_limit)
        file = discord.File(io.BytesIO(data.content), "transwordle.json" + ".gz" * data.compressed)
        await reply.send(content=reply.t("export-ready"), file=file, private=True)

    @action(actions.AskToErase)
    async def ask_to_erase(self, reply: Reply, _: actions.AskToErase) -> None:
        t = reply.t
        await reply.update(
            confirmation(
                t,
                lines(t("erase-question"), small(t("privacy-kept")), small(t("privacy-backups"))),
                t("button-erase"),
                actions.Erase(),
            )
        )

    @action(actions.Dismiss)
    async def dismiss(self, reply: Reply, _: actions.Dismiss) -> None:
        await reply.update(note(reply.t("cancelled")))

    @action(actions.Erase)
    async def erase(self, reply: Reply, _: actions.Erase) -> None:
        await self.erasures.erase(await self.caller(reply))
        await reply.update(note(reply.t("erase-done")))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(PersonalCog(bot))
