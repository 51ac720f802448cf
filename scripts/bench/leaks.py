"""How often honest daily players are marked as too lucky, and how soon those with a leak are."""

from collections.abc import Sequence
from random import Random
from statistics import median

from bot.engine import Game, load_words
from bot.engine.computer import Level
from bot.features.daily import leaks
from bot.features.daily.leaks import Solve
from bot.store.luck import Luck
from scripts.bench.figures import Setup, report
from scripts.simulation import Strategy, careful, computer

GAMES, YEARS = 10_000, 10_000  # a year is 365 games, drawn from those that were played


def _after_crane(strategy: Strategy) -> Strategy:
    return lambda words, clues, random: strategy(words, clues, random) if clues else "crane"


def _games(strategy: Strategy, leak_at: int | None, seed: int) -> list[Solve | None]:
    """Only the first three guesses are played, since no later one is bet on."""
    words, random, solves = load_words("en"), Random(seed), []
    for _ in range(GAMES):
        game = Game.solo(words, random.choice)
        while not game.outcome and len(game.guesses) < 3:
            clues = [(row.word, row.colours) for row in game.rows]
            leaked = len(game.guesses) + 1 == leak_at
            game = game.guess(
                game.hidden if leaked else strategy(words, clues, random), random.choice
            )
        solves.append(leaks.quick_solve(game))
    return solves


def _day_of_marking(solves: Sequence[Solve | None], random: Random) -> float:
    luck = Luck()
    for day, solve in enumerate(random.choices(solves, k=365), 1):
        if (luck := leaks.after(luck, solve, 0)).marked_until:
            return day
    return float("inf")


async def measure(_: Setup) -> None:
    honest = {f"fits {share:.0%}": careful(share) for share in (0.25, 0.65, 1)}
    honest |= {"CRANE, then fits": _after_crane(careful(1)), "hard computer": computer(Level.HARD)}
    for seed, (name, strategy) in enumerate(honest.items()):
        solves, random = _games(strategy, None, seed), Random(seed)
        marked = sum(_day_of_marking(solves, random) <= 365 for _ in range(YEARS))
        report(f"honest, {name}: marked in a year, of 1,000", 1000 * marked / YEARS, most=0.99)
    for leak_at in (1, 2, 3):
        solves, random = _games(_after_crane(careful(1)), leak_at, leak_at), Random(leak_at)
        days = median(_day_of_marking(solves, random) for _ in range(1000))
        target = {"most": 7} if leak_at < 3 else {}
        report(f"leaked word at guess {leak_at}: median days until marked", days, **target)
