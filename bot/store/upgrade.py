"""Makes the database file ready for this version of the bot."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import backups, files

log = logging.getLogger(__name__)


def prepare(path: Path) -> None:
    """Create the file, or check it, back it up and bring it up to the current format."""
    exists = files.real(path).exists()
    files.require_access(path)
    version = files.check(path, seconds=1) if exists else 0
    pending = files.migrations()[version:]
    if version and pending:
        log.info("Backed up the database to %s.", backups.take_before_upgrade(path, version))
    try:
        if not exists:
            path.touch(mode=0o600)
        _keep_private(path)
        with closing(sqlite3.connect(files.real(path), isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            if pending:  # one transaction, so that a crash cannot leave it half upgraded
                db.executescript(
                    f"BEGIN; {';'.join(pending)}; PRAGMA application_id = {files.APPLICATION_ID};"
                    f"PRAGMA user_version = {version + len(pending)}; COMMIT"
                )
    except (OSError, sqlite3.Error) as error:
        raise files.unreachable(path, error) from None


def _keep_private(path: Path) -> None:
    for part in files.parts(path):
        try:
            part.chmod(0o600)
        except OSError as error:  # another user owns it, or the disk has no permissions
            log.warning("Others may be able to read %s: chmod gave %s.", part, files.cause(error))
