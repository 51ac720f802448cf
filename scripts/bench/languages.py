"""How hard each language's words are, and what nine languages cost a bot that uses one."""

import asyncio
import shutil
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean, median

from bot.engine import Game, Termination, load_words
from bot.engine.words import ORIGINAL_LANGUAGES, languages
from scripts.bench.figures import Setup, report
from scripts.loopback.people import People
from scripts.loopback.process import Bot
from scripts.loopback.server import Discord
from scripts.simulation import careful

GAMES, STARTS = 2000, 7
_ROOT = Path(__file__).parents[2]


def _solo(code: str, seed: int) -> Game:
    random, words = Random(seed), load_words(code)
    game = Game.solo(words, random.choice)
    while not game.outcome:
        clues = [(row.word, row.colours) for row in game.rows]
        game = game.guess(careful(1)(words, clues, random), random.choice)
    return game


def _with_two_languages(folder: Path) -> Path:
    """Copy the bot, without the words and the text of its other languages."""
    others = [code for code in languages() if code not in ORIGINAL_LANGUAGES]
    left_out = shutil.ignore_patterns(*others, *(f"{code}.ftl" for code in others))
    for package in ("bot", "cogs", "data"):
        shutil.copytree(_ROOT / package, folder / package, ignore=left_out)
    return folder


async def _start(bot: Bot, who: int) -> tuple[float, float]:
    """Return the seconds to the first board, and the megabytes a moment later."""
    began = time.monotonic()
    async with bot.running():
        await People(bot.discord).solo(who)
        seconds = time.monotonic() - began
        await asyncio.sleep(1)
        return seconds, bot.megabytes()


async def measure(setup: Setup) -> None:
    for code in sorted(languages(), key="en".__ne__):
        games = [_solo(code, seed) for seed in range(GAMES)]
        solved = [g for g in games if g.outcome and g.outcome.termination is Termination.SOLVED]
        report(f"{code}: mean guesses of any word that fits", fmean(len(g.guesses) for g in games))
        report(f"{code}: share solved", len(solved) / GAMES)
    async with Discord() as one, Discord() as other:
        two, nine = Bot(one, _with_two_languages(setup.folder / "two")), Bot(other, setup.folder)
        two.command = nine.command = (sys.executable, "-m", "bot")  # which looks in its own folder
        starts = [[await _start(bot, n + 1) for bot in (two, nine)] for n in range(STARTS + 1)][1:]
    for index, name in enumerate(("start-up, s", "idle memory, MB")):
        before, now = (median(pair[side][index] for pair in starts) for side in (0, 1))
        report(f"{name}, with two languages", before)
        report(f"{name}, with all, as a ratio to that", now / before, most=1.1)
