-- Work that is due at a time. Its kind says what the subject is.
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject_id)
) WITHOUT ROWID;
CREATE INDEX jobs_by_time ON jobs (due_at);

CREATE TABLE offers (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL, -- rematch
    side INTEGER NOT NULL,
    terms TEXT NOT NULL, -- of a rematch: the kind of game
    until REAL NOT NULL,
    guild_id INTEGER, -- where it was made
    channel_id INTEGER,
    parent_id INTEGER
);

-- Format 1 kept lapsed offers. Those older than the newest move are known to have lapsed.
INSERT INTO offers (game_id, kind, side, terms, until)
    SELECT id, 'rematch', rematch_side, iif(rematch_ranked, 'ranked', 'friendly'), rematch_until
    FROM games
    WHERE rematch_side IS NOT NULL AND rematch_until > (SELECT max(moved_at) FROM games);
INSERT INTO jobs SELECT 'offer-lapses', game_id, until FROM offers;
ALTER TABLE games DROP COLUMN rematch_side;
ALTER TABLE games DROP COLUMN rematch_until;
ALTER TABLE games DROP COLUMN rematch_ranked;

ALTER TABLE screens RENAME TO messages;
DROP INDEX screens_by_subject;
DROP INDEX screens_by_token_expiry;
DROP INDEX screens_by_settling;
CREATE INDEX messages_by_subject ON messages (subject_id);
CREATE INDEX messages_by_token_expiry ON messages (token_expires_at) WHERE token IS NOT NULL;
CREATE INDEX messages_by_settling ON messages (settled_at);
