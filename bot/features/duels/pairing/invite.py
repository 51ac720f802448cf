"""Defines an invite: a challenge, or a place in the ranked queue, which is called a ticket."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from bot.core.activities import PAIRING
from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.showable import Showable
from bot.engine.words import languages
from bot.features.duels.arranged import ArrangedMode
from bot.store.pairs import Meeting
from bot.store.records import Player

TICKET_CLAIMS = frozenset({PAIRING})  # so that one can practise while waiting


class Terms(StrEnum):
    FRIENDLY = "friendly"
    RANKED = "ranked"
    OVER_LIMIT = "over-limit"  # asked for as ranked, but the pair has had its share
    QUEUE = "queue"
    RELAXED = "relaxed"
    SLOW = "slow"

    @property
    def kind(self) -> str:
        """Return the kind of game that an invite on these terms leads to."""
        return {Terms.QUEUE: Terms.RANKED, Terms.OVER_LIMIT: Terms.FRIENDLY}.get(self, self).value

    @property
    def is_ranked(self) -> bool:
        return self in (Terms.RANKED, Terms.QUEUE)


class Wish(NamedTuple):
    """Describes the duel that someone asks for."""

    terms: Terms
    language: str | None = None
    best_of: int = 1
    any_language: bool = False

    def language_for(self, player: Player, place: Place) -> str:
        """Return the language to ask for. No server's choice gets anyone rated in a strange one."""
        usual, own = place.language_for(player, self.language), player.preferences
        is_theirs = usual in (self.language, own.language, place.language, *own.languages_played)
        if is_theirs or not self.terms.is_ranked:
            return usual
        return (
            place.language if place.language in own.languages_played else min(own.languages_played)
        )

    def acceptable_languages(self, player: Player, place: Place) -> frozenset[str]:
        """Return those in which the player may be given someone else's duel, unasked."""
        if not self.language and not self.terms.is_ranked:
            return frozenset(languages())
        usual, own = self.language_for(player, place), player.preferences
        plays_more = not self.language and (own.ranked_languages or usual in own.languages_played)
        return own.languages_played | {usual} if plays_more else frozenset({usual})


class Closure(StrEnum):
    """Says why an invite is no longer open."""

    STARTED = "started"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    UNCONFIRMED = "unconfirmed"
    FELL_THROUGH = "fell-through"  # its host had only wanted one match
    UNSEEN = "unseen"  # Discord did not show it to the channel
    ERASED = "erased"  # its host or its guest has deleted their data


@dataclass(slots=True, eq=False, kw_only=True)
class Invite(Showable):
    mode: ArrangedMode[Any]
    host: Player
    guild_id: int | None
    channel: tuple[int | None, int | None]  # its id, and its parent's if it is a thread
    guest_id: int | None  # for a place in the queue, the only player whom its host will meet
    terms: Terms
    created_at: float
    expires_at: float
    languages: frozenset[str]  # in which its host will play; `language` is the one they prefer
    best_of: int = 1
    guest: Player | None = None  # of a challenge
    closure: Closure | None = None
    closing: bool = False  # it is being taken or withdrawn right now

    # For a place in the queue.
    any_language: bool = False
    distracted: bool = False  # its host has been playing something else meanwhile
    posted: bool = False  # it has a message that can become a board
    meetings: Sequence[Meeting] = ()  # its host's ranked duels this week
    let_down_by: Counter[int] = field(default_factory=Counter)  # matches called off, by opponent
    partner: "Invite | None" = None  # the ticket that it has been matched with
    confirm_by: float = 0.0
    confirmed: bool = False
    kept_apart: bool = False  # from someone in the queue, by the limit for a pair

    def __repr__(self) -> str:
        return f"Invite({self.id})"

    @property
    def ended(self) -> bool:
        return self.closure is not None

    @property
    def urgent(self) -> bool:
        return self.partner is not None

    @property
    def challenged_id(self) -> int | None:
        """Return the friend whom a challenge is for, or None if it is open or a ticket."""
        return None if self.terms is Terms.QUEUE else self.guest_id

    @property
    def claims(self) -> frozenset[str]:
        return TICKET_CLAIMS if self.terms is Terms.QUEUE else self.mode.claims

    def busy_refusal(self) -> Refused:
        queued = self.terms is Terms.QUEUE
        return Refused("you-are-queued" if queued else "you-have-a-challenge-out")

    @property
    def unmatched(self) -> bool:
        """Return whether it is a place in the queue that anyone can be matched with."""
        return self.terms is Terms.QUEUE and not (self.closure or self.partner or self.guest_id)

    @property
    def wants_anyone_now(self) -> bool:
        """Return whether anyone at all could accept it, and get a live duel."""
        return self.mode.live and not (self.closure or self.partner or self.guest_id)

    def suits(self, kind: str, wanted: Set[str], place: Place, best_of: int = 1) -> bool:
        """Return whether accepting this invite gives such a duel, in a `wanted` language."""
        same = (self.mode.kind, self.guild_id, self.best_of) == (kind, place.guild_id, best_of)
        allowed = place.server.allows_games(*self.channel)  # its card would become a board
        return same and allowed and not self.languages.isdisjoint(wanted)

    def language_among(self, wanted: Set[str], *favourites: str) -> str:
        """Return the language to play in with someone who has at least one of this invite's."""
        shared = self.languages & wanted
        return next(c for c in (self.language, *favourites, *sorted(shared)) if c in shared)

    @contextmanager
    def being_closed(self) -> Iterator[None]:
        """Keep the queue from matching it, while a change that may close it is under way."""
        self.closing = True
        try:
            yield
        finally:
            self.closing = False
