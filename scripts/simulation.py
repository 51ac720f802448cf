"""Seeded duels between simulated players, for the benchmark and the tests."""

from collections.abc import Callable, Sequence
from random import Random

from bot.engine import Game, Words
from bot.engine.computer import Level, choose
from bot.engine.deduction import Clue, fitting

Strategy = Callable[[Words, Sequence[Clue], Random], str]


def computer(level: Level) -> Strategy:
    return lambda words, clues, random: choose(words, clues, level, random)


def careful(share: float) -> Strategy:
    """Guesses a random word that fits this share of the time, and otherwise any answer."""
    return lambda words, clues, random: random.choice(
        fitting(words, clues) if random.random() < share else words.answers
    )


def duel(words: Words, players: Sequence[Strategy], first: int, random: Random) -> Game:
    game = Game.duel(words, random.choice, first)
    while not game.outcome:
        clues = [(row.word, row.colours) for row in game.rows]
        game = game.guess(players[game.to_move](words, clues, random), random.choice)
    return game


def series(words: Words, one: Strategy, other: Strategy, duels: int) -> list[Game]:
    """With alternating starts."""
    return [duel(words, (one, other), seed % 2, Random(seed)) for seed in range(duels)]


def share_won(games: Sequence[Game]) -> float:
    return sum(bool(game.outcome and game.outcome.winner == 0) for game in games) / len(games)
