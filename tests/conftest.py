import gc
import logging
import shutil
from functools import partialmethod

import pytest
import simcord
from hypothesis import HealthCheck, settings

from bot.store import upgrade
from tests.world import World

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the garbage collector would go through every library again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def expected_errors():
    """The exceptions, and fragments of ERROR lines, that a test means to cause. Others fail it."""
    return []


@pytest.fixture
def shard_count():
    return 1


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is far quicker than running every migration for each test."""
    upgrade.prepare(path := tmp_path_factory.mktemp("empty") / "test.db")
    return path


@pytest.fixture
async def w(tmp_path, caplog, monkeypatch, expected_errors, shard_count, empty_database):
    caplog.set_level(logging.INFO)
    quick = partialmethod(simcord.Env._settle_internal, idle=0.001)
    monkeypatch.setattr(simcord.Env, "_settle_internal", quick)
    world = World(shutil.copy(empty_database, tmp_path / "test.db"), monkeypatch)
    env = simcord.Env(world.new_bot(), shard_count=shard_count)
    try:
        await env.start()
        world.enter(env)
        yield world
    finally:
        await env.shutdown()
        for bot in world.bots:
            await bot.database.close()
    if any(type(error).__name__ not in expected_errors for error in env.errors):
        env.raise_errors()
    for body in world.bodies():
        if "title" not in body and (body.get("components") or body.get("content")):
            assert body["allowed_mentions"]["parse"] == [], "only ids may be pinged"
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not [e for e in errors if not any(part in e.getMessage() for part in expected_errors)]


@pytest.fixture
def far(w):
    """A player in another server, with a name that would be markup."""
    server = w.server()
    return w.member("dave", server, global_name="**Dave** @everyone <@1>")
