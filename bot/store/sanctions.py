"""Stores whom a server hides or bans, whom the operator bans, and whom a player blocks.

One outlasts the deletion of its player's data, and then names them only by a keyed hash.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.store import traces
from bot.store.database import Db

EVERYWHERE = 0  # the scope of the operator's bans
_IS_OF = "(player_id = :player OR who = :who)"


class Kind(StrEnum):
    HIDE = "hide"
    BAN = "ban"
    BLOCK = "block"


class Sanction(NamedTuple):
    scope_id: int  # a server, EVERYWHERE, or the player who blocks
    kind: Kind
    player_id: int | None  # None if they have deleted their data
    name: str | None = None
    by_id: int | None = None
    by_name: str | None = None
    until: float | None = None
    id: int = 0


def unlisted_in(chat: str) -> str:
    """Return SQL for the ids of the players who are left out of a chat's tables."""
    return (
        f"(SELECT DISTINCT sanctions.player_id FROM sanctions WHERE scope_id IN (0, {chat})"
        " AND kind != 'block' AND sanctions.player_id IS NOT NULL)"
    )


def impose(db: Db, sanction: Sanction) -> None:
    """Store a sanction, in place of any of the same kind on that player in that scope."""
    assert sanction.player_id is not None
    lift(db, sanction.scope_id, sanction.kind, sanction.player_id)
    db.execute(
        "INSERT INTO sanctions (scope_id, kind, player_id, name, by_id, by_name, until)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        sanction[:-1],
    )


def lift(db: Db, scope_id: int, kind: Kind, player_id: int) -> None:
    db.execute(
        f"DELETE FROM sanctions WHERE scope_id = :scope AND kind = :kind AND {_IS_OF}",
        {"scope": scope_id, "kind": kind, **_names(db, player_id)},
    )


def remove(db: Db, scope_id: int, id_: int) -> None:
    db.execute("DELETE FROM sanctions WHERE scope_id = ? AND id = ?", (scope_id, id_))


def remove_expired(db: Db, scope_id: int, now: float) -> None:
    db.execute("DELETE FROM sanctions WHERE scope_id = ? AND until <= ?", (scope_id, now))


def in_scope(db: Db, scope_id: int) -> list[Sanction]:
    """Return a scope's sanctions, newest first, with their players' current names."""
    rows = db.execute(
        "SELECT kind, player_id, coalesce(players.name, sanctions.name), by_id, by_name, until,"
        " sanctions.id FROM sanctions LEFT JOIN players ON players.id = player_id"
        " WHERE scope_id = ? ORDER BY sanctions.id DESC",
        (scope_id,),
    )
    return [Sanction(scope_id, Kind(kind), *rest) for kind, *rest in rows]


def barred(db: Db, scope_id: int | None = None) -> dict[int, dict[bytes, float | None]]:
    """Map one scope, or each, to the hashed ids that it bans or blocks, each with its end."""
    only = "" if scope_id is None else f"AND scope_id = {scope_id:d}"
    found: dict[int, dict[bytes, float | None]] = {}
    key = traces.key(db)
    for scope, player_id, who, until in db.execute(
        f"SELECT scope_id, player_id, who, until FROM sanctions WHERE kind != 'hide' {only}"
    ):
        found.setdefault(scope, {})[who or traces.hashed(key, player_id)] = until
    return found


def unlisted_ids(db: Db, guild_id: int) -> frozenset[int]:
    return frozenset(id_ for (id_,) in db.execute(f"SELECT * FROM {unlisted_in('?')}", (guild_id,)))


def is_unlisted(db: Db, guild_id: int, player_id: int) -> bool:
    """Return whether a server's tables leave a player out, even one who has deleted their data."""
    query = f"SELECT 1 FROM sanctions WHERE scope_id IN (0, :scope) AND {_IS_OF}"
    return bool(db.execute(query, {"scope": guild_id, **_names(db, player_id)}).fetchone())


def forget_player(db: Db, player_id: int) -> None:
    """Delete a player's own blocks, and their id and name from all other sanctions."""
    for statement in (
        "DELETE FROM sanctions WHERE scope_id = :player AND kind = 'block'",
        "UPDATE sanctions SET player_id = NULL, name = NULL, who = :who WHERE player_id = :player",
        "UPDATE sanctions SET by_id = NULL, by_name = NULL WHERE by_id = :player",
    ):
        db.execute(statement, _names(db, player_id))


def recognise(db: Db, player_id: int) -> None:
    """Name a player in their sanctions again, now that they are back after deleting their data."""
    query = "UPDATE sanctions SET player_id = :player, who = NULL WHERE who = :who"
    db.execute(query, _names(db, player_id))


def _names(db: Db, player_id: int) -> dict[str, object]:
    return {"player": player_id, "who": traces.hashed(traces.key(db), player_id)}
