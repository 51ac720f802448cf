"""Rates players with openskill's Plackett-Luce model."""

from openskill.models import PlackettLuce

from bot.store.duels import RatingChange
from bot.store.records import Skill

_PROVISIONAL_DUELS = 10

# Much of a duel is luck, so one result says less than the model assumes by default.
_MODEL = PlackettLuce(beta=25 / 3)
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, 0)


def shown_rating(skill: Skill | None) -> int:
    """Return the rating that players see, which is 1000 for a newcomer.

    It is built on the mean alone, so that a win never lowers it.
    """
    return round(1000 + 25 * ((skill or NEWCOMER).mu - NEWCOMER.mu))


def is_provisional(rated_duels: int) -> bool:
    return rated_duels < _PROVISIONAL_DUELS


def rate(skills: list[Skill], winner: int | None) -> list[Skill]:
    """Return both sides' skills after a duel. `winner` is a side, or None for a draw."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    ranks = [float(winner not in (None, side)) for side in (0, 1)]
    rated = _MODEL.rate(teams, ranks=ranks)
    return [Skill(r.mu, r.sigma, old.duels + 1) for (r,), old in zip(rated, skills, strict=True)]


def change(old: Skill, new: Skill) -> RatingChange:
    return RatingChange(shown_rating(old), shown_rating(new), is_provisional(new.duels))
