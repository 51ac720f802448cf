"""Looks back at the guesses of a finished game."""

from typing import NamedTuple

from bot.engine.deduction import fitting
from bot.engine.game import Game
from bot.engine.scoring import Colour, score


class Objection(NamedTuple):
    """An objection is a tile that a guess contradicted."""

    row: int
    place: int
    colour: Colour


def fitted(game: Game, index: int) -> list[str]:
    """Return the answers that fitted the board when guess `index` was played."""
    return fitting_now(game.before(index))


def fitting_now(game: Game) -> list[str]:
    """Return the answers that fit the board as it stands."""
    typed = dict.fromkeys(guess.word for guess in game.guesses)
    return fitting(game.words, [(word, score(word, game.hidden)) for word in typed])


def objection(game: Game, index: int) -> Objection | None:
    """Return a tile that ruled out guess `index`, from the newest row that has one."""
    word, hidden = game.guesses[index].word, game.trail[index]
    for row in reversed(range(index)):
        earlier = game.guesses[row].word
        shown, implied = score(earlier, hidden), score(earlier, word)
        if shown != implied:
            places = [place for place, colour in enumerate(shown) if colour != implied[place]]
            # With a doubled letter, a green out of place also shifts a yellow; blame the green.
            place = max(places, key=lambda p: Colour.GREEN in (shown[p], implied[p]))
            return Objection(row, place, shown[place])
    return None


def fits(game: Game, index: int) -> bool:
    """Return whether guess `index` fitted the board when it was played."""
    # Most guesses fail on a letter of the row above, which is far quicker to check.
    differing = set(game.guesses[index].word) ^ set(game.trail[index])
    if index and not differing.isdisjoint(game.guesses[index - 1].word):
        return False
    return objection(game, index) is None


def mistimed(game: Game) -> dict[int, int]:
    """Find the guesses that would have won at another time.

    The result maps each one's index to the index of the guess at which its word was hidden.
    """
    moments = {word: index for index, word in enumerate(game.trail)}
    return {n: moments[g.word] for n, g in enumerate(game.guesses) if moments.get(g.word, n) != n}


def first_colours(game: Game) -> list[tuple[Colour, ...]]:
    """Return the colours that each row had when it first appeared."""
    last = len(game.trail) - 1
    return [score(g.word, game.trail[min(n + 1, last)]) for n, g in enumerate(game.guesses)]
