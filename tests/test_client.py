import asyncio

from bot.client import Transwordle
from bot.config import Settings


async def test_stopping_does_not_wait_for_a_connection_that_will_not_close(tmp_path):
    bot, may_close = Transwordle(Settings(tmp_path / "bot.db")), asyncio.Event()
    bot.http.close = may_close.wait
    async with asyncio.timeout(10), bot:
        await bot.close()
    assert bot.is_closed()
    may_close.set()
