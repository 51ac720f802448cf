"""Describes where an interaction came from, and what may be played there."""

from typing import NamedTuple

from bot.core.refusal import Busy, Refused
from bot.engine.words import languages
from bot.store.records import Player, Server


class Place(NamedTuple):
    guild_id: int | None
    channel_id: int
    parent_id: int | None  # the channel that a thread is in
    server: Server
    language: str  # of the person's Discord client
    forced_private: bool  # Discord makes every reply here ephemeral
    alone: bool  # it is a DM with the bot
    moderator: bool = False  # the person is a moderator here
    busy: bool = False  # the bot has no room for another game
    servers_discord_language: str = "en"

    def chosen_language(self, player: Player, asked: str | None) -> str | None:
        """Return the language that the command, the player, the channel or the server names."""
        of_channel = self.server.language_of_channel(self.channel_id, self.parent_id)
        choices = (asked, player.preferences.language, of_channel, self.server.language)
        return next((choice for choice in choices if choice and choice in languages()), None)

    def language_for(self, player: Player, asked: str | None) -> str:
        """Return the language of a game that the player starts here."""
        return self.chosen_language(player, asked) or self.server.default_language(
            self.language, player.preferences.english_by_default
        )

    def puzzle_language(self, player: Player) -> str:
        """Return the language of this server's daily, or that it gets if the player is first."""
        return self.server.puzzle_language or self.server.default_language(
            self.servers_discord_language, player.preferences.english_by_default
        )

    @property
    def chat_id(self) -> int | None:
        """Return the id of the server or of the DM between people, or None if alone."""
        return None if self.alone else self.guild_id or self.channel_id

    @property
    def games_allowed(self) -> bool:
        return self.server.allows_games(self.channel_id, self.parent_id)

    def require_game_channel(self) -> None:
        if not self.games_allowed:
            listed = " ".join(f"<#{channel}>" for channel in self.server.channels)
            raise Refused("wrong-channel", channels=listed)

    def require_can_start(self) -> None:
        """Refuse unless the server allows games here and the bot has room for a new one."""
        self.require_game_channel()
        if self.busy:
            raise Busy("busy")

    def require_can_start_in_public(self) -> None:
        """Refuse unless a new game can start here, on a board that an opponent can see."""
        self.require_can_start()
        if self.forced_private:
            raise Refused("forced-private")

    def require_company(self) -> None:
        """Refuse unless a whole channel can play together here, in a new game or a running one."""
        self.require_game_channel()
        if self.forced_private or self.alone:
            raise Refused("together-alone" if self.alone else "together-forced-private")
