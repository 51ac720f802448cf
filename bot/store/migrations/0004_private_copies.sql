-- Of a private copy: its reader's language, and its last row unless it follows the newest.
ALTER TABLE messages ADD COLUMN language TEXT;
ALTER TABLE messages ADD COLUMN last_row INTEGER;
-- The pings beside it that are still to be removed, each as message:turn, with spaces between.
ALTER TABLE messages ADD COLUMN pings TEXT NOT NULL DEFAULT '';

ALTER TABLE players ADD COLUMN large_tiles INTEGER NOT NULL DEFAULT 0;

-- For someone who has never played.
ALTER TABLE hidden_players ADD COLUMN name TEXT;

CREATE INDEX games_by_puzzle ON games (day, language) WHERE day IS NOT NULL;
