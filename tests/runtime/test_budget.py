"""Discord bans an address at 10,000 refused requests in ten minutes."""

import heapq
from bisect import bisect
from random import Random

import pytest

from bot.runtime.budget import Budget

DUELS, OUTAGE = 5000, 1200


@pytest.mark.parametrize("clicks_a_second", [0, 50])
def test_5000_duels_stay_under_half_of_a_ban_for_twenty_minutes_and_catch_up(clicks_a_second):
    """In made-up time. `make bench ARGS=outage` does it to the real process."""
    now, random, refused, caught_up = 0.0, Random(1), [], []
    budget = Budget(lambda: now)
    # Each edit is tried five times, and the whole again after a pause that doubles.
    calls = [(random.uniform(0, 45), False, 0) for _ in range(DUELS)]
    calls += [(random.uniform(0, OUTAGE), True, 0) for _ in range(clicks_a_second * OUTAGE)]
    heapq.heapify(calls)
    while calls:
        now, urgent, tries = heapq.heappop(calls)
        sent = budget.allows(0, urgent=urgent)
        if sent and now >= OUTAGE:
            caught_up += [now] * (not urgent)
            continue
        if sent:
            budget.charge()
            refused.append(now)
        if sent and (tries + 1) % 5:
            heapq.heappush(calls, (now + 0.2, urgent, tries + 1))
        elif not urgent:
            heapq.heappush(calls, (now + min(2 << tries // 5, 120), False, tries // 5 * 5 + 5))
    assert 2000 < max(bisect(refused, at + 600) - n for n, at in enumerate(refused)) < 5000
    assert len(caught_up) == DUELS
    assert max(caught_up) < OUTAGE + 360


def test_requests_on_the_wire_count_until_they_are_answered():
    budget = Budget(lambda: 0)
    assert budget.allows(500, urgent=False)
    assert not budget.allows(5000, urgent=True)
