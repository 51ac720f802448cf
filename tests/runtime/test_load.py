import asyncio

from bot.runtime.load import Load


def after(*ticks):
    load = Load()
    for seconds, lag, cpu_share in ticks:
        for _ in range(round(seconds / (0.1 + lag))):
            load.note(0.1 + lag, (0.1 + lag) * cpu_share)
    return load


CALM, BEHIND = (10, 0.002, 0.5), (3, 0.1, 1)


def test_a_single_stall_turns_nobody_away():
    assert not after(CALM, (0.6, 0.5, 1)).busy


def test_a_full_core_that_keeps_time_is_not_busy_but_has_no_room_either():
    assert not after((60, 0.01, 0.95)).busy
    assert after(BEHIND, (60, 0.01, 0.95)).busy


def test_seconds_of_lag_make_it_busy_until_it_has_been_calm_for_a_while():
    assert after(CALM, BEHIND).busy
    assert after(BEHIND, (1, 0.002, 0.5)).busy
    assert not after(BEHIND, CALM).busy


def test_a_backlog_passes_before_there_is_room():
    assert after(BEHIND).has_backlog
    assert not after(BEHIND, (60, 0.01, 0.95)).has_backlog


async def test_background_work_waits_but_does_not_starve(monkeypatch):
    slept = []

    async def sleep(seconds):
        slept.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    await after(CALM).give_way()
    assert slept == []
    await after(BEHIND).give_way()
    assert sum(slept) == 5
