-- Whom a server hides or bans, whom the operator bans, and whom a player blocks.
CREATE TABLE sanctions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scope_id INTEGER NOT NULL, -- a server, 0 for everywhere, or the player who blocks
    kind TEXT NOT NULL, -- hide, ban or block
    player_id INTEGER, -- NULL once they have deleted their data, until they play again
    who BLOB, -- meanwhile, a keyed hash of their id
    name TEXT, -- for one who has never played
    by_id INTEGER,
    by_name TEXT,
    until REAL -- NULL for good
);
CREATE UNIQUE INDEX sanctions_by_scope ON sanctions (scope_id, player_id, kind);
CREATE INDEX sanctions_by_player ON sanctions (player_id);
CREATE INDEX sanctions_by_hash ON sanctions (who) WHERE who IS NOT NULL;
INSERT INTO sanctions (scope_id, kind, player_id, name)
SELECT guild_id, 'hide', player_id, name FROM hidden_players;
INSERT INTO sanctions (scope_id, kind, who)
SELECT DISTINCT fact, 'hide', who FROM traces WHERE rule = 'hidden';
DELETE FROM traces WHERE rule = 'hidden';
DROP TABLE hidden_players;

ALTER TABLE servers ADD COLUMN clean_boards INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN host_role_id INTEGER;

-- Whether this row is a title while nobody who is shown stands above it.
ALTER TABLE podiums ADD COLUMN titled INTEGER NOT NULL DEFAULT 1;

-- How much a player's recent daily puzzles look as if they knew the words.
CREATE TABLE luck (
    player_id INTEGER PRIMARY KEY,
    early REAL NOT NULL, -- the odds against chance, for solves in two guesses
    late REAL NOT NULL, -- and in three
    odds REAL NOT NULL, -- the larger of them, when they were last marked
    marked_until REAL NOT NULL
);
CREATE INDEX luck_by_mark ON luck (marked_until);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX coop_games_by_server ON coop_games (guild_id);

-- Those who have left a server that listed their daily results.
CREATE TABLE former_members (
    chat_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
CREATE INDEX former_members_by_player ON former_members (player_id);
