"""Describes how the bot gives and takes a role."""

from enum import Enum, StrEnum, auto
from typing import Protocol

from bot.store.champions import Holder


class RoleObstacle(StrEnum):
    UNSUITABLE = "unsuitable"  # it is @everyone, belongs to an app, or has been deleted
    POWERFUL = "powerful"
    NO_PERMISSION = "no-permission"
    ABOVE_THE_BOT = "above-the-bot"
    UNCHECKED = "unchecked"  # Discord did not answer


class RoleCall(Enum):
    DONE = auto()  # or there was nothing to do, since the member or the role is gone
    FAILED = auto()
    FORBIDDEN = auto()


class Roles(Protocol):
    async def could_give(self, guild_id: int, user_id: int, role_id: int) -> bool:
        """Return whether Discord would let a member give a role themselves."""

    async def obstacle(self, guild_id: int, role_id: int) -> RoleObstacle | None:
        """Return why the bot must not, or cannot, hand out a role."""

    async def lacks(self, holder: Holder) -> bool | None:
        """Return whether someone is a member without the role, or None if that is not known."""

    async def give(self, holder: Holder) -> RoleCall:
        """Give the role, unless it has an obstacle by now."""

    async def take(self, holder: Holder) -> RoleCall: ...
