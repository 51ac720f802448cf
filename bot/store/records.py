"""Defines the rows that several parts of the store share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine.words import ORIGINAL_LANGUAGES, languages

DAY_SECONDS = 86_400  # days are UTC days since 1970


class Preferences(NamedTuple):
    high_contrast: bool = False
    sparks: bool = True
    text_style: bool = False
    language: str | None = None
    turn_ping: bool = False
    challenges: bool = True
    large_tiles: bool = False
    hard_mode: bool = False
    listed: bool = True  # on the daily puzzle's tables
    zone: str | None = None
    slow_notices: bool = True
    english_by_default: bool = False  # they played before their own language came
    was_offered_language: bool = False
    ranked_languages: str | None = None  # codes with spaces between them

    @property
    def languages_played(self) -> frozenset[str]:
        """Return what the ranked queue's `any` means for the player."""
        chosen = frozenset((self.ranked_languages or "").split()) & languages().keys()
        return frozenset(chosen or ORIGINAL_LANGUAGES)


class Skill(NamedTuple):
    mu: float
    sigma: float
    duels: int


@dataclass(slots=True, weakref_slot=True, eq=False)
class Player:
    id: int
    name: str = ""
    preferences: Preferences = Preferences()  # noqa: RUF009 (immutable)
    skill: Skill | None = None


class Server(NamedTuple):
    channels: tuple[int, ...] = ()
    language: str | None = None
    private_solo: bool = False
    other_servers: bool = True
    zone: str | None = None
    looking_role_id: int | None = None
    clean_boards: bool = False
    host_role_id: int | None = None  # that may open races and arenas; None lets everyone
    champion_role_id: int | None = None
    english_by_default: bool = False  # it had the bot before its members' own languages came
    was_offered_language: bool = False
    daily_language: str | None = None  # that it began with, and has while `language` is None
    channel_languages: Mapping[int, str] = {}

    @property
    def puzzle_language(self) -> str | None:
        """Return the language of the server's daily puzzle, or None if nobody has played it."""
        return next((c for c in (self.language, self.daily_language) if c in languages()), None)

    def language_of_channel(self, channel_id: int | None, parent_id: int | None) -> str | None:
        own = self.channel_languages
        return own.get(channel_id or 0) or own.get(parent_id or 0)

    def default_language(self, discord_language: str, english_by_default: bool = False) -> str:
        """Return the words that someone gets here if nobody has chosen any."""
        keeps_english = self.english_by_default or english_by_default
        is_newer = discord_language not in ORIGINAL_LANGUAGES
        return "en" if keeps_english and is_newer else discord_language

    def allows_games(self, channel_id: int | None, parent_id: int | None) -> bool:
        """Return whether games may start in a channel or its thread. An unknown channel may."""
        if not self.channels or channel_id is None:
            return True
        return channel_id in self.channels or parent_id in self.channels


class Result(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    VOID = "void"


@dataclass(slots=True, eq=False)
class Seat:
    """A seat is a player's place in a game. The computer and deleted players have none."""

    side: int
    player: Player
    guild_id: int | None = None  # the server that they play from


class Token(NamedTuple):
    """Holds an interaction's token, which can edit one message until it expires."""

    secret: str
    expires_at: float
    original: bool  # the message is its interaction's own answer, and not a follow-up

    def __repr__(self) -> str:
        return "Token(…)"


class MessageRow(NamedTuple):
    id: int
    subject_id: int
    side: int | None
    guild_id: int | None
    channel_id: int
    message_id: int | None
    private: bool
    bot_present: bool
    token: Token | None
    settled_at: float | None
    viewer: Player | None
    is_fallback: bool
    language: str | None
    last_row: int | None
    pings: Sequence[tuple[int, int]]  # each one's message, and the last turn that needs it


class SenderRow(NamedTuple):
    """Holds a player's newest interaction token, and where that can post."""

    token: Token
    guild_id: int | None
    channel_id: int
    bot_present: bool
    language: str | None
    message_id: int | None = None  # of the private message that the token edits, if there is one


class Shown(NamedTuple):
    """Holds the stored messages and tokens of one game, invite or tournament."""

    messages: Sequence[MessageRow] = ()
    senders: Mapping[int, SenderRow] = {}  # by player
