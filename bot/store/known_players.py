"""Finds the players whom a server's tables and posts can show, and the servers that show one."""

from bot.store.database import Db

# Each with a weight, so that those whom people see most come first.
_SHOWN = (
    "SELECT player_id, iif(day >= :recent, iif(guesses, 20 - guesses, 5), 0) AS weight"
    " FROM daily_listings WHERE chat_id = :guild",
    "SELECT player_id, 10 * min(wins, 20) FROM standings"
    " WHERE period = 'all' AND guild_id = :guild",
    "SELECT player_id, 5 FROM training_scores WHERE guild_id = :guild",
    "SELECT player_id, 0 FROM podiums WHERE chat_id = :guild",
    "SELECT player_id, 1 FROM entrants JOIN tournaments ON id = tournament_id"
    " WHERE guild_id = :guild",
    "SELECT player_id, 1 FROM coop_games JOIN seats USING (game_id)"
    " WHERE coop_games.guild_id = :guild",
)
_RECENT_DAYS = 7


def in_server(db: Db, guild_id: int, today: int) -> dict[int, str]:
    """Map each player's id to their name, the most prominent first."""
    rows = db.execute(
        f"SELECT id, name FROM ({' UNION ALL '.join(_SHOWN)}) JOIN players ON id = player_id"
        " GROUP BY id ORDER BY sum(weight) DESC, id",
        {"guild": guild_id, "recent": today - _RECENT_DAYS},
    )
    return dict(rows)


def servers_showing(db: Db, player_id: int) -> list[int]:
    """Return the servers that may have the player on a message that is still being edited."""
    rows = db.execute(
        "SELECT chat_id FROM daily_members WHERE player_id = :id"
        " UNION SELECT guild_id FROM entrants JOIN tournaments ON id = tournament_id"
        " WHERE player_id = :id UNION SELECT coop_games.guild_id FROM seats"
        " JOIN coop_games USING (game_id) WHERE player_id = :id AND result IS NULL",
        {"id": player_id},
    )
    return [guild_id for (guild_id,) in rows if guild_id]
