"""What each player is in: live games and invites, any number at once."""

from typing import Protocol, TypeVar

from bot.play.refusal import Refused
from bot.store.records import Player

T = TypeVar("T")


class Activity(Protocol):
    @property
    def claims(self) -> frozenset[str]:
        """Two activities that share a claim exclude each other."""

    def busy_refusal(self) -> Refused:
        """For a player whom this keeps from starting something else."""


class Activities:
    def __init__(self) -> None:
        self._by_player: dict[int, tuple[Activity, ...]] = {}

    def of(self, player_id: int, kind: type[T]) -> list[T]:
        return [found for found in self._by_player.get(player_id, ()) if isinstance(found, kind)]

    def add(self, player_id: int, activity: Activity) -> None:
        self._by_player[player_id] = (*self._by_player.get(player_id, ()), activity)

    def remove(self, player_id: int, activity: Activity) -> None:
        if left := tuple(a for a in self._by_player.pop(player_id, ()) if a is not activity):
            self._by_player[player_id] = left

    def require_free(self, player: Player, claims: frozenset[str], only: type = object) -> None:
        """`only` narrows it to one sort of activity."""
        if activity := self._in_the_way(player, claims, only):
            raise activity.busy_refusal()

    def require_available(self, other: Player, claims: frozenset[str], only: type = object) -> None:
        if self._in_the_way(other, claims, only):
            raise Refused("they-are-busy", name=other)

    def _in_the_way(self, player: Player, claims: frozenset[str], only: type) -> Activity | None:
        found: list[Activity] = self.of(player.id, only)
        return next((activity for activity in found if activity.claims & claims), None)
