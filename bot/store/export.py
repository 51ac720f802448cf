"""Exports all that is stored about one player as a JSON file."""

import gzip
import io
import json
import os
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bot.store import backups, files
from bot.store.database import Db
from bot.store.files import UnusableDatabase

_LARGEST_PLAIN_BYTES = 8 << 20  # a larger export is compressed, since it is held in memory
_CHUNK_ROWS = 20
_IN_AN_OPEN_ROUND = (
    "(SELECT game_id FROM entries JOIN tournaments ON id = tournament_id WHERE player_id = :id"
    " AND kind = 'race' AND phase = 'playing' AND entries.round = tournaments.round)"
)
# An opponent in another server is shown by name alone, so the export must not reveal their id.
_MET_OPPONENT_ID = (
    "(SELECT player_id FROM seats AS theirs WHERE theirs.player_id = seats.opponent_id"
    " AND theirs.game_id = seats.game_id AND theirs.guild_id = seats.guild_id)"
)

_QUERIES = {
    "player": "SELECT * FROM players WHERE id = :id",
    # Leave out the hidden words of a live game, and of a puzzle that can still be played.
    "games": "SELECT game_id, games.kind, games.language, level, day, guild_id, side, first, moves,"
    " iif(termination IS NULL OR (day IS NOT NULL AND moves = '')"
    f" OR game_id IN {_IN_AN_OPEN_ROUND}, NULL, trail) AS hidden_words, played_rows,"
    " termination, result, skill, hard, games.zone, best_of, draw_offered_at,"
    f" {_MET_OPPONENT_ID} AS opponent_id, players.name AS opponent,"
    " rating_before, rating_after, started_at, moved_at"
    " FROM seats JOIN games ON games.id = game_id LEFT JOIN players ON players.id = opponent_id"
    " WHERE player_id = :id ORDER BY game_id",
    "leaderboards": "SELECT period, guild_id, wins, losses, rating FROM standings"
    " WHERE player_id = :id",
    "daily_listed_in": "SELECT chat_id FROM daily_members WHERE player_id = :id",
    "daily_has_left": "SELECT chat_id FROM former_members WHERE player_id = :id",
    "daily_results": "SELECT * FROM daily_listings WHERE player_id = :id ORDER BY day, chat_id",
    "podiums": "SELECT * FROM podiums WHERE player_id = :id",
    "reminder": "SELECT * FROM reminders WHERE player_id = :id",
    "coop_started": "SELECT game_id, guild_id, channel_id FROM coop_games WHERE starter_id = :id",
    "tournaments": "SELECT id, kind, guild_id, channel_id, host_id IS :id AS hosted, place"
    " FROM tournaments LEFT JOIN entrants ON id = tournament_id AND player_id = :id"
    " WHERE host_id = :id OR id IN (SELECT tournament_id FROM entrants WHERE player_id = :id)",
    "tournament_games": "SELECT * FROM entries WHERE player_id = :id",
    "lookouts": "SELECT * FROM lookouts WHERE player_id = :id",
    "hidden_on_leaderboards": "SELECT scope_id AS guild_id, name FROM sanctions"
    " WHERE player_id = :id AND kind = 'hide'",
    "banned_in": "SELECT scope_id AS guild_id, name, until FROM sanctions"
    " WHERE player_id = :id AND kind = 'ban'",
    "blocks": "SELECT player_id AS blocked_id FROM sanctions"
    " WHERE scope_id = :id AND kind = 'block'",
    "sanctions_given": "SELECT scope_id AS guild_id, kind, until FROM sanctions WHERE by_id = :id",
    "daily_milestones": "SELECT day, streak FROM daily_milestones WHERE player_id = :id",
    "champion_roles": "SELECT guild_id, role_id FROM champions WHERE player_id = :id",
    "puzzles": "SELECT language, kind, rows, iif(ending IS NULL, NULL, hidden) AS hidden_words,"
    " difficulty, game_id, wrong_word, hints, rating_change, ending FROM puzzles"
    " WHERE player_id = :id ORDER BY id",
    "rushes": "SELECT guild_id, language, guesses, iif(seconds_left IS NULL, trail, NULL)"
    " AS hidden_words, shared FROM rushes WHERE player_id = :id ORDER BY id",
    "puzzle_and_rush_scores": "SELECT discipline, guild_id, score FROM training_scores"
    " WHERE player_id = :id",
    "daily_luck": "SELECT * FROM luck WHERE player_id = :id",
    "invites": "SELECT host_id, guest_id, guild_id, language, terms, created_at FROM invites"
    " WHERE :id IN (host_id, guest_id)",
    "rematch_offers": "SELECT game_id, terms, until, offers.guild_id, channel_id FROM offers"
    " CROSS JOIN seats USING (game_id, side) WHERE player_id = :id",
    "recent_interactions": "SELECT subject_id AS game_id, guild_id, channel_id, language,"
    " message_id, expires_at FROM senders WHERE player_id = :id",
    "board_messages": "SELECT subject_id AS game_id, guild_id, channel_id, message_id FROM messages"
    " WHERE viewer_id = :id OR id IN (SELECT id FROM seats JOIN messages ON subject_id = game_id"
    " AND coalesce(messages.side, seats.side) = seats.side AND viewer_id IS NULL"
    " WHERE player_id = :id)",
}


class Export(NamedTuple):
    content: bytes
    compressed: bool


def as_file(db: Db, player_id: int, largest_bytes: int) -> Export:
    """Return the player's export, gzipped if it is larger than `largest_bytes` or 8 MiB.

    A large export is compressed as it is read, so its plain text is never all in memory.
    """
    chunks, plain = _json(db, player_id), bytearray()
    for chunk in chunks:
        plain += chunk
        if len(plain) > min(largest_bytes, _LARGEST_PLAIN_BYTES):
            packed = io.BytesIO()
            with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
                file.writelines(chain([plain], chunks))
            return Export(packed.getvalue(), compressed=True)
    return Export(bytes(plain), compressed=False)


def to_disk(path: Path, player_id: int, target: Path) -> None:
    """Write the player's export to `target`, for an operator.

    It has no size limit, and is safe while the bot is writing.
    """
    files.require_current_format(path, backups.check_copying(path, target))
    with (
        backups.scratch(target, f"{os.getpid()}.partial") as copy,
        closing(files.read_only(path)) as db,
    ):
        db.execute("BEGIN")
        if not any(db.execute(query, {"id": player_id}).fetchone() for query in _QUERIES.values()):
            raise UnusableDatabase(f"Nothing is stored under the Discord id {player_id}.")
        with copy.open("wb") as file:
            file.writelines(_json(db, player_id))
        copy.replace(target)


def _json(db: Db, player_id: int) -> Iterator[bytes]:
    """Yield the player's data as chunks of JSON, with one row on each line."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for number, (name, query) in enumerate(_QUERIES.items()):
        yield f'{"," if number else "{"}\n "{name}": ['.encode()
        rows, comma = db.execute(query, {"id": player_id}), ""
        columns = [column[0] for column in rows.description]
        ids = [column for column in columns if column.rsplit("_", 1)[-1] == "id"]
        while batch := rows.fetchmany(_CHUNK_ROWS):
            records = [dict(zip(columns, row, strict=True)) for row in batch]
            # Write ids as strings, since they are too large for parsers that use floats.
            for record in records:
                record.update((id_, str(record[id_])) for id_ in ids if record[id_] is not None)
            yield (comma + ",".join(f"\n  {encode(record)}" for record in records)).encode()
            comma = ","
        yield b"]"
    yield b"\n}\n"
