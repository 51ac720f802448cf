"""Exporting and deleting all that is stored about one player."""

from typing import Any

from bot.store import daily, listings, pairs, reminders, servers, tournaments
from bot.store.database import Db

_OWN_GAMES = "(SELECT game_id FROM seats WHERE player_id = :id)"
_IN_AN_OPEN_ROUND = (
    "(SELECT game_id FROM entries JOIN tournaments ON id = tournament_id WHERE player_id = :id"
    " AND kind = 'race' AND phase = 'playing' AND entries.round = tournaments.round)"
)

_EXPORT = {
    "player": "SELECT * FROM players WHERE id = :id",
    # The hidden words of a live game stay hidden, as does a puzzle that can yet be played.
    "games": "SELECT game_id, games.kind, games.language, level, day, guild_id, side, first, moves,"
    " iif(termination IS NULL OR (day IS NOT NULL AND moves = '')"
    f" OR game_id IN {_IN_AN_OPEN_ROUND}, NULL, trail) AS hidden_words, played_rows,"
    " termination, result, hard, games.zone, best_of, draw_offered_at,"
    " opponent_id, players.name AS opponent, rating_before, rating_after, started_at, moved_at"
    " FROM seats JOIN games ON games.id = game_id LEFT JOIN players ON players.id = opponent_id"
    " WHERE player_id = :id ORDER BY game_id",
    "leaderboards": "SELECT period, guild_id, wins, losses, rating FROM standings"
    " WHERE player_id = :id",
    "daily_listed_in": "SELECT chat_id FROM daily_members WHERE player_id = :id",
    "daily_results": "SELECT * FROM daily_listings WHERE player_id = :id ORDER BY day, chat_id",
    "podiums": "SELECT * FROM podiums WHERE player_id = :id",
    "reminder": "SELECT * FROM reminders WHERE player_id = :id",
    "coop_started": "SELECT game_id, guild_id, channel_id FROM coop_games WHERE starter_id = :id",
    "tournaments": "SELECT id, kind, guild_id, channel_id, host_id IS :id AS hosted, place"
    " FROM tournaments LEFT JOIN entrants ON id = tournament_id AND player_id = :id"
    " WHERE host_id = :id OR id IN (SELECT tournament_id FROM entrants WHERE player_id = :id)",
    "tournament_games": "SELECT * FROM entries WHERE player_id = :id",
    "lookouts": "SELECT * FROM lookouts WHERE player_id = :id",
    "hidden_on_leaderboards": "SELECT guild_id, name FROM hidden_players WHERE player_id = :id",
    "invites": "SELECT host_id, guest_id, guild_id, language, terms, created_at FROM invites"
    " WHERE :id IN (host_id, guest_id)",
    "board_messages": "SELECT subject_id AS game_id, guild_id, channel_id, message_id FROM messages"
    " WHERE viewer_id = :id OR id IN (SELECT id FROM seats JOIN messages ON subject_id = game_id"
    " AND coalesce(messages.side, seats.side) = seats.side AND viewer_id IS NULL"
    " WHERE player_id = :id)",
}

_ERASE = (
    f"DELETE FROM offers WHERE game_id IN {_OWN_GAMES}",
    "DELETE FROM messages WHERE id IN (SELECT id FROM seats JOIN messages ON subject_id = game_id"
    " AND messages.side = seats.side WHERE player_id = :id)",
    "DELETE FROM messages WHERE viewer_id = :id",
    "DELETE FROM senders WHERE player_id = :id",
    f"UPDATE seats SET opponent_id = NULL WHERE opponent_id = :id AND game_id IN {_OWN_GAMES}",
    f"DELETE FROM games WHERE id IN {_OWN_GAMES} AND NOT EXISTS"
    " (SELECT 1 FROM seats WHERE game_id = games.id AND player_id != :id)",
    "DELETE FROM seats WHERE player_id = :id",
    "DELETE FROM daily_members WHERE player_id = :id",
    "DELETE FROM daily_listings WHERE player_id = :id",
    "UPDATE coop_games SET starter_id = NULL WHERE starter_id = :id",
    "UPDATE tournaments SET host_id = NULL WHERE host_id = :id",
    "DELETE FROM entrants WHERE player_id = :id",
    "DELETE FROM entries WHERE player_id = :id",
    "DELETE FROM lookouts WHERE player_id = :id",
    "DELETE FROM podiums WHERE player_id = :id",
    "DELETE FROM standings WHERE player_id = :id",
    "DELETE FROM hidden_players WHERE player_id = :id",
    "DELETE FROM players WHERE id = :id",
)


def export(db: Db, player_id: int) -> dict[str, list[dict[str, Any]]]:
    found = {}
    for name, query in _EXPORT.items():
        rows = db.execute(query, {"id": player_id})
        columns = [column[0] for column in rows.description]
        found[name] = [dict(map(_exact, columns, row)) for row in rows]
    return found


def _exact(column: str, value: Any) -> tuple[str, Any]:
    # Ids are too large for JSON readers that hold numbers as floats.
    is_id = column.rsplit("_", 1)[-1] == "id" and value is not None
    return column, str(value) if is_id else value


def erase(db: Db, player_id: int, today: int, now: float) -> None:
    """The player must be in no unfinished duel and host no invite."""
    daily.leave_traces(db, player_id, today)
    pairs.leave_traces(db, player_id, today)
    servers.leave_traces(db, player_id)
    tournaments.leave_traces(db, player_id, now)
    daily.take_from_tallies(db, player_id)
    listings.plan_edits(db, listings.chats_of(db, player_id), now)
    reminders.remove(db, player_id)
    for statement in _ERASE:
        db.execute(statement, {"id": player_id})
