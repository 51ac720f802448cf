"""What a server's admins have set."""

from bot.store.database import Db
from bot.store.records import Server


def load_all(db: Db) -> dict[int, Server]:
    rows = db.execute("SELECT id, channels, language, private_solo, other_servers FROM servers")
    return {
        id_: Server(tuple(map(int, channels.split())), language, bool(private), bool(others))
        for id_, channels, language, private, others in rows
    }


def save(db: Db, guild_id: int, server: Server) -> None:
    channels = " ".join(map(str, server.channels))
    db.execute(
        "REPLACE INTO servers VALUES (?, ?, ?, ?, ?)",
        (guild_id, channels, server.language, server.private_solo, server.other_servers),
    )


def set_hidden(db: Db, guild_id: int, player_id: int, hidden: bool) -> None:
    db.execute(
        "REPLACE INTO hidden_players VALUES (?, ?)"
        if hidden
        else "DELETE FROM hidden_players WHERE guild_id = ? AND player_id = ?",
        (guild_id, player_id),
    )


def hidden_players(db: Db, guild_id: int) -> dict[int, str | None]:
    """Ids and names. Someone who has never played has no name here."""
    rows = db.execute(
        "SELECT player_id, name FROM hidden_players LEFT JOIN players ON id = player_id"
        " WHERE guild_id = ? ORDER BY name, player_id",
        (guild_id,),
    )
    return dict(rows)
