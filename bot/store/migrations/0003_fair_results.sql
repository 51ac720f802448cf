-- Whether the message is the one that its token's interaction answered with or updated.
ALTER TABLE messages ADD COLUMN token_is_original INTEGER NOT NULL DEFAULT 0;
-- Of a private copy of a board: whose it is, and whether it was sent in place of a lost board.
ALTER TABLE messages ADD COLUMN viewer_id INTEGER;
ALTER TABLE messages ADD COLUMN stands_in INTEGER NOT NULL DEFAULT 0;
CREATE INDEX messages_by_viewer ON messages (viewer_id) WHERE viewer_id IS NOT NULL;

-- Each player's newest token in a duel or an invite.
CREATE TABLE senders (
    subject_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    token TEXT NOT NULL,
    expires_at REAL NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    bot_present INTEGER NOT NULL,
    language TEXT,
    PRIMARY KEY (subject_id, player_id)
) WITHOUT ROWID;
CREATE INDEX senders_by_expiry ON senders (expires_at);

-- Where an invite was made.
ALTER TABLE invites ADD COLUMN channel_id INTEGER;
ALTER TABLE invites ADD COLUMN parent_id INTEGER;

-- What a rule needs to remember of a player who has deleted their data.
CREATE TABLE traces (
    who BLOB NOT NULL, -- a keyed hash of their id
    rule TEXT NOT NULL,
    fact NOT NULL,
    until REAL
);
CREATE INDEX traces_by_player ON traces (who, rule);
CREATE INDEX traces_by_expiry ON traces (until);

-- Servers that the bot is no longer in, and whose settings are still stored.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    left_at REAL NOT NULL
);

-- A win against someone who never guessed is on both players' records, though it is not rated.
UPDATE seats SET result = 'win' WHERE kind = 'ranked' AND result = 'void'
    AND side = (SELECT winner FROM games WHERE id = game_id);
