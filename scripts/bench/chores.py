"""An export and a deletion of 50,000 games, and a reset of 100,000 players, beside live play."""

import asyncio
import gzip
import json
import time
from collections.abc import Callable

from bot.store import upgrade
from scripts.bench.figures import Setup, report
from scripts.bench.large_database import FIRST, fill, keep_moving
from scripts.loopback.people import People, text, until
from scripts.loopback.process import Bot
from scripts.loopback.server import GUILD_ID, Discord


async def measure(setup: Setup) -> None:
    async with Discord() as discord:
        bot, people, mover = Bot(discord, setup.folder), People(discord), People(discord)
        fill(bot, keenest_share=20, live=0)
        upgrade.prepare(bot.database)
        ((games,),) = bot.sql("SELECT count(*) FROM seats WHERE player_id = ?", FIRST)
        report("games of the one player", games, least=50_000)

        async def chore(name: str, custom_id: str, done: Callable[[], object]) -> None:
            mover.waits.clear()
            sizes, began = [bot.megabytes()], time.monotonic()
            await people.press(FIRST, panel, custom_id)

            def finished() -> object:
                sizes.append(bot.megabytes())
                return done()

            await until(finished, 120)
            report(f"{name}, s", time.monotonic() - began)
            await asyncio.sleep(0.5)
            report(
                f"{name}: slowest of {len(mover.waits)} moves, ms",
                1000 * max(mover.waits),
                most=100,
            )
            report(f"{name}: memory added, MB", max(sizes) - sizes[0], most=50)

        async with bot.running():
            moving = asyncio.create_task(keep_moving(mover))
            panel = people.shown(await people.slash(FIRST, "transwordle privacy"))
            await asyncio.sleep(5)
            report("the slowest move before, ms", 1000 * max(mover.waits))
            await chore("export", "tw:export", lambda: discord.uploads)
            await chore("reset", "tw:admin-reset!", lambda: "is reset" in text(panel))
            await chore("deletion", "tw:erase!", lambda: "is deleted" in text(panel))
            moving.cancel()
        exported = json.loads(gzip.decompress(discord.uploads[0]))["games"]
        left = "SELECT count(*) FROM seats WHERE ?1 IN (player_id, opponent_id)"
        ranked = "SELECT count(*) FROM standings WHERE guild_id = ?"
        report("games missing from the export", games - len(exported), most=0)
        report(
            "rows left over", bot.sql(left, FIRST)[0][0] + bot.sql(ranked, GUILD_ID)[0][0], most=0
        )
