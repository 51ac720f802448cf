"""Whether the review's scores mean what they say, in seeded games."""

from random import Random
from statistics import correlation, fmean

from bot.engine import Game, load_words
from bot.engine.coach import advice, assess
from scripts.bench.figures import Setup, report
from scripts.simulation import careful

PLAYERS, GAMES_EACH, ADVISED_GAMES = 20, 60, 2000


def _play(sides: int, care: list[float | None], seed: int) -> Game:
    """A side whose care is None follows the advice."""
    random, words = Random(seed), load_words("en")
    game = (
        Game.solo(words, random.choice) if sides == 1 else Game.duel(words, random.choice, seed % 2)
    )
    while not game.outcome:
        clues, share = [(row.word, row.colours) for row in game.rows], care[game.to_move]
        word = advice(game) if share is None else careful(share)(words, clues, random)
        game = game.guess(word, random.choice)
    return game


async def measure(_: Setup) -> None:
    for name, sides in (("solo", 1), ("duel", 2)):
        skills, lucks = [], []
        for player in range(PLAYERS):
            seeds = range(player * GAMES_EACH, (player + 1) * GAMES_EACH)
            games = [_play(sides, [(player + 1) / PLAYERS, 0.5], seed) for seed in seeds]
            own = [
                assess(g, n) for g in games for n, guess in enumerate(g.guesses) if not guess.side
            ]
            skills.append(fmean(judged.skill for judged in own))
            lucks.append([judged.luck for judged in own])
        by_skill = sorted(range(PLAYERS), key=skills.__getitem__)
        rank_correlation = correlation(range(PLAYERS), by_skill)
        report(f"{name}: rank correlation of skill and strength", rank_correlation, least=0.9)
        report(f"{name}: skill of the weakest", skills[0])
        report(f"{name}: skill of the strongest", skills[-1])
        for first in range(0, PLAYERS, 5):
            luck = fmean(value for values in lucks[first : first + 5] for value in values)
            report(f"{name}: luck of players {first + 1} to {first + 5}", luck, least=48, most=52)

    seeds = range(ADVISED_GAMES)
    advised, fitting = (fmean(len(_play(1, [c], s).guesses) for s in seeds) for c in (None, 1.0))
    report("solo: guesses with any word that fits", fitting)
    report("solo: guesses by the advice", advised, most=fitting)
    outcomes = [_play(2, [None, 1], seed).outcome for seed in seeds]
    won = fmean(bool(outcome and outcome.winner == 0) for outcome in outcomes)
    report("duel: share that the advice wins against any word that fits", won, least=0.5)
