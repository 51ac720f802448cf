"""Implements the rules of Transwordle.

The engine is pure and immutable, and is the project's only public Python API.
"""

from bot.engine.errors import BadCharacter, GameOver, IllegalMove, UnknownWord, WrongLength
from bot.engine.game import Game, Outcome, Termination
from bot.engine.scoring import Colour, Row, Spark, score
from bot.engine.words import Words, load_words

__all__ = [
    "BadCharacter",
    "Colour",
    "Game",
    "GameOver",
    "IllegalMove",
    "Outcome",
    "Row",
    "Spark",
    "Termination",
    "UnknownWord",
    "Words",
    "WrongLength",
    "load_words",
    "score",
]
