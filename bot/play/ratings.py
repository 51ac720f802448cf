"""What a finished game means for its players' records and ratings."""

from collections import Counter

from openskill.models import PlackettLuce

from bot.engine import Game, Termination
from bot.play.context import Context
from bot.play.scheduler import DAY_SECONDS
from bot.store import games
from bot.store.games import Settlement
from bot.store.records import Kind, Player, RatingChange, RecentDuels, Result, Skill, Table

_PROVISIONAL_DUELS = 10
PAIR_LIMIT_A_DAY = 3
PAIR_LIMIT_A_WEEK = 10

# Much of a duel is luck, so one result says less than the model assumes by default.
_MODEL = PlackettLuce(beta=25 / 3)
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma, 0)


def shown_rating(skill: Skill | None) -> int:
    """1000 for a newcomer. Built on the mean alone, so that a win never lowers it."""
    return round(1000 + 25 * ((skill or NEWCOMER).mu - NEWCOMER.mu))


def is_provisional(rated_duels: int) -> bool:
    return rated_duels < _PROVISIONAL_DUELS


def rate(skills: list[Skill], winner: int | None) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    ranks = [float(winner not in (None, side)) for side in (0, 1)]
    rated = _MODEL.rate(teams, ranks=ranks)
    return [Skill(r.mu, r.sigma, old.duels + 1) for (r,), old in zip(rated, skills, strict=True)]


def settle(table: Table, game: Game) -> list[Settlement]:
    results = [_result(table.kind, game, side) for side in range(game.sides)]
    if table.kind is not Kind.RANKED or set(results) == {Result.VOID}:
        return [Settlement(result) for result in results]
    before = [player.skill or NEWCOMER for player in table.players]
    after = rate(before, game.outcome.winner if game.outcome else None)
    return [
        Settlement(result) if result is Result.VOID else Settlement(result, new, _change(old, new))
        for result, old, new in zip(results, before, after, strict=True)
    ]


def _change(old: Skill, new: Skill) -> RatingChange:
    return RatingChange(shown_rating(old), shown_rating(new), is_provisional(new.duels))


def _result(kind: Kind, game: Game, side: int) -> Result:
    assert game.outcome
    termination, winner = game.outcome
    if termination is Termination.ABORTED:
        return Result.VOID
    if termination is Termination.OUT_OF_WORDS:
        return Result.DRAW
    if side != winner:
        return Result.VOID if kind is Kind.SOLO and not game.guesses else Result.LOSS
    walkover = termination is not Termination.SOLVED and all(g.side == side for g in game.guesses)
    return Result.VOID if kind is Kind.RANKED and walkover else Result.WIN


async def recent_duels(context: Context, player_id: int) -> RecentDuels:
    today = context.scheduler.today()
    monday = today - (today + 3) % 7  # day 0 was a Thursday
    starts = await context.db.read(games.ranked_starts, player_id, monday * DAY_SECONDS)
    return RecentDuels(
        today=Counter(opponent for opponent, start in starts if start >= today * DAY_SECONDS),
        this_week=Counter(opponent for opponent, _ in starts),
    )


def at_limit(recent: RecentDuels, opponent: Player) -> bool:
    # A newcomer may be a deleted opponent who has come back, and deleting must not lift the limit.
    known = not is_provisional((opponent.skill or NEWCOMER).duels)
    same = [opponent.id] if known else [opponent.id, None]
    today, this_week = (sum(duels[who] for who in same) for duels in recent)
    return today >= PAIR_LIMIT_A_DAY or this_week >= PAIR_LIMIT_A_WEEK


async def played_out(context: Context, one: Player, other: Player) -> bool:
    """Whether no more duels between the two count, today or this week."""
    ones, others = [await recent_duels(context, player.id) for player in (one, other)]
    return at_limit(ones, other) or at_limit(others, one)
