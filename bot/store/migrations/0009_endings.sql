-- Whether a game of a ranked series is unranked, because its pair has reached the limit.
ALTER TABLE games ADD COLUMN over_limit INTEGER NOT NULL DEFAULT 0;

-- The private message that the token edits, if it has one. It can become the player's next board.
ALTER TABLE senders ADD COLUMN message_id INTEGER;
