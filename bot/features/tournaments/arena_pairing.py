"""Decides who meets whom in an arena. It is pure."""

from collections.abc import Collection, Sequence
from typing import NamedTuple


class Waiting(NamedTuple):
    player_id: int
    place: int
    since: float
    avoided: Collection[int | None]  # the ids of players not to meet
    games: int = 0


def pair(waiting: Sequence[Waiting], allow_rematch: bool) -> list[tuple[Waiting, Waiting]]:
    """Return pairs. The longest wait chooses first, and takes the nearest in the standings."""
    queue = sorted(waiting, key=lambda player: (player.since, player.games))
    if allow_rematch and len(queue) == 2:
        return [(queue[0], queue[1])]
    newest = [queue.pop()] if len(queue) % 2 else []
    pairs, left_over = _pair_off(queue)
    more, left_over = _pair_off(left_over + newest)
    pairs += more
    while len(left_over) > 1 and _trade_partners(pairs, *left_over[:2]):
        del left_over[:2]
    return pairs


def _trade_partners(pairs: list[tuple[Waiting, Waiting]], one: Waiting, other: Waiting) -> bool:
    """Break up the last pair that can give a partner to each of two who may not meet."""
    for two in reversed(pairs):
        for first, second in (two, two[::-1]):
            if not (_kept_apart(first, one) or _kept_apart(second, other)):
                pairs.remove(two)
                pairs += [(first, one), (second, other)]
                return True
    return False


def _pair_off(queue: list[Waiting]) -> tuple[list[tuple[Waiting, Waiting]], list[Waiting]]:
    """Pair players from the front of the queue, and return the pairs and those left over."""
    pairs, left_over = [], []
    while queue:
        one, *queue = queue
        if fresh := [other for other in queue if not _kept_apart(one, other)]:
            _, nearest = min((abs(o.place - one.place), n) for n, o in enumerate(fresh))
            queue.remove(fresh[nearest])
            pairs.append((one, fresh[nearest]))
        else:
            left_over.append(one)
    return pairs, left_over


def _kept_apart(one: Waiting, other: Waiting) -> bool:
    return other.player_id in one.avoided or one.player_id in other.avoided
