-- The score before this game. With best_of = 1 it is only the running score of rematches.
ALTER TABLE games ADD COLUMN best_of INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN wins_0 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN wins_1 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN conceded_by INTEGER; -- the side that left in the pause after it
ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;

-- How many rows the board had when the player last offered a draw.
ALTER TABLE seats ADD COLUMN draw_offered_at INTEGER;
DROP INDEX one_duel;
CREATE UNIQUE INDEX one_duel ON seats (player_id)
    WHERE result IS NULL AND kind IN ('friendly', 'ranked', 'relaxed');

ALTER TABLE players ADD COLUMN slow_notices INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN looking_role_id INTEGER;

-- A player can host several.
ALTER TABLE invites RENAME TO old_invites;
CREATE TABLE invites (
    id INTEGER PRIMARY KEY,
    host_id INTEGER NOT NULL REFERENCES players,
    guild_id INTEGER,
    guest_id INTEGER,
    language TEXT NOT NULL,
    terms TEXT NOT NULL,
    created_at REAL NOT NULL,
    expires_at REAL NOT NULL,
    channel_id INTEGER,
    parent_id INTEGER,
    best_of INTEGER NOT NULL DEFAULT 1,
    any_language INTEGER NOT NULL DEFAULT 0
);
INSERT INTO invites SELECT *, 1, 0 FROM old_invites;
DROP TABLE old_invites;

-- Who wants to be told when someone in a server is looking for an opponent.
CREATE TABLE lookouts (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    until REAL NOT NULL,
    told_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
