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


def test_a_core_that_stays_full_is_busy_even_while_it_keeps_time():
    assert not after((10, 0.01, 1)).busy
    assert not after((600, 0.01, 0.82)).busy
    assert after((60, 0.01, 0.9)).busy
    assert after((60, 0.01, 0.9), (60, 0.01, 0.82)).busy
    assert not after((60, 0.01, 0.9), (20, 0.01, 0.75)).busy


def test_seconds_of_lag_make_it_busy_until_it_has_been_calm_for_a_while():
    assert after(CALM, BEHIND).busy
    assert after(BEHIND, (1, 0.002, 0.5)).busy
    assert not after(BEHIND, CALM).busy


async def test_background_work_waits_but_does_not_starve(monkeypatch):
    slept = []

    async def sleep(seconds):
        slept.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    await after(CALM).wait_until_calm()
    assert slept == []
    await after(BEHIND).wait_until_calm()
    assert sum(slept) == 5


async def test_background_work_alone_turns_nobody_away(monkeypatch):
    load, rests = Load(), []

    async def sleep(seconds):
        rests.append(seconds)
        for _ in range(10 * seconds):
            load.note(0.1, 0)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    for _ in range(1000):
        await load.wait_until_calm()
        load.note(0.1, 0.1)
        assert not load.busy
    assert 0 < sum(rests) < 30


def test_servers_arriving_turn_nobody_away_while_the_loop_keeps_time():
    load = Load()
    for _ in range(600):
        load.has_passing_work = True
        load.note(0.105, 0.105)
    assert not load.busy
    for _ in range(600):
        load.note(0.105, 0.105)
    assert load.busy
