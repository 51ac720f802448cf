"""Stores to whom the bot has given a server's champion role."""

from typing import NamedTuple

from bot.store.database import Db


class Holder(NamedTuple):
    guild_id: int
    player_id: int
    role_id: int


def in_server(db: Db, guild_id: int) -> set[Holder]:
    rows = db.execute("SELECT * FROM champions WHERE guild_id = ?", (guild_id,))
    return set(map(Holder._make, rows))


def servers_of(db: Db, player_id: int) -> list[int]:
    rows = db.execute("SELECT guild_id FROM champions WHERE player_id = ?", (player_id,))
    return [guild_id for (guild_id,) in rows]


def add(db: Db, holder: Holder) -> None:
    db.execute("INSERT OR IGNORE INTO champions VALUES (?, ?, ?)", holder)


def remove(db: Db, holder: Holder) -> None:
    db.execute("DELETE FROM champions WHERE (guild_id, player_id, role_id) = (?, ?, ?)", holder)
