"""Handles a player's settings, and their data."""

import io

import discord

from bot.client import Transwordle
from bot.cog import Cog, action, command, require_offered
from bot.engine.words import languages
from bot.features.solo.one_player import OnePlayerGame
from bot.ui import actions
from bot.ui.discord_internals import Layout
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

    @command("transwordle settings")
    async def settings(self, reply: Reply) -> None:
        await reply.send(view=await self._settings(reply, "board"), private=True)

    @action(actions.SettingsPage)
    async def turn_page(self, reply: Reply, turned: actions.SettingsPage) -> None:
        page = require_offered(turned.page, panels.SWITCHES_BY_PAGE)
        await reply.update(await self._settings(reply, page))

    @action(actions.SetPreference)
    async def switch(self, reply: Reply, switch: actions.SetPreference) -> None:
        page = panels.PAGE_OF_SWITCH[require_offered(switch.setting, panels.PAGE_OF_SWITCH)]
        await self._change(reply, page, **{switch.setting: switch.on})

    @action(actions.SetLanguage)
    async def choose_language(self, reply: Reply, _: actions.SetLanguage) -> None:
        await self._change(reply, "games", language=reply.chosen_language)

    @action(actions.SetRankedLanguages)
    async def choose_ranked_languages(self, reply: Reply, _: actions.SetRankedLanguages) -> None:
        codes = " ".join(code for code in languages() if code in reply.chosen)
        await self._change(reply, "games", ranked_languages=codes or None)
        self.bot.features.duels.invites.follow_languages(await self.caller(reply))

    async def _change(self, reply: Reply, page: str, **changes: object) -> None:
        await self.accounts.set_preferences(await self.caller(reply), **changes)
        await reply.update(await self._settings(reply, page))

    async def _settings(self, reply: Reply, page: str) -> Layout:
        t, player = reply.t, await self.caller(reply)
        wanted = player.preferences
        if page == "board":
            language = reply.place.language_for(player, None)
            return panels.board_settings(t, wanted, self.renderer.look(language, player))
        if page == "pings":
            return panels.ping_settings(
                t, wanted, await self.bot.core.sanctions.in_scope(player.id)
            )
        playing = await self.matches.unfinished(player.id)
        begun = [m for m in playing if isinstance(m, OnePlayerGame) and m.game.guesses]
        hard_mode_waits = any(match.hard != wanted.hard_mode for match in begun)
        return panels.game_settings(t, wanted, {m.language for m in playing}, hard_mode_waits)

    @command("transwordle privacy")
    async def privacy(self, reply: Reply) -> None:
        await reply.send(
            view=panels.privacy_panel(reply.t, self.bot.settings.privacy_url), private=True
        )

    @action(actions.Export)
    async def export(self, reply: Reply, _: actions.Export) -> None:
        data = await self.accounts.export(reply.user_id, reply.interaction.most_file_bytes)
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
