"""Stores open challenges and places in the queue."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store import messages, players
from bot.store.database import Db, placeholders
from bot.store.records import Player, Shown


class InviteRow(NamedTuple):
    id: int
    host: Player
    guild_id: int | None
    guest_id: int | None
    language: str
    terms: str
    created_at: float
    expires_at: float
    channel_id: int | None
    parent_id: int | None
    best_of: int
    any_language: bool
    shown: Shown = Shown()


def create(db: Db, invite: InviteRow) -> None:
    id_, host, *terms, _ = invite
    players.upsert(db, host)
    db.execute(f"INSERT INTO invites VALUES (?, ?, {placeholders(terms)})", (id_, host.id, *terms))


def remove(db: Db, invite_id: int) -> None:
    db.execute("DELETE FROM invites WHERE id = ?", (invite_id,))


def turn_into_game(db: Db, invite_ids: Sequence[int], game_id: int) -> None:
    """Remove invites, and make their messages the boards of a game.

    A lone invite's message becomes a shared board. Of two, each becomes its host's.
    """
    for side, invite_id in enumerate(invite_ids):
        remove(db, invite_id)
        messages.hand_over(db, invite_id, game_id, side if len(invite_ids) > 1 else None)


def load_all(db: Db) -> list[InviteRow]:
    rows = db.execute(
        "SELECT id, host_id, guild_id, guest_id, language, terms, created_at, expires_at,"
        " channel_id, parent_id, best_of, any_language FROM invites ORDER BY id"
    ).fetchall()
    return [
        InviteRow._make((id_, players.load(db, host_id), *terms, messages.load(db, id_)))
        for id_, host_id, *terms in rows
    ]
