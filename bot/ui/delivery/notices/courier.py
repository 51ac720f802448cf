"""Takes each kind of letter to Discord."""

from dataclasses import dataclass

import discord
from discord import AllowedMentions

from bot.core.letters import (
    Arrived,
    BoardMention,
    ChannelPost,
    DirectMessage,
    FirstMessage,
    Letter,
    Outcome,
    TryAgain,
)
from bot.core.server_facts import Obstacle
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.scheduler import Scheduler
from bot.store import players
from bot.store.database import Database
from bot.store.notices import Notice
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.handovers import Handovers
from bot.ui.delivery.boards.held_changes import HeldChanges
from bot.ui.delivery.boards.live_message import LiveMessage, SentPing
from bot.ui.delivery.notices.once import Once, outcome_of
from bot.ui.delivery.transport.address import Posted
from bot.ui.delivery.transport.routes import Routes
from bot.ui.discord_internals import Layout
from bot.ui.failures import DISCORD_ERRORS, Failure
from bot.ui.interaction.reply import pinging
from bot.ui.text.strings import strings_for
from bot.ui.views.notices import board_mention
from bot.ui.views.renderer import Renderer

# Discord blocks a bot that opens a few dozen DMs at once.
_OPENS_A_SECOND, _OPENS_AT_ONCE = 1, 5


@dataclass
class DiscordCourier:
    client: discord.Client
    db: Database
    scheduler: Scheduler
    renderer: Renderer
    routes: Routes
    once: Once
    displays: Displays
    changes: HeldChanges
    handovers: Handovers

    def __post_init__(self) -> None:
        burst_seconds = _OPENS_AT_ONCE / _OPENS_A_SECOND
        self._opening = RateLimiter(self.scheduler.monotonic, _OPENS_A_SECOND, burst_seconds)

    async def deliver(self, letter: Letter, notice: Notice) -> Outcome | TryAgain:
        match letter:
            case ChannelPost(guild_id, channel_id, content, role_id):
                view, pings = self.renderer.notice(content), pinging(role_id=role_id)
                return await self.once.post(notice, guild_id, channel_id, view, pings)
            case DirectMessage(player_id, content):
                return await self._send_dm(notice, player_id, self.renderer.notice(content))
            case BoardMention():
                return await self._mention(notice, letter)
            case FirstMessage():
                return await self._post_first_message(notice, letter)

    async def amend(self, post: ChannelPost, message_id: int) -> Outcome | TryAgain:
        try:
            channel = await self.once.channel(post.guild_id, post.channel_id)
            await channel.get_partial_message(message_id).edit(
                view=self.renderer.notice(post.content), allowed_mentions=AllowedMentions.none()
            )
        except DISCORD_ERRORS as error:
            return outcome_of(error)
        return Arrived(post.channel_id, message_id)

    async def _send_dm(self, notice: Notice, player_id: int, view: Layout) -> Outcome | TryAgain:
        channel_id = known = await self.db.read(players.dm_channel, player_id)
        if channel_id is None:
            await self._opening.acquire()
            try:
                channel_id = (await self.client.create_dm(discord.Object(player_id))).id
            except DISCORD_ERRORS as error:
                return outcome_of(error)
            await self.db.write(players.save_dm_channel, player_id, channel_id)
        outcome = await self.once.post(notice, None, channel_id, view, AllowedMentions.none())
        if outcome is Obstacle.GONE and known:  # that says nothing of the player
            await self.db.write(players.save_dm_channel, player_id, None)
            return TryAgain.FAILED
        return outcome

    async def _mention(self, notice: Notice, letter: BoardMention) -> Outcome | TryAgain:
        match, game, seat, key, _ = letter
        # The token of the move that it tells of may be the only way to post.
        await self.changes.wait_until_answered(match)
        if match.game is not game:
            return TryAgain.UNCHECKED
        boards = self.displays[match].boards(seat.side)
        board = next((m for m in boards if m.is_posted and not m.address.private), None)
        t = strings_for(match.language, self.displays[match].readers_language(seat.player.id))
        view = board_mention(t, match, seat, key, board.address.link if board else None)
        if board and (outcome := await self._post_beside(notice, letter, board, view)):
            return outcome
        return await self._send_dm(notice, seat.player.id, view)

    async def _post_beside(
        self, notice: Notice, letter: BoardMention, board: LiveMessage, view: Layout
    ) -> Arrived | TryAgain | None:
        """Post in the board's channel, or return None if that is closed to every route."""
        address, pings, token = board.address, pinging(letter.seat.player.id), None
        outcome: Outcome | TryAgain = Obstacle.NO_BOT
        if address.bot_present:  # first, since a token's post takes no nonce
            outcome = await self.once.post(
                notice, address.guild_id, address.channel_id, view, pings
            )
        if isinstance(outcome, Obstacle):
            senders = self.displays[letter.match].senders_beside(address)
            posted = await self.routes.post_by_token(
                address, senders, view=view, allowed_mentions=pings
            )
            if isinstance(posted, Failure):
                return TryAgain.FAILED if posted is Failure.TRANSIENT else None
            outcome, token = Arrived(address.channel_id, posted.message_id), posted.token
        if isinstance(outcome, Arrived) and outcome.message_id and not letter.stays:
            last_turn = letter.game.turn + (letter.game.to_move != letter.seat.side)
            board.pings += (SentPing(Posted(outcome.message_id, token), last_turn),)
            self.displays.tidy(letter.match, board)
        return outcome

    async def _post_first_message(self, notice: Notice, letter: FirstMessage) -> Outcome | TryAgain:
        subject, guild_id, channel_id, role_id = letter
        if self.displays[subject].messages:  # someone has asked for it meanwhile
            return Arrived(channel_id, None)
        view = self.renderer.card(subject, None, guild_id).view
        # It must have a message that it can edit, so a try that cannot be found counts as lost.
        notice = notice._replace(interrupted=False)
        outcome = await self.once.post(notice, guild_id, channel_id, view, pinging(role_id=role_id))
        if isinstance(outcome, Arrived):
            self.handovers.ensure_message(subject, guild_id, channel_id, outcome.message_id)
        return outcome
