"""Stores races and arenas, with their entrants and what each of them scored."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.store import messages, players, traces
from bot.store.database import Db, placeholders
from bot.store.records import DAY_SECONDS, Player, Shown
from bot.store.sanctions import unlisted_in

_RULE = "tournament"
_OPEN = "phase IN ('lobby', 'playing', 'break')"


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    BREAK = "break"  # between rounds
    OVER = "over"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class TournamentRow(NamedTuple):
    id: int
    kind: str
    guild_id: int
    channel_id: int
    host_id: int | None  # None for the server's own event, or 0 if the host's data is deleted
    language: str
    length: int  # in rounds for a race, in minutes for an arena
    starts_at: float | None  # set if it starts by itself
    phase: str
    round: int
    seconds_left: float


class Entry(NamedTuple):
    """An entry is one entrant's part in one game."""

    game_id: int
    player_id: int
    tournament_id: int
    round: int
    moved_first: bool = False
    ending: str | None = None  # how it ended, in the mode's own terms; None while it is played
    guesses: int = 0
    points: int = 0
    seconds: float = 0.0


class Stored(NamedTuple):
    """Holds all that is stored about one tournament."""

    row: TournamentRow
    entrants: list[tuple[Player, bool]]  # in the order of joining, with whether each is ready
    entries: list[Entry]
    shown: Shown


def create(db: Db, row: TournamentRow) -> None:
    db.execute(f"INSERT INTO tournaments VALUES ({placeholders(row)})", row)


def save_phase(db: Db, id_: int, phase: str, round_: int, seconds_left: float) -> None:
    query = "UPDATE tournaments SET phase = ?, round = ?, seconds_left = ? WHERE id = ?"
    db.execute(query, (phase, round_, seconds_left, id_))


def save_time(db: Db, id_: int, round_: int, seconds_left: float) -> None:
    """Save the time left in a round, if that round is still being played."""
    query = "UPDATE tournaments SET seconds_left = ? WHERE (id, round, phase) = (?, ?, 'playing')"
    db.execute(query, (seconds_left, id_, round_))


def join(db: Db, id_: int, player: Player, ready: bool) -> None:
    players.upsert(db, player)
    db.execute("INSERT INTO entrants VALUES (?, ?, ?, NULL)", (id_, player.id, ready))


def leave(db: Db, id_: int, player_id: int) -> None:
    db.execute("DELETE FROM entrants WHERE tournament_id = ? AND player_id = ?", (id_, player_id))


def save_ready(db: Db, id_: int, player_id: int, ready: bool) -> None:
    query = "UPDATE entrants SET ready = ? WHERE tournament_id = ? AND player_id = ?"
    db.execute(query, (ready, id_, player_id))


def save_places(db: Db, id_: int, places: Mapping[int, int]) -> None:
    """Save the places of those who get the title if nobody who is shown stands above them."""
    query = "UPDATE entrants SET place = ? WHERE tournament_id = ? AND player_id = ?"
    db.executemany(query, [(place, id_, player_id) for player_id, place in places.items()])


def save_entry(db: Db, entry: Entry) -> None:
    db.execute(f"REPLACE INTO entries VALUES ({placeholders(entry)})", entry)


def save_arrival(db: Db, entry: Entry) -> None:
    """Save the seconds of an entry, unless its game has ended meanwhile."""
    query = "UPDATE entries SET seconds = ? WHERE game_id = ? AND ending IS NULL"
    db.execute(query, (entry.seconds, entry.game_id))


def load(db: Db, id_: int) -> Stored | None:
    row = db.execute("SELECT * FROM tournaments WHERE id = ?", (id_,)).fetchone()
    if row is None:
        return None
    of_it = "WHERE tournament_id = ?"
    entrants = db.execute(f"SELECT player_id, ready FROM entrants {of_it} ORDER BY rowid", (id_,))
    entries = db.execute(f"SELECT * FROM entries {of_it} ORDER BY game_id", (id_,))
    return Stored(
        TournamentRow._make(row),
        [(players.load(db, player_id), bool(ready)) for player_id, ready in entrants.fetchall()],
        list(map(Entry._make, entries)),
        messages.load(db, id_),
    )


def to_resume(db: Db) -> list[int]:
    """Return the ids of tournaments that are open, or whose message has yet to show their end."""
    rows = db.execute(
        f"SELECT id FROM tournaments WHERE {_OPEN} UNION SELECT tournaments.id FROM messages"
        " JOIN tournaments ON tournaments.id = subject_id WHERE settled_at IS NULL"
    )
    return [id_ for (id_,) in rows]


def tournament_and_round(db: Db, game_id: int) -> tuple[int, int] | None:
    """Return the tournament id and the round of a game, or None if it is in no tournament."""
    query = "SELECT tournament_id, round FROM entries WHERE game_id = ?"
    row: tuple[int, int] | None = db.execute(query, (game_id,)).fetchone()
    return row


def titles(db: Db, player_id: int) -> Counter[tuple[str, str]]:
    """Count the player's tournament wins by (kind, "won"), except in servers that hide them."""
    rows = db.execute(
        "SELECT tournaments.kind FROM entrants AS own JOIN tournaments ON id = tournament_id"
        f" WHERE player_id = ? AND player_id NOT IN {unlisted_in('guild_id')}"
        " AND place = (SELECT min(place) FROM entrants WHERE tournament_id = own.tournament_id"
        f" AND player_id NOT IN {unlisted_in('guild_id')})",
        (player_id,),
    )
    return Counter((kind, "won") for (kind,) in rows)


def save_traces(db: Db, player_id: int, now: float) -> None:
    """Leave a trace of each open tournament that the player has played in, to bar rejoining."""
    rows = db.execute(
        f"SELECT DISTINCT id FROM entries JOIN tournaments ON id = tournament_id WHERE {_OPEN}"
        " AND player_id = ?",
        (player_id,),
    )
    traces.add(db, player_id, _RULE, [(id_, now + DAY_SECONDS) for (id_,) in rows.fetchall()])


def played_before_erasing(db: Db, id_: int, player_id: int) -> bool:
    """Return whether the player played in this tournament and then deleted their data."""
    return any(fact == id_ for fact, _ in traces.facts(db, player_id, _RULE))
