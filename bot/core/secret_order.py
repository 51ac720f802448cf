"""Gives many players the same hidden words, in an order that nobody can predict."""

import hashlib
from functools import lru_cache

from bot.engine import Words
from bot.engine.game import Pick


@lru_cache(maxsize=32)
def secret_pick(secret: bytes, words: Words, puzzle: int) -> Pick:
    """Return a way of picking that takes the first allowed word in a puzzle's secret order."""

    def position(word: str) -> bytes:
        message = f"{puzzle} {words.language} {word}".encode()
        return hashlib.blake2b(message, key=secret, digest_size=8).digest()

    order = {word: position(word) for word in words.answers}
    return lambda allowed: min(allowed, key=order.__getitem__)
