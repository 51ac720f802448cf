"""Describes all that the bot needs to know of a server's channels and roles."""

from enum import StrEnum
from typing import Protocol


class Obstacle(StrEnum):
    """An obstacle is a lasting reason why the bot cannot post somewhere."""

    NO_BOT = "no-bot"
    GONE = "gone"
    CLOSED = "closed"
    BLOCKED = "blocked"  # by AutoMod
    NO_GAMES = "no-games"


class ServerFacts(Protocol):
    """While nothing is known of a server, as during an outage, the answers assume the best."""

    async def posting_obstacle(self, guild_id: int, channel_id: int) -> Obstacle | None: ...

    async def existing_role(self, guild_id: int, role_id: int | None) -> int | None:
        """Return `role_id`, or None if that role has been deleted."""

    async def can_ping(self, guild_id: int, role_id: int, channel_id: int | None) -> bool:
        """Return whether the bot's mention of a role would notify its members."""

    async def channel_name(self, guild_id: int, channel_id: int) -> str | None: ...

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        """Return True only if Discord says that someone is no member of a server."""
