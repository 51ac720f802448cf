"""The computer's strength and speed, the review's speed, and how well ratings sort players."""

import gc
import os
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import correlation
from typing import cast

from bot.core.secret_order import secret_pick
from bot.core.turn_taking import Seated
from bot.engine import Game, load_words
from bot.engine.coach import assess
from bot.engine.computer import Level, choose
from bot.engine.deduction import Clue
from bot.engine.words import ORIGINAL_LANGUAGES, Words
from bot.features.duels.duel import Duel
from bot.features.duels.friendly import FriendlyMode
from bot.features.duels.ratings import NEWCOMER, rate
from bot.store.records import Player, Seat
from bot.ui.text.strings import strings
from bot.ui.views.duels.board import DuelBoard
from bot.ui.views.grid import Look
from bot.ui.views.review_cards import judged_on, review_card
from scripts.bench.figures import Setup, p99, report
from scripts.loopback.people import MISSES
from scripts.loopback.process import resident_megabytes
from scripts.simulation import careful, computer, duel, series, share_won
from scripts.staging import idle_modes

DUELS = 2000


async def strength(_: Setup) -> None:
    easy, medium, hard = map(computer, Level)
    for code in ORIGINAL_LANGUAGES:
        words = load_words(code)
        for name, one, other, target in (
            ("medium beats easy", medium, easy, 0.6),
            ("hard beats medium", hard, medium, 0.6),
            ("hard beats any word that fits", hard, careful(1), 0.55),
        ):
            report(f"{code}: {name}", share_won(series(words, one, other, DUELS)), least=target)
        waits = [
            any(earlier.word == guess.word for earlier in game.guesses[:row])
            for game in series(words, hard, careful(1), DUELS)
            for row, guess in enumerate(game.guesses)
            if guess.side == 0
        ]
        report(f"{code}: share of hard's moves that repeat a word", sum(waits) / len(waits))
        lengths = [len(game.guesses) for game in series(words, hard, hard, DUELS)]
        report(
            f"{code}: hard against hard within 30 rows",
            sum(n <= 30 for n in lengths) / DUELS,
            least=0.99,
        )
        report(f"{code}: longest of them, rows", max(lengths))


def _timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


async def thinking(_: Setup) -> None:
    """All of this runs on the event loop, so the longest is how long the loop is held."""
    moves: list[float] = []
    pages: list[float] = []
    holds: list[float] = []
    t, all_words = strings("en"), [load_words(code) for code in ORIGINAL_LANGUAGES]
    t("button-guess")
    gc.freeze()  # as the bot does
    before = resident_megabytes(os.getpid())

    def timed_hard(words: Words, clues: Sequence[Clue], random: Random) -> str:
        began = time.perf_counter()
        word = choose(words, clues, Level.HARD, random)
        moves.append(time.perf_counter() - began)
        return word

    games = [game for words in all_words for game in series(words, timed_hard, timed_hard, 100)]
    longest = Game.duel(all_words[0], Random(1).choice)
    while not longest.outcome:
        longest = longest.guess(MISSES[longest.turn], Random(longest.turn).choice)
    longest_games = [longest.before(100).resign(0), longest]
    for game in (*games, *longest_games):
        turns = Seated([Seat(0, Player(1, "one")), Seat(1, Player(2, "two"))])
        match = Duel(
            id=1, mode=cast(FriendlyMode, idle_modes()["friendly"]), game=game, turns=turns
        )
        board = DuelBoard(match, t, Look(match.language, False, True, None), None, 0)
        count = len(game.guesses)
        for page in [*range(0, count, 1 + count // 100), count]:
            assess.cache_clear()  # as if this page were the first to be opened
            slices = [_timed(assess, game, index, False) for index in judged_on(game, page)]
            slices.append(_timed(review_card, board, page))
            pages.append(sum(slices))
            holds += slices
    holds += [_timed(secret_pick, b"secret", words, day) for day, words in enumerate(all_words * 4)]
    report("a hard move p99, ms", 1000 * p99(moves), most=50)
    report("a review page p99, ms", 1000 * p99(pages), most=50)
    report("longest hold of the loop, ms", 1000 * max(*moves, *holds), most=10)
    report("memory added, MB", resident_megabytes(os.getpid()) - before, most=30)


async def ratings(_: Setup) -> None:
    """200 players, each of whom guesses a word that fits some known share of the time."""
    random, words, count = Random(1), load_words("en"), 200
    strengths = [0.05 + 0.95 * n / (count - 1) for n in range(count)]
    skills, firsts = [NEWCOMER] * count, []
    for _round in range(50):
        order = random.sample(range(count), count)
        for one, other in zip(order[::2], order[1::2], strict=True):
            game = duel(
                words,
                (careful(strengths[one]), careful(strengths[other])),
                random.randrange(2),
                random,
            )
            assert game.outcome
            firsts.append(game.outcome.winner == game.first)
            skills[one], skills[other] = rate([skills[one], skills[other]], game.outcome.winner)
    by_rating = sorted(range(count), key=lambda player: skills[player].mu)
    report("rank correlation of rating and strength", correlation(range(count), by_rating))
    report("share won by the first mover", sum(firsts) / len(firsts))
