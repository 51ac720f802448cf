import pytest

from scripts.loopback.people import People
from scripts.loopback.process import Bot
from scripts.loopback.server import TOKEN, Discord


@pytest.fixture
async def discord():
    async with Discord() as server:
        yield server


@pytest.fixture
def people(discord):
    return People(discord)


@pytest.fixture
def bot(discord, tmp_path):
    installed = Bot(discord, tmp_path)
    yield installed
    assert TOKEN not in installed.log
    assert not [token for token in discord.interactions if token in installed.log]


@pytest.fixture
def hidden(bot):
    """The word that the newest game hides now."""
    return lambda: bot.sql("SELECT trail FROM games ORDER BY id")[-1][0].split()[-1]
