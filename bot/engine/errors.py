"""Defines an error for each kind of illegal move."""


class IllegalMove(ValueError):
    """The move is not allowed, and the game is unchanged."""


class GameOver(IllegalMove):
    def __init__(self) -> None:
        super().__init__("the game is over")


class BadCharacter(IllegalMove):
    def __init__(self, character: str) -> None:
        super().__init__(f"{character!r} is not in the alphabet")
        self.character = character


class WrongLength(IllegalMove):
    def __init__(self, length: int) -> None:
        super().__init__(f"a guess has five letters, not {length}")
        self.length = length


class UnknownWord(IllegalMove):
    def __init__(self, word: str) -> None:
        super().__init__(f"{word!r} is not in the dictionary")
        self.word = word
