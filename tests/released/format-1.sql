-- A database as format 1 wrote it. The test fills in the ids that begin with a dollar sign.
PRAGMA application_id = 1415008836;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE daily_tallies (
    day INTEGER NOT NULL,
    language TEXT NOT NULL,
    guesses INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, language, guesses)
) WITHOUT ROWID;
INSERT INTO "daily_tallies" VALUES(20454,'en',0,1);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    words_version TEXT NOT NULL,
    level TEXT,
    day INTEGER,
    first INTEGER NOT NULL,
    moves TEXT NOT NULL, -- one word a turn, "-" for a skip, with spaces between
    trail TEXT NOT NULL, -- the hidden words, in order
    deadline REAL,
    termination TEXT,
    winner INTEGER,
    started_at REAL NOT NULL,
    moved_at REAL NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    rematch_side INTEGER,
    rematch_until REAL,
    rematch_ranked INTEGER,
    rematched INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "games" VALUES(1767225605000002,'ranked','en','dc02cf34',NULL,NULL,0,'stone','stone',NULL,'solved',0,1767225605.0,1767225605.0,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1767225605000003,'solo','en','dc02cf34',NULL,NULL,0,'crane brave','light brave',NULL,'solved',0,1767225605.0,1767225605.0,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1767225605000005,'daily','en','dc02cf34',NULL,20454,0,'','crave',NULL,'resigned',NULL,1767225605.0,1767225605.0,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1767225605000007,'solo','en','dc02cf34',NULL,NULL,0,'crane moist','light brave stone',NULL,NULL,NULL,1767225605.0,1767225605.0,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(1767225605000011,'friendly','en','dc02cf34',NULL,NULL,0,'crane -','plant house',1767225695.0,NULL,NULL,1767225605.0,1767225650.0,0,NULL,NULL,NULL,0);
CREATE TABLE hidden_players (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE invites (
    id INTEGER PRIMARY KEY,
    host_id INTEGER NOT NULL UNIQUE REFERENCES players,
    guild_id INTEGER,
    guest_id INTEGER,
    language TEXT NOT NULL,
    terms TEXT NOT NULL,
    created_at REAL NOT NULL,
    expires_at REAL NOT NULL
);
INSERT INTO "invites" VALUES(1767225650000000,$carol,$guild,NULL,'en','friendly',1767225650.0,1767225950.0);
CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "meta" VALUES('commands','88cb3c10c188fb9407870b49a18011d499f2e257247907356ad72fe9460a0deb');
INSERT INTO "meta" VALUES('daily_secret','00');
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    high_contrast INTEGER NOT NULL DEFAULT 0,
    sparks INTEGER NOT NULL DEFAULT 1,
    text_style INTEGER NOT NULL DEFAULT 0,
    language TEXT,
    turn_ping INTEGER NOT NULL DEFAULT 0,
    challenges INTEGER NOT NULL DEFAULT 1,
    mu REAL,
    sigma REAL,
    rated_duels INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "players" VALUES($alice,'alice',1,1,0,NULL,0,1,2.70834895800782398116e+01,8.20249170773871227879e+00,1);
INSERT INTO "players" VALUES($bob,'bob',0,1,0,NULL,0,1,2.29165104199217601883e+01,8.20249170773871227879e+00,1);
INSERT INTO "players" VALUES($carol,'carol',0,1,0,NULL,0,1,NULL,NULL,0);
CREATE TABLE screens (
    id INTEGER PRIMARY KEY,
    subject_id INTEGER NOT NULL,
    side INTEGER, -- NULL when both players share it
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    private INTEGER NOT NULL,
    bot_present INTEGER NOT NULL,
    token TEXT,
    token_expires_at REAL,
    settled_at REAL -- when it was made to show the end
);
INSERT INTO "screens" VALUES(1767225605000001,1767225605000002,NULL,$guild,1456074443980800011,1456074464952320001,0,1,NULL,1767226485.0,1767225605.0);
INSERT INTO "screens" VALUES(1767225605000004,1767225605000003,0,$guild,1456074443980800011,1456074464952320007,0,1,NULL,1767226485.0,1767225605.0);
INSERT INTO "screens" VALUES(1767225605000006,1767225605000005,0,$guild,1456074443980800011,1456074464952320013,1,1,NULL,1767226485.0,1767225605.0);
INSERT INTO "screens" VALUES(1767225605000008,1767225605000007,0,$guild,1456074443980800011,1456074464952320018,0,1,NULL,1767226485.0,NULL);
INSERT INTO "screens" VALUES(1767225605000010,1767225605000011,NULL,$guild,1456074443980800011,1456074464952320024,0,1,NULL,1767226485.0,NULL);
INSERT INTO "screens" VALUES(1767225650000001,1767225650000000,NULL,$guild,1456074443980800011,1456074653696000001,0,1,NULL,1767226530.0,NULL);
CREATE TABLE seats (
    player_id INTEGER NOT NULL REFERENCES players,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    kind TEXT NOT NULL,
    guild_id INTEGER,
    opponent_id INTEGER,
    result TEXT, -- win, loss, draw, or void for a game that does not count; NULL while live
    guesses INTEGER,
    rating_before INTEGER,
    rating_after INTEGER,
    provisional INTEGER,
    PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES($alice,1767225605000002,0,'ranked',$guild,$bob,'win',1,1000,1052,1);
INSERT INTO "seats" VALUES($alice,1767225605000003,0,'solo',$guild,NULL,'win',2,NULL,NULL,NULL);
INSERT INTO "seats" VALUES($alice,1767225605000005,0,'daily',$guild,NULL,'loss',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES($alice,1767225605000007,0,'solo',$guild,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES($alice,1767225605000011,0,'friendly',$guild,$bob,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES($bob,1767225605000002,1,'ranked',$guild,$alice,'loss',1,1000,948,1);
INSERT INTO "seats" VALUES($bob,1767225605000011,1,'friendly',$guild,$alice,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL, -- ids with spaces between; empty for every channel
    language TEXT,
    private_solo INTEGER NOT NULL,
    other_servers INTEGER NOT NULL
);
INSERT INTO "servers" VALUES($guild,'',NULL,0,0);
CREATE TABLE standings (
    period TEXT NOT NULL, -- all, 2026-12 or 2026-W52
    guild_id INTEGER NOT NULL, -- 0 for the global board
    player_id INTEGER NOT NULL REFERENCES players,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player_id, period, guild_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES('2026-01',0,$alice,1,0,1052);
INSERT INTO "standings" VALUES('2026-01',$guild,$alice,1,0,1052);
INSERT INTO "standings" VALUES('2026-W01',0,$alice,1,0,1052);
INSERT INTO "standings" VALUES('2026-W01',$guild,$alice,1,0,1052);
INSERT INTO "standings" VALUES('all',0,$alice,1,0,1052);
INSERT INTO "standings" VALUES('all',$guild,$alice,1,0,1052);
INSERT INTO "standings" VALUES('2026-01',0,$bob,0,1,948);
INSERT INTO "standings" VALUES('2026-01',$guild,$bob,0,1,948);
INSERT INTO "standings" VALUES('2026-W01',0,$bob,0,1,948);
INSERT INTO "standings" VALUES('2026-W01',$guild,$bob,0,1,948);
INSERT INTO "standings" VALUES('all',0,$bob,0,1,948);
INSERT INTO "standings" VALUES('all',$guild,$bob,0,1,948);
CREATE INDEX live_games ON games (kind) WHERE termination IS NULL;
CREATE INDEX seats_by_game ON seats (game_id);
CREATE UNIQUE INDEX one_solo_game ON seats (player_id) WHERE result IS NULL AND kind = 'solo';
CREATE UNIQUE INDEX one_duel ON seats (player_id)
    WHERE result IS NULL AND kind IN ('friendly', 'ranked', 'practice');
CREATE INDEX screens_by_subject ON screens (subject_id);
CREATE INDEX screens_by_token_expiry ON screens (token_expires_at) WHERE token IS NOT NULL;
CREATE INDEX screens_by_settling ON screens (settled_at);
CREATE INDEX standings_by_wins ON standings (period, guild_id, wins DESC, losses, player_id);
CREATE INDEX standings_by_rating ON standings (period, guild_id, rating DESC, player_id);
COMMIT;
