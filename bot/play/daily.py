"""The order of a day's hidden words."""

import hashlib
from datetime import date
from functools import lru_cache

from bot.engine import Words
from bot.engine.game import Pick

_DAY_ZERO = (date(2025, 12, 31) - date(1970, 1, 1)).days


def puzzle_number(day: int) -> int:
    return day - _DAY_ZERO


@lru_cache(maxsize=8)
def daily_pick(secret: bytes, words: Words, day: int) -> Pick:
    """Takes the first allowed word in an order that only the secret gives away."""

    def place(word: str) -> bytes:
        message = f"{day} {words.language} {word}".encode()
        return hashlib.blake2b(message, key=secret, digest_size=8).digest()

    order = {word: place(word) for word in words.answers}
    return lambda allowed: min(allowed, key=order.__getitem__)
