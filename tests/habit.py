"""Playing the daily puzzle, and setting up what surrounds it."""

import re
from datetime import date

import discord

from bot.core.secret_order import secret_pick
from bot.engine import load_words
from tests.world import MISSES, control, text

DAY = 86_400
PUZZLE_ZERO = (date(2025, 12, 31) - date(1970, 1, 1)).days


def order(w, day, language="en", count=4):
    ((secret,),) = w.sql("SELECT value FROM meta WHERE key = 'daily_secret'")
    words = load_words(language)
    pick, left, found = secret_pick(bytes.fromhex(secret), words, day), list(words.answers), []
    for _ in range(count):
        found.append(pick(left))
        left.remove(found[-1])
    return found


def number(board):
    return int(re.search(r"Daily #(\d+)", text(board))[1])


async def solve(w, person, guesses=1):
    """With 0 guesses, it is given up after one."""
    board = await w.show(person, "transwordle daily")
    words = order(w, PUZZLE_ZERO + number(board), count=max(guesses, 1))
    for word in [*MISSES[: guesses - 1], words[-1]] if guesses else MISSES[:1]:
        await w.guess(person, board, word)
    if not guesses:
        await w.leave(person)
    return board


async def daily_settings(w, person):
    settings = await w.show(person, "transwordle settings")
    return (await w.click(person, settings, "Daily puzzle settings")).response


async def type_zone(w, person, panel, zone):
    return await person.submit_modal(await w.click(person, panel, "Change"), {"zone": zone})


async def set_zone(w, person, zone):
    return await type_zone(w, person, await daily_settings(w, person), zone)


async def choose(person, panel, fragment, value):
    return await person.select(panel, [value], custom_id=control(panel, fragment))


async def remind(w, person, hour):
    await choose(person, await daily_settings(w, person), "set-reminder", str(hour))


def sent_at(message):
    return f"{discord.utils.snowflake_time(message.id):%Y-%m-%dT%H:%M}"


async def morning_panel(w, admin):
    panel = await w.show(admin, "transwordle-admin")
    return (await w.click(admin, panel, "Morning post and time zone")).response


async def set_up_morning(w, admin, channel, zone="UTC", hour=8):
    panel = await morning_panel(w, admin)
    await choose(admin, panel, "morning-channel", channel)
    await choose(admin, panel, "morning-hour", str(hour))
    await type_zone(w, admin, panel, zone)
    await w.click(admin, panel, "Turn on")
    return panel


async def weekly_panel(w, admin):
    return (await w.click(admin, await w.show(admin, "transwordle-admin"), "Weekly event")).response


async def set_up_weekly(w, admin, channel, **settings):
    panel = await weekly_panel(w, admin)
    for setting, value in {"channel_id": channel, **settings}.items():
        await choose(admin, panel, f"weekly-set:{setting}:menu", value)
    await w.click(admin, panel, "Turn on")
    return panel


def posts(w, channel=None):
    return [m for m in w.messages(channel) if "is out" in text(m)]
