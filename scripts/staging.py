"""What the tests and the screenshots share: chosen words, and a browser kept offline."""

from random import Random
from typing import Any

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Staged(Random):
    """Hides the words that it is told to, in order, and lets side `first` begin."""

    def __init__(self) -> None:
        super().__init__(1)
        self.words: list[str] = []
        self.first = 0

    def choice(self, options: Any) -> Any:
        if not self.words:
            return super().choice(options)
        word = self.words.pop(0)
        assert word in options, f"the rules do not allow {word} to be hidden now"
        return word

    def randrange(self, *_: Any, **__: Any) -> int:
        return self.first
