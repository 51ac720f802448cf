"""Handles the panel in which a server's moderators hide and ban players."""

from discord import app_commands

from bot.client import Transwordle
from bot.cog import Cog, action, command, require_moderator, require_offered
from bot.core.refusal import Refused
from bot.store.records import DAY_SECONDS
from bot.store.sanctions import Kind, Sanction
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views.moderation.panels import BAN_DAYS, Roll, name_box, player_card, players_panel
from bot.ui.views.wording import name_or_mention


class ModerationCog(Cog):
    serves_the_banned = True  # if they are admins, whom a moderator could otherwise lock out

    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.sanctions, self.bans = bot.core.sanctions, bot.features.bans

    @command("transwordle-mod")
    @app_commands.default_permissions(manage_messages=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def moderate(self, reply: Reply) -> None:
        await reply.send(view=await self._panel(reply), private=True)

    @action(actions.OpenPlayers)
    async def open(self, reply: Reply, _: actions.OpenPlayers) -> None:
        await self.moderate(reply)

    @action(actions.PlayersPage)
    async def turn_page(self, reply: Reply, turned: actions.PlayersPage) -> None:
        await reply.update(await self._panel(reply, page=turned.page))

    @action(actions.AskForName)
    async def ask_for_name(self, reply: Reply, _: actions.AskForName) -> None:
        self._require_moderator(reply)
        await reply.show_modal(name_box(reply.t))

    @action(actions.FindPlayer)
    async def find(self, reply: Reply, _: actions.FindPlayer) -> None:
        await reply.update_or_send(await self._panel(reply, wanted=reply.typed.strip().casefold()))

    @action(actions.PickPlayer)
    async def pick(self, reply: Reply, _: actions.PickPlayer) -> None:
        player_id = reply.chosen_number or 0
        sanctions = await self.sanctions.in_scope(self._require_moderator(reply))
        theirs = [sanction for sanction in sanctions if sanction.player_id == player_id]
        await reply.update(
            player_card(reply.t, player_id, await self._name(reply, player_id), theirs)
        )

    @action(actions.Ban)
    async def ban(self, reply: Reply, ban: actions.Ban) -> None:
        days = require_offered(ban.days, BAN_DAYS)
        if ban.player_id == reply.user_id:  # it would call off a game that they are losing
            raise Refused("players-not-yourself")
        until = self.bot.scheduler.now() + days * DAY_SECONDS if days else None
        sanction = (await self._sanction(reply, Kind.BAN, ban.player_id))._replace(until=until)
        await self.bans.ban(sanction)
        await self._confirm(reply, reply.t("players-now-banned", name=_shown(sanction)))

    @action(actions.Hide)
    async def hide(self, reply: Reply, hide: actions.Hide) -> None:
        sanction = await self._sanction(reply, Kind.HIDE, hide.player_id)
        await self.sanctions.impose(sanction)
        await self._confirm(reply, reply.t("players-now-hidden", name=_shown(sanction)))

    @action(actions.LiftSanction)
    async def lift(self, reply: Reply, _: actions.LiftSanction) -> None:
        await self.sanctions.lift_by_id(self._require_moderator(reply), reply.chosen_number or 0)
        await self._confirm(reply, reply.t("players-lifted"))

    @action(actions.HidePlayer)
    async def hide_from_old_panel(self, reply: Reply, hide: actions.HidePlayer) -> None:
        player_id = reply.chosen_number or 0
        if hide.hidden:
            await self.sanctions.impose(
                sanction := await self._sanction(reply, Kind.HIDE, player_id)
            )
            await reply.say("players-now-hidden", name=_shown(sanction))
        else:
            await self.sanctions.lift(self._require_moderator(reply), Kind.HIDE, player_id)
            await reply.say("players-lifted")

    def _require_moderator(self, reply: Reply) -> int:
        """Return the server's id, or refuse all but its admins and its unbanned moderators."""
        guild_id = require_moderator(reply)
        if not reply.manages_server:
            self.sanctions.require_not_banned(guild_id, reply.user_id)
        return guild_id

    async def _sanction(self, reply: Reply, kind: Kind, player_id: int) -> Sanction:
        guild_id, by_name = self._require_moderator(reply), reply.interaction.user_name
        name = await self._name(reply, require_offered(player_id, range(1, 2**63)))
        return Sanction(guild_id, kind, player_id, name, reply.user_id, by_name)

    async def _name(self, reply: Reply, player_id: int) -> str | None:
        """Return a player's name. One that came with a menu is kept in memory for the next tap."""
        players, name = self.bot.core.players, reply.chosen_name(player_id)
        return (
            await (players.get(player_id, name) if name else players.stored(player_id))
        ).name or None

    async def _confirm(self, reply: Reply, done: str) -> None:
        await reply.update(await self._panel(reply, done=done))

    async def _panel(
        self, reply: Reply, page: int = 0, wanted: str = "", done: str | None = None
    ) -> Layout:
        guild_id = self._require_moderator(reply)
        everyone = await self.bans.known_in(guild_id)
        found = {
            id_: name for id_, name in everyone.items() if wanted in f"{name.casefold()} {id_}"
        }
        too_lucky = await self.bans.too_lucky_in(guild_id) if reply.manages_server else []
        roll = Roll(found or everyone, await self.sanctions.in_scope(guild_id), too_lucky)
        nobody = reply.t("players-none-found") if wanted and not found else None
        return players_panel(reply.t, roll, page, done or nobody)


def _shown(sanction: Sanction) -> str:
    return name_or_mention(sanction.player_id or 0, sanction.name)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ModerationCog(bot))
