"""Reads what the bot uses of an interaction, straight from its payload."""

from typing import NamedTuple

from discord import ChannelType, InteractionType, MessageFlags, Permissions

from bot.ui.discord_internals import Json

_THREADS = {
    kind.value
    for kind in (ChannelType.news_thread, ChannelType.public_thread, ChannelType.private_thread)
}
_DISCORD_EPOCH = 1420070400
_COMMAND, _EPHEMERAL = InteractionType.application_command.value, MessageFlags.ephemeral.flag
_PRIVATE_CHANNEL = 2  # the context of a DM between people
_GUILD_INSTALL, _USER_INSTALL = "0", "1"


class Clicked(NamedTuple):
    """Describes the message that a control or a modal belongs to."""

    id: int
    private: bool
    components: list[Json]


class Incoming:
    __slots__ = ("_member", "_payload", "_user", "guild_id", "message", "user_id")

    def __init__(self, payload: Json) -> None:
        guild_id, message = payload.get("guild_id"), payload.get("message")
        self._payload = payload
        self._member: Json = payload["member"] if guild_id else {}
        self._user: Json = self._member["user"] if guild_id else payload["user"]
        self.guild_id = int(guild_id) if guild_id else None
        self.user_id = int(self._user["id"])
        self.message = None
        if message:
            private = bool(message.get("flags", 0) & _EPHEMERAL)
            self.message = Clicked(int(message["id"]), private, message.get("components", []))

    @property
    def id(self) -> int:
        return int(self._payload["id"])

    @property
    def sent_at(self) -> float:
        """Return the Unix time by Discord's clock."""
        return (self.id >> 22) / 1000 + _DISCORD_EPOCH

    @property
    def token(self) -> str:
        return str(self._payload["token"])

    @property
    def is_command(self) -> bool:
        return bool(self._payload["type"] == _COMMAND)

    @property
    def data(self) -> Json:
        data: Json = self._payload["data"]
        return data

    @property
    def locale(self) -> str:
        return str(self._payload.get("locale"))

    @property
    def guild_locale(self) -> str:
        return str(self._payload.get("guild_locale"))

    @property
    def user_name(self) -> str:
        return account_name(self._user)

    @property
    def permissions(self) -> Permissions:
        return Permissions(int(self._member.get("permissions", 0)))

    @property
    def app_permissions(self) -> Permissions:
        return Permissions(int(self._payload.get("app_permissions", 0)))

    def user_has_role(self, role_id: int) -> bool:
        return str(role_id) in self._member.get("roles", ())

    @property
    def channel_id(self) -> int:
        return int(self._channel.get("id", 0))

    @property
    def channel_type(self) -> int | None:
        return self._channel.get("type")

    @property
    def thread_parent_id(self) -> int | None:
        """Return the channel that the interaction's thread is in, or None outside a thread."""
        return int(self._channel["parent_id"]) if self.channel_type in _THREADS else None

    @property
    def between_people(self) -> bool:
        """Return whether it came from a DM or group DM that the bot is no part of."""
        return self._payload.get("context") == _PRIVATE_CHANNEL

    @property
    def installed_by_server(self) -> bool:
        return self._installer(_GUILD_INSTALL) == self.guild_id

    @property
    def installed_by_user(self) -> bool:
        return self._installer(_USER_INSTALL) == self.user_id

    @property
    def most_file_bytes(self) -> int:
        return int(self._payload["attachment_size_limit"])

    @property
    def _channel(self) -> Json:
        return self._payload.get("channel") or {}

    def _installer(self, kind: str) -> int:
        return int(self._payload.get("authorizing_integration_owners", {}).get(kind, -1))


def account_name(user: Json) -> str:
    """Return a user's own name. A server nickname is nobody's business in other servers."""
    return str(user.get("global_name") or user["username"])
