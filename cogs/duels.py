"""Duels between people: challenges, the ranked queue and rematches."""

import discord
from discord import AppCommandType, app_commands

from bot.client import Transwordle
from bot.cog import LANGUAGES, Cog, action, choices, command, language_option
from bot.engine.computer import Level
from bot.modes.duel import DuelMode
from bot.modes.practice import PracticeMode
from bot.modes.ranked import RankedMode
from bot.modes.relaxed import RelaxedMode
from bot.modes.slow import SlowMode
from bot.play.games.match import Match
from bot.play.pairing.invite import Closure, Invite, Terms, Wish
from bot.play.refusal import Refused
from bot.ui.actions import (
    Accept,
    Decline,
    Draw,
    InviteAction,
    Ready,
    Rematch,
    StartDuel,
    StartRanked,
    Withdraw,
)
from bot.ui.interaction.reply import Reply
from bot.ui.text.strings import translated
from bot.ui.views.modes.duel import DuelBoard
from bot.ui.views.modes.practice import PracticeBoard
from bot.ui.views.modes.ranked import RankedBoard
from bot.ui.views.modes.slow import SlowBoard

_CLOCKS = {"standard": Terms.FRIENDLY, "2m": Terms.RELAXED, "1d": Terms.SLOW}
_ANY = "any"


class DuelsCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.mode = self.add_mode(DuelMode, DuelBoard)
        self.add_mode(RankedMode, RankedBoard)
        self.add_mode(RelaxedMode, DuelBoard)
        self.add_mode(SlowMode, SlowBoard)
        self.practice = self.add_mode(PracticeMode, PracticeBoard)  # for challenging the bot
        self.menu = app_commands.ContextMenu(
            name=translated("menu-challenge"), callback=self._from_menu
        )

    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.tree.add_command(self.menu)

    async def cog_unload(self) -> None:
        self.bot.tree.remove_command(self.menu.name, type=AppCommandType.user)
        await super().cog_unload()

    async def _from_menu(self, interaction: discord.Interaction, user: discord.User) -> None:
        await self.bot.dispatcher.answer(interaction, self.duel, friend=user)

    @command("duel")
    @language_option
    @app_commands.choices(clock=choices("clock", _CLOCKS))
    @app_commands.choices(best_of=[app_commands.Choice(name=str(n), value=n) for n in (1, 3, 5)])
    async def duel(
        self,
        reply: Reply,
        friend: discord.User | None = None,
        ranked: bool = False,
        language: str | None = None,
        clock: str = "standard",
        best_of: int = 1,
    ) -> None:
        terms = _CLOCKS[clock]
        playing = [] if terms is Terms.SLOW else self.services.activities.of(reply.user_id, Match)
        if live := next((match for match in playing if isinstance(match.mode, DuelMode)), None):
            await self.delivery.post(reply, live)
            if friend and not friend.bot and live.side_of(friend.id) is None:
                await reply.say("finish-this-duel")
        elif friend and friend == self.bot.user:
            if terms is not Terms.FRIENDLY or best_of > 1:
                raise Refused("practice-is-plain")
            player = await self.caller(reply)
            match = await self.practice.play(player, reply.place, Level.MEDIUM, language)
            await self.delivery.post(reply, match)
            if ranked:
                await reply.say("practice-not-ranked")
        elif ranked and terms is not Terms.FRIENDLY:
            raise Refused("ranked-clock")
        else:
            wish = Wish(Terms.RANKED if ranked else terms, language, best_of)
            await self._challenge(reply, friend, wish)

    async def _challenge(self, reply: Reply, friend: discord.User | None, wish: Wish) -> None:
        """If the friend is asking for the same duel in some other way, this is a yes."""
        services, place, host, guest = self.services, reply.place, await self.caller(reply), None
        if friend:
            _require_reachable(reply, friend)
            guest = await self.player(friend)
            if old := await self.mode.offered_to(host, guest, wish):
                await self._rematch(reply, old)
                return
            as_queued = wish.terms is Terms.RANKED and wish.best_of == 1
            if as_queued and (
                ticket := services.queue.ticket_of(guest, host, wish.language, place)
            ):
                await self._post(
                    reply, await services.queue.take(ticket, host, place, wish.language)
                )
                return
        await self._post(reply, await services.challenges.send(host, guest, place, wish))

    @command("transwordle ranked")
    @app_commands.choices(language=[*LANGUAGES, *choices("language", [_ANY])])
    async def ranked(self, reply: Reply, language: str | None = None) -> None:
        player, queue = await self.caller(reply), self.services.queue
        wanted = None if language == _ANY else language
        await self._post(reply, await queue.join(player, reply.place, wanted, language == _ANY))

    @action(StartDuel)
    async def start_duel(self, reply: Reply, _: StartDuel) -> None:
        await self.duel(reply)

    @action(StartRanked)
    async def start_ranked(self, reply: Reply, _: StartRanked) -> None:
        await self.ranked(reply)

    @action(Accept)
    async def accept(self, reply: Reply, accept: Accept) -> None:
        player, invite = await self.caller(reply), self._invite(accept)
        if invite.terms is Terms.QUEUE:
            taken = await self.services.queue.take(invite, player, reply.place)
        else:
            taken = await self.services.challenges.accept(invite, player, reply.place)
        if isinstance(taken, Match):
            await self.delivery.update(reply, taken)
        else:
            await self._post(reply, taken)

    @action(Decline)
    async def decline(self, reply: Reply, decline: Decline) -> None:
        invite = self._invite(decline)
        await self.services.challenges.decline(invite, reply.user_id)
        await self.delivery.update(reply, invite)

    @action(Withdraw)
    async def withdraw(self, reply: Reply, withdraw: Withdraw) -> None:
        invite = self._own_invite(reply, withdraw)
        await self.services.invites.withdraw(invite)
        await self.delivery.update(reply, invite)

    @action(Ready)
    async def ready(self, reply: Reply, ready: Ready) -> None:
        ticket = self._own_invite(reply, ready)
        self.services.queue.confirm(ticket)
        await self.delivery.update(reply, ticket)

    @action(Draw)
    async def draw(self, reply: Reply, draw: Draw) -> None:
        match = await self.match(draw)
        await self.services.draws.press(match, reply.user_id)
        await self.delivery.update(reply, match)

    @action(Rematch)
    async def rematch(self, reply: Reply, rematch: Rematch) -> None:
        await self._rematch(reply, await self.match(rematch))

    async def _rematch(self, reply: Reply, old: Match) -> None:
        assert isinstance(old.mode, DuelMode)
        if new := await old.mode.rematch(old, reply.user_id, reply.place):
            await self.delivery.post(reply, new)
        else:
            await self.delivery.update(reply, old)

    async def _post(self, reply: Reply, subject: Invite | Match) -> None:
        arrived = await self.delivery.post(reply, subject)
        if isinstance(subject, Invite) and not subject.closure:
            if not arrived:  # nobody can see it, so it must not tie anyone up
                await self.services.invites.withdraw(subject, Closure.UNSEEN)
                return
            if subject.terms is Terms.QUEUE:
                self.services.queue.seek(subject)
            await self.services.lookouts.tell_of(subject)

    def _invite(self, action: InviteAction) -> Invite:
        return self.services.invites.get(action.host_id, action.invite_id)

    def _own_invite(self, reply: Reply, action: InviteAction) -> Invite:
        invite = self._invite(action)
        if invite.host.id != reply.user_id:
            raise Refused("invite-not-yours", name=invite.host)
        return invite


def _require_reachable(reply: Reply, friend: discord.abc.User) -> None:
    if friend.bot:
        raise Refused("challenge-bot")
    if reply.place.guild_id and reply.bot_present:
        member = friend if isinstance(friend, discord.Member) else None
        permissions = member.resolved_permissions if member else None
        if member is None or (permissions is not None and not permissions.view_channel):
            raise Refused("they-cannot-see")


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(DuelsCog(bot))
