"""Keeps the bot within Discord's limits on identifying, which opens a shard's session."""

import asyncio
import logging
import math
from collections.abc import Callable

import discord

log = logging.getLogger(__name__)

_BUCKET_SECONDS = 5.1  # Discord's five, and a margin for an identify that leaves late
# Shares of the day's identifies. Discord resets the token of a bot that uses them all.
_SLOW_BELOW, _RESERVE = 0.5, 0.1


class Identifies:
    def __init__(self, monotonic: Callable[[], float]) -> None:
        self.buckets = 1  # each takes one identify in five seconds
        self._monotonic = monotonic
        self._free_at: dict[int, float] = {}

    async def wait_to_start(self, client: discord.AutoShardedClient) -> None:
        """Hold back a bot that has started too often. Discord counts, so no crash can reset it."""
        limits = await client.fetch_session_start_limits()
        self.buckets = limits.max_concurrency
        if seconds := seconds_before_start(
            limits.remaining, limits.total, limits.reset_after / 1000
        ):
            log.warning(
                "The bot has connected %d of the %d times that Discord allows in a day, so it "
                "waits %d s first. If it keeps crashing, the cause is earlier in this log.",
                limits.total - limits.remaining,
                limits.total,
                math.ceil(seconds),
            )
            await asyncio.sleep(seconds)

    def book(self, shard_id: int) -> float:
        """Take the next turn in a shard's bucket, and return the seconds until it comes."""
        bucket, now = shard_id % self.buckets, self._monotonic()
        turn = max(now, self._free_at.get(bucket, now))
        self._free_at[bucket] = turn + _BUCKET_SECONDS
        return turn - now


def seconds_before_start(remaining: int, total: int, seconds_to_reset: float) -> float:
    """Return a wait that spreads what is left of the identifies over the rest of the day."""
    if remaining >= total * _SLOW_BELOW:
        return 0
    return seconds_to_reset / max(1, remaining - total * _RESERVE)
