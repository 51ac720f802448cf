"""Deletes all that is stored about one player."""

import json

from bot.store import daily, jobs, listings, pairs, reminders, sanctions, tournaments
from bot.store.database import Db

JOB = "erasure"
SLICE = 100  # games in one transaction, so that no move waits long behind it

_THEIRS = "(SELECT value FROM json_each(:games))"
_OF_GAMES = (
    f"DELETE FROM offers WHERE game_id IN {_THEIRS}",
    "DELETE FROM messages WHERE id IN (SELECT id FROM seats JOIN messages ON subject_id = game_id"
    f" AND messages.side = seats.side WHERE player_id = :id AND game_id IN {_THEIRS})",
    f"UPDATE seats SET opponent_id = NULL WHERE opponent_id = :id AND game_id IN {_THEIRS}",
    "DELETE FROM daily_listings WHERE player_id = :id"
    f" AND day IN (SELECT day FROM games WHERE id IN {_THEIRS})",
    # A co-op game that goes on belongs to its channel.
    f"DELETE FROM games WHERE id IN {_THEIRS} AND (kind != 'coop' OR termination IS NOT NULL)"
    " AND NOT EXISTS"
    " (SELECT 1 FROM seats WHERE game_id = games.id AND player_id != :id)",
    f"DELETE FROM seats WHERE player_id = :id AND game_id IN {_THEIRS}",
    f"DELETE FROM entries WHERE player_id = :id AND game_id IN {_THEIRS}",
)
_THE_REST = (
    "DELETE FROM messages WHERE viewer_id = :id",
    "DELETE FROM senders WHERE player_id = :id",
    "DELETE FROM daily_members WHERE player_id = :id",
    "DELETE FROM former_members WHERE player_id = :id",
    "DELETE FROM daily_listings WHERE player_id = :id",
    "UPDATE coop_games SET starter_id = NULL WHERE starter_id = :id",
    "UPDATE tournaments SET host_id = 0 WHERE host_id = :id",
    "DELETE FROM entrants WHERE player_id = :id",
    "DELETE FROM entries WHERE player_id = :id",
    "DELETE FROM lookouts WHERE player_id = :id",
    "DELETE FROM podiums WHERE player_id = :id",
    "DELETE FROM standings WHERE player_id = :id",
    "DELETE FROM luck WHERE player_id = :id",
    "DELETE FROM daily_milestones WHERE player_id = :id",
    "DELETE FROM puzzles WHERE player_id = :id",
    "DELETE FROM rushes WHERE player_id = :id",
    "DELETE FROM training_scores WHERE player_id = :id",
    "DELETE FROM players WHERE id = :id",
)


def needs_slices(db: Db, player_id: int) -> bool:
    """Return whether the player has too many games for one transaction."""
    return bool(_oldest_slice(db, player_id))


def erase_slice(db: Db, player_id: int, today: int) -> list[int]:
    """Delete the player from a slice of their oldest games, and return those games' ids.

    The newest games are left to `erase`.
    """
    game_ids = _oldest_slice(db, player_id)
    _erase_games(db, player_id, game_ids, today)
    return game_ids


def erase(db: Db, player_id: int, today: int, now: float) -> None:
    """Delete all that is left of a player, who must be in no unfinished duel and host no invite."""
    sanctions.forget_player(db, player_id)
    jobs.cancel(db, listings.MEMBERS_JOB, player_id)
    tournaments.save_traces(db, player_id, now)
    reminders.remove(db, player_id)
    rows = db.execute("SELECT game_id FROM seats WHERE player_id = ?", (player_id,))
    _erase_games(db, player_id, [game_id for (game_id,) in rows], today)
    for statement in _THE_REST:
        db.execute(statement, {"id": player_id})
    jobs.cancel(db, JOB, player_id)


def _oldest_slice(db: Db, player_id: int) -> list[int]:
    rows = db.execute(
        "SELECT game_id FROM seats WHERE player_id = ? AND result IS NOT NULL"
        " ORDER BY game_id LIMIT ?",
        (player_id, 2 * SLICE),
    ).fetchall()
    return [game_id for (game_id,) in rows[:SLICE]] if len(rows) == 2 * SLICE else []


def _erase_games(db: Db, player_id: int, game_ids: list[int], today: int) -> None:
    if game_ids:
        daily.save_traces(db, player_id, today, game_ids)
        pairs.save_traces(db, player_id, today, game_ids)
        daily.take_from_tallies(db, player_id, game_ids)
        for statement in _OF_GAMES:
            db.execute(statement, {"id": player_id, "games": json.dumps(game_ids)})
