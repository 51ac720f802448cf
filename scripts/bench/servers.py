"""The real process in many servers, each of 60 channels, 40 roles and 10 threads."""

import asyncio
import gc
import math
import re
import time
from itertools import pairwise

from scripts.bench.duels import FILLING_SECONDS, Crowd
from scripts.bench.figures import Setup, report
from scripts.bench.load import new_id
from scripts.loopback.gateway import Json, Shard
from scripts.loopback.people import People, button, until
from scripts.loopback.process import Bot
from scripts.loopback.server import APP_ID, CHANNEL_ID, GUILD_ID, Discord, member, user

SERVERS_A_SHARD, AT_ONCE, RECONNECTS, LIVE_DUELS = 1000, 16, 5, 2000
_IDENTIFY_SECONDS = 5


def _ordinary_server() -> Json:
    roles = [
        {"id": str(new_id()), "name": f"Role {n}", "permissions": "1071698660929", "position": n,
         "color": 3447003, "hoist": False, "managed": False, "mentionable": False, "flags": 0,
         "icon": None, "unicode_emoji": None}
        for n in range(40)
    ]  # fmt: skip
    overwrites = [{"id": r["id"], "type": 0, "allow": "1024", "deny": "2048"} for r in roles[:2]]
    channels = [
        {"id": str(new_id()), "type": 0, "name": f"channel-{n}", "position": n, "flags": 0,
         "topic": "What this channel is for, in a few words.", "nsfw": False, "parent_id": None,
         "last_message_id": str(new_id()), "rate_limit_per_user": 0,
         "permission_overwrites": overwrites}
        for n in range(60)
    ]  # fmt: skip
    archive = {"archived": False, "auto_archive_duration": 1440, "locked": False}
    threads = [
        {"id": str(new_id()), "type": 11, "name": f"Thread {n}", "parent_id": channels[n]["id"],
         "owner_id": "1", "message_count": 10, "member_count": 3, "flags": 0,
         "thread_metadata": archive | {"archive_timestamp": "2026-01-01T00:00:00+00:00"}}
        for n in range(10)
    ]  # fmt: skip
    me = member() | {"user": user(APP_ID)}
    return {"roles": roles, "channels": channels, "threads": threads, "members": [me]}


def _populate(discord: Discord, servers: int) -> None:
    """Channel CHANNEL_ID + n is in the nth server, and servers go round the shards."""
    gateway, ids = discord.gateway, [GUILD_ID + (n << 22) for n in range(servers)]
    gateway.guilds = [{"id": str(id_), "name": "server"} for id_ in ids]
    gateway.contents, gateway.max_concurrency = _ordinary_server(), AT_ONCE
    gateway.shards = [Shard() for _ in range(math.ceil(servers / SERVERS_A_SHARD))]
    discord.guild_of_channel = {str(CHANNEL_ID + n): id_ for n, id_ in enumerate(ids)}


async def _start_while_people_play(bot: Bot) -> None:
    """Someone in each shard starts a game every second, from the moment that it connects."""
    discord, people = bot.discord, People(bot.discord)
    gateway, tries, failures = discord.gateway, 0, 0

    async def play(channel: int) -> None:
        nonlocal tries, failures
        shard = gateway.shard_of(discord.guild_of_channel[str(channel)])
        await until(lambda: shard.connection, 300)
        while True:
            tries += 1
            try:
                sent = await people.slash(new_id(), "transwordle solo", channel)
                await until(lambda sent=sent: people.shown(sent)["components"], 3)  # type: ignore[misc]
                failures += not button(people.shown(sent), "guess")
            except TimeoutError:
                failures += 1
            if gateway.is_ready:
                return
            await asyncio.sleep(1)

    await asyncio.gather(*(play(CHANNEL_ID + n) for n in range(len(gateway.shards))))
    await asyncio.sleep(3)
    pauses = re.findall(r"pause at (\S+) for (\S+)", bot.log)
    since_connecting = [float(s) for at, s in pauses if float(at) > gateway.identified_at]
    report("games asked for during the start", tries, least=len(gateway.shards))
    report("of those, turned away or unanswered", failures, most=0)
    report("slowest answer, ms", 1000 * max(people.waits))
    report("longest pause, ms", 1000 * max(since_connecting, default=0.01), most=100)


async def _megabytes_with_one_server(setup: Setup) -> float:
    async with Discord() as discord, (bot := Bot(discord, setup.folder)).running():
        await People(discord).solo(new_id())
        await asyncio.sleep(3)
        return bot.megabytes()


async def starting(setup: Setup) -> None:
    gc.disable()  # a pause in this process would be charged to the bot
    await _megabytes_with_one_server(setup)  # a first start also registers the commands
    empty = await _megabytes_with_one_server(setup)
    async with Discord() as discord:
        _populate(discord, setup.servers)
        bot = Bot(discord, setup.folder)
        bot.environment["LOOPBACK_PAUSES"] = "1"
        async with bot.running(wait=False):
            await _start_while_people_play(bot)
            report("thousands of servers", setup.servers / 1000)
            report("KB a server", 1000 * (bot.megabytes() - empty) / setup.servers, most=5)
            for _ in range(RECONNECTS):
                await discord.gateway.invalidate()
                await until(lambda: discord.gateway.is_ready, 300)
                await asyncio.sleep(3)
            grown = 1000 * (bot.megabytes() - empty) / setup.servers
            report(f"KB a server after {RECONNECTS} new sessions", grown, most=5)


async def holding(setup: Setup) -> None:
    """Ten times as many servers, and then live duels in some of them."""
    gc.disable()
    async with Discord() as discord:
        _populate(discord, servers := 10 * setup.servers)
        bot, shards = Bot(discord, setup.folder), discord.gateway.shards
        bot.environment["LOOPBACK_PAUSES"] = "1"
        async with bot.running(wait=False):
            await _start_while_people_play(bot)
            times = [shard.identified_at[0] for shard in shards]
            gaps = [b - a for n in range(AT_ONCE) for a, b in pairwise(times[n::AT_ONCE])]
            fastest = _IDENTIFY_SECONDS * (math.ceil(len(shards) / AT_ONCE) - 1)
            report("thousands of servers", servers / 1000)
            report("from the first shard to the last, s", max(times) - min(times), most=fastest + 5)
            report(
                "least time between a bucket's identifies, s", min(gaps), least=_IDENTIFY_SECONDS
            )
            report("until every server had arrived, s", time.monotonic() - min(times) - 3)
            crowd, discord.latency = Crowd(People(discord)), 0.05
            await asyncio.gather(
                *(crowd.duel(n, asks_until=FILLING_SECONDS) for n in range(LIVE_DUELS))
            )
            report("live duels", crowd.admitted, least=LIVE_DUELS)
            report("duels with a lost move or answer", crowd.lost, most=0)
            report("memory, MB", bot.megabytes(), most=700)
