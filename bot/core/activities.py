"""Tracks what each player is busy with, such as live games and invites."""

from types import NoneType
from typing import Protocol, TypeVar

from bot.core.refusal import Refused
from bot.store.records import Player

T = TypeVar("T")

ATTENTION = "attention"  # the player is on a clock, or may be at any moment
PAIRING = "pairing"  # they have an opponent, or are waiting for one


class Activity(Protocol):
    @property
    def claims(self) -> frozenset[str]:
        """Return what it takes of its players. Nobody can be in two that share a claim."""

    def busy_refusal(self) -> Refused:
        """Return what to tell a player whom this keeps from starting something else."""


class Activities:
    def __init__(self) -> None:
        self._by_player: dict[int, tuple[Activity, ...]] = {}

    def of(self, player_id: int, kind: type[T]) -> list[T]:
        """Return the player's activities of one type, oldest first."""
        return [found for found in self._by_player.get(player_id, ()) if isinstance(found, kind)]

    def add(self, player_id: int, activity: Activity) -> None:
        self._by_player[player_id] = (*self._by_player.get(player_id, ()), activity)

    def remove(self, player_id: int, activity: Activity) -> None:
        if left := tuple(a for a in self._by_player.pop(player_id, ()) if a is not activity):
            self._by_player[player_id] = left

    def is_free(self, player_id: int, claims: frozenset[str], ignoring: type = NoneType) -> bool:
        return self._in_the_way(player_id, claims, ignoring) is None

    def require_free(
        self, player: Player, claims: frozenset[str], ignoring: type = NoneType
    ) -> None:
        """Refuse a player who is busy themselves, other than with the type `ignoring`."""
        if activity := self._in_the_way(player.id, claims, ignoring):
            raise activity.busy_refusal()

    def require_available(
        self, other: Player, claims: frozenset[str], ignoring: type = NoneType
    ) -> None:
        """Refuse to involve another player who is busy, other than with the type `ignoring`."""
        if self._in_the_way(other.id, claims, ignoring):
            raise Refused("they-are-busy", name=other)

    def _in_the_way(
        self, player_id: int, claims: frozenset[str], ignoring: type
    ) -> Activity | None:
        found = self._by_player.get(player_id, ())
        return next((a for a in found if a.claims & claims and not isinstance(a, ignoring)), None)
