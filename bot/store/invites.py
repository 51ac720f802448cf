"""Open challenges and places in the queue."""

from collections.abc import Mapping, Sequence

from bot.store import games, players, screens
from bot.store.database import Db
from bot.store.records import Invite, Screen, Table, Terms


def create(db: Db, invite: Invite) -> None:
    players.enrol(db, invite.host)
    between = (invite.host.id, invite.guild_id, invite.guest_id)
    db.execute(
        "INSERT INTO invites VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (invite.id, *between, invite.language, invite.terms, invite.created_at, invite.expires_at),
    )


def remove(db: Db, invite_id: int) -> None:
    db.execute("DELETE FROM invites WHERE id = ?", (invite_id,))


def turn_into_duel(
    db: Db, used: Sequence[Invite], table: Table, sides: Mapping[Screen, int | None], now: float
) -> None:
    for invite in used:
        remove(db, invite.id)
    games.create(db, table, now)
    for screen, side in sides.items():
        screens.hand_over(db, screen.id, table.id, side)


def load_all(db: Db) -> list[Invite]:
    rows = db.execute(
        "SELECT id, host_id, guild_id, guest_id, language, terms, created_at, expires_at"
        " FROM invites ORDER BY id"
    ).fetchall()
    return [
        Invite(
            id=id_,
            host=players.load(db, host_id),
            guild_id=guild_id,
            guest_id=guest_id,
            language=language,
            terms=Terms(terms),
            created_at=created_at,
            expires_at=expires_at,
            screens=screens.load(db, id_),
        )
        for id_, host_id, guild_id, guest_id, language, terms, created_at, expires_at in rows
    ]
