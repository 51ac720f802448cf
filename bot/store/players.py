"""Stores players, with their settings and their skill."""

from collections.abc import Sequence
from typing import Any

from bot.store import sanctions
from bot.store.database import Db, placeholders
from bot.store.records import Player, Preferences, Skill

_SETTINGS = Preferences._fields
COLUMNS = ", ".join(
    f"players.{c}" for c in ("id", "name", "mu", "sigma", "rated_duels", *_SETTINGS)
)


def from_row(row: Sequence[Any]) -> Player:
    """Build a player from a row that was selected with `COLUMNS`."""
    id_, name, mu, sigma, duels, *settings = row
    preferences = Preferences._make(bool(v) if isinstance(v, int) else v for v in settings)
    return Player(id_, name, preferences, Skill(mu, sigma, duels) if duels else None)


def load(db: Db, player_id: int) -> Player:
    """Return the stored player, or one with the defaults if there is none."""
    row = db.execute(f"SELECT {COLUMNS} FROM players WHERE id = ?", (player_id,)).fetchone()
    return from_row(row) if row else Player(player_id)


def upsert(db: Db, player: Player) -> None:
    """Store the player if they are new, or else update their name.

    A player who returns after deleting their data gets back the sanctions that they had.
    """
    written = db.execute(
        "INSERT INTO players (id, name) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        (player.id, player.name),
    )
    if written.rowcount:
        sanctions.recognise(db, player.id)


def rename(db: Db, player_id: int, name: str) -> None:
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player_id))


def save_preferences(db: Db, player: Player, preferences: Preferences) -> None:
    upsert(db, player)
    settings = f"({', '.join(_SETTINGS)}) = ({placeholders(_SETTINGS)})"
    db.execute(f"UPDATE players SET {settings} WHERE id = ?", (*preferences, player.id))


def save_skill(db: Db, player_id: int, skill: Skill) -> None:
    db.execute(
        "UPDATE players SET mu = ?, sigma = ?, rated_duels = ? WHERE id = ?", (*skill, player_id)
    )


def dm_channel(db: Db, player_id: int) -> int | None:
    row = db.execute("SELECT dm_channel_id FROM players WHERE id = ?", (player_id,)).fetchone()
    return row[0] if row else None


def save_dm_channel(db: Db, player_id: int, channel_id: int | None) -> None:
    db.execute("UPDATE players SET dm_channel_id = ? WHERE id = ?", (channel_id, player_id))
