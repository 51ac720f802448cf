"""The bot stays within Discord's limits on identifying."""

import pytest

from bot.identifies import Identifies, seconds_before_start

DAY = 86_400


@pytest.mark.parametrize(("at_once", "seconds"), [(1, 495), (16, 30)])
def test_100_shards_start_as_fast_as_their_buckets_allow(at_once, seconds):
    now = 0
    identifies = Identifies(lambda: now)
    identifies.buckets = at_once
    for shard_id in range(100):
        now += identifies.book(shard_id)
    assert seconds <= now <= 1.03 * seconds


@pytest.mark.parametrize("shards", [1, 16, 100])
def test_a_bot_that_crashes_every_second_does_not_use_up_the_day(shards):
    now, remaining = 0, 1000
    while (now := now + 1 + seconds_before_start(remaining, 1000, DAY - now)) < DAY:
        remaining -= shards
    assert 0 < remaining < 500
