-- A database as format 7 wrote it. The test fills in the ids that begin with a dollar sign.
PRAGMA application_id = 1415008836;
PRAGMA user_version = 7;
BEGIN TRANSACTION;
CREATE TABLE coop_games (
    game_id INTEGER PRIMARY KEY,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    starter_id INTEGER,
    streak INTEGER NOT NULL -- the channel's, with this game once it has ended
);
INSERT INTO "coop_games" VALUES(1767693600000002,${guild},${channel},${alice},1);
CREATE TABLE daily_listings (
    chat_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    guesses INTEGER NOT NULL, -- 0 for a loss
    odds INTEGER NOT NULL, -- how many answers fitted at the winning guess
    mistimed INTEGER NOT NULL, -- whether a guess was a word that had been hidden
    finished_at REAL NOT NULL,
    PRIMARY KEY (chat_id, day, player_id)
) WITHOUT ROWID;
INSERT INTO "daily_listings" VALUES(${guild},20454,${alice},2,48,0,1.76722560000000095364e+09);
INSERT INTO "daily_listings" VALUES(${guild},20454,${bob},3,18,0,1.76722560000000095364e+09);
INSERT INTO "daily_listings" VALUES(${guild},20459,${alice},2,144,0,1767693600.0);
CREATE TABLE daily_members (
    player_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, chat_id)
) WITHOUT ROWID;
INSERT INTO "daily_members" VALUES(${alice},${guild});
INSERT INTO "daily_members" VALUES(${bob},${guild});
CREATE TABLE daily_tallies (
    day INTEGER NOT NULL,
    language TEXT NOT NULL,
    guesses INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, language, guesses)
) WITHOUT ROWID;
INSERT INTO "daily_tallies" VALUES(20454,'en',2,1);
INSERT INTO "daily_tallies" VALUES(20454,'en',3,1);
INSERT INTO "daily_tallies" VALUES(20459,'en',2,1);
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    left_at REAL NOT NULL
);
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    ready INTEGER NOT NULL, -- to be given a game
    place INTEGER, -- in the end, for those who scored
    PRIMARY KEY (tournament_id, player_id)
);
INSERT INTO "entrants" VALUES(1767693612000000,${alice},1,1);
INSERT INTO "entrants" VALUES(1767693612000000,${bob},1,2);
INSERT INTO "entrants" VALUES(1767693654000004,${alice},1,NULL);
INSERT INTO "entrants" VALUES(1767693654000004,${bob},1,NULL);
CREATE TABLE entries (
    game_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    moved_first INTEGER NOT NULL,
    ending TEXT, -- NULL while it is played
    guesses INTEGER NOT NULL,
    points INTEGER NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1767693612000002,${alice},1767693612000000,1,0,'solved',1,10,6.0);
INSERT INTO "entries" VALUES(1767693612000003,${bob},1767693612000000,1,0,'solved',2,9,6.0);
INSERT INTO "entries" VALUES(1767693660000002,${alice},1767693654000004,1,1,'win',1,2,0.0);
INSERT INTO "entries" VALUES(1767693660000002,${bob},1767693654000004,1,0,'loss',1,0,0.0);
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
    rematched INTEGER NOT NULL DEFAULT 0
, hard INTEGER NOT NULL DEFAULT 0, zone TEXT, best_of INTEGER NOT NULL DEFAULT 1, wins_0 INTEGER NOT NULL DEFAULT 0, wins_1 INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0, conceded_by INTEGER, paused INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1767225600000001,'daily','en','d64b3c33',NULL,20454,0,'aahed saint','stain saint',NULL,'solved',0,1.76722560000000095364e+09,1.76722560000000095364e+09,0,0,0,'Asia/Tokyo',1,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767225600000003,'daily','en','d64b3c33',NULL,20454,0,'aahed abore reuse','stain saint reuse',NULL,'solved',0,1.76722560000000095364e+09,1.76722560000000095364e+09,0,0,0,'Europe/Oslo',1,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767225605000003,'ranked','en','d64b3c33',NULL,NULL,0,'stone','stone',NULL,'solved',0,1.76722560500000095374e+09,1.76722560500000095374e+09,0,0,0,NULL,1,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767693600000000,'daily','en','d64b3c33',NULL,20459,0,'aahed surge','nasal surge',NULL,'solved',0,1767693600.0,1767693600.0,0,0,0,'Asia/Tokyo',1,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767693600000002,'coop','en','d64b3c33',NULL,NULL,0,'crane stone','light stone',NULL,'solved',0,1767693600.0,1767693606.0,0,0,0,NULL,1,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767693612000002,'race','en','d64b3c33',NULL,NULL,0,'enter','enter',NULL,'solved',0,1767693612.0,1767693618.0,0,0,0,NULL,1,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767693612000003,'race','en','d64b3c33',NULL,NULL,0,'aahed allow','enter allow',NULL,'solved',0,1767693612.0,1767693618.0,0,0,0,NULL,1,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767693624000002,'slow','en','d64b3c33',NULL,NULL,0,'crane','light brave',1.76778002400000095362e+09,NULL,NULL,1767693624.0,1.76769362400000095369e+09,0,0,0,NULL,3,0,0,0,NULL,0);
INSERT INTO "games" VALUES(1767693660000002,'arena','en','d64b3c33',NULL,NULL,0,'dream','dream',NULL,'solved',0,1.76769366000000190735e+09,1.76769366600000190736e+09,0,0,0,NULL,1,0,0,0,NULL,0);
CREATE TABLE hidden_players (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL, name TEXT,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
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
INSERT INTO "invites" VALUES(1767693654000002,${carol},${guild},${alice},'en','slow',1.76769365400000190739e+09,1.76778005400000190732e+09,${channel},NULL,1,0);
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject_id)
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('daily-podiums',20464,1768219200.0);
INSERT INTO "jobs" VALUES('daily-podiums',20484,1769947200.0);
INSERT INTO "jobs" VALUES('morning-post',${guild},1767769200.0);
INSERT INTO "jobs" VALUES('reminder',${alice},1767697200.0);
INSERT INTO "jobs" VALUES('slow-turn-ends',1767693624000002,1.76778002400000095362e+09);
INSERT INTO "jobs" VALUES('slow-turn-warning',1767693624000002,1.76777642400000095362e+09);
INSERT INTO "jobs" VALUES('weekly-arena',${guild},1767980700.0);
CREATE TABLE last_played (
    chat_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL
);
INSERT INTO "last_played" VALUES(${guild},20459);
CREATE TABLE lookouts (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    until REAL NOT NULL,
    told_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE "messages" (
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
, token_is_original INTEGER NOT NULL DEFAULT 0, viewer_id INTEGER, stands_in INTEGER NOT NULL DEFAULT 0, language TEXT, last_row INTEGER, pings TEXT NOT NULL DEFAULT '');
INSERT INTO "messages" VALUES(1767693600000001,1767693600000000,0,${guild},${channel},1458037378252800001,1,1,'simcord_interaction_1458037378252800005',1767694480.0,1767693600.0,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693600000003,1767693600000002,NULL,${guild},${channel},1458037378252800014,0,1,'simcord_interaction_1458037403418624001',1767694486.0,1767693606.0,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693612000001,1767693612000000,NULL,${guild},${channel},1458037428584448001,0,1,'simcord_interaction_1458037428584448000',1767694492.0,1767693624.0,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693612000004,1767693612000002,0,${guild},${channel},1458037428584448005,1,1,'simcord_interaction_1458037453750272001',1767694498.0,1767693618.0,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693612000005,1767693612000003,0,${guild},${channel},1458037428584448006,1,1,'simcord_interaction_1458037453750272005',1767694498.0,1767693618.0,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693624000001,1767693624000002,NULL,${guild},${channel},1458037478916096001,0,1,'simcord_interaction_1458037478916096005',1.76769450400000095366e+09,NULL,1,NULL,0,NULL,NULL,'1458037478916096006:1');
INSERT INTO "messages" VALUES(1767693654000003,1767693654000002,NULL,${guild},${channel},1458037604745216001,0,1,'simcord_interaction_1458037604745216000',1.76769453400000190737e+09,NULL,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693654000005,1767693654000004,NULL,${guild},${channel},1458037604745216003,0,1,'simcord_interaction_1458037604745216002',1.76769453400000190737e+09,NULL,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693660000003,1767693660000002,0,${guild},${channel},1458037629911040004,1,1,'simcord_interaction_1458037655076864001',1.76769454600000190734e+09,1.76769366600000190736e+09,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767693660000005,1767693660000002,1,${guild},${channel},1458037629911040003,1,1,'simcord_interaction_1458037629911040002',1.76769454000000190733e+09,1.76769366600000190736e+09,1,NULL,0,NULL,NULL,'');
CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at','1767225600.0');
INSERT INTO "meta" VALUES('commands','5f6c8d1040bcda840c0f0721fa122f535972cf9e112280000a413a76ce95e46b');
INSERT INTO "meta" VALUES('confirmed_time','1767571200.0');
INSERT INTO "meta" VALUES('daily_secret','b65c0986becfd87cdbc1413722383013ef26356b0807b9432a8f6fd9420c38fa');
INSERT INTO "meta" VALUES('erasure_key','d835b675ca0408884a05d38cf9101b0f9626cfb42873ad41938aa6be42ee258c');
INSERT INTO "meta" VALUES('race_secret','b41a8aae7250dc308a51428e0888b61a8c3ed21c7c6106a1fb6de55a89dda821');
CREATE TABLE morning_posts (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    hour INTEGER NOT NULL,
    role_id INTEGER,
    language TEXT NOT NULL,
    on_since INTEGER, -- a day; NULL while it is off
    stopped TEXT, -- why it turned itself off
    -- The newest post, which is recorded before it is sent.
    day INTEGER,
    sent_at REAL,
    sent_to INTEGER,
    message_id INTEGER, -- 0 if it cannot be edited; NULL if it may not have arrived
    previous_day INTEGER,
    previous_at REAL
);
INSERT INTO "morning_posts" VALUES(${guild},${channel},8,NULL,'en',20454,NULL,20459,1767682800.0,${channel},1457992079769600000,20458,1767596400.0);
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
, large_tiles INTEGER NOT NULL DEFAULT 0, hard_mode INTEGER NOT NULL DEFAULT 0, listed INTEGER NOT NULL DEFAULT 1, zone TEXT, slow_notices INTEGER NOT NULL DEFAULT 1);
INSERT INTO "players" VALUES(${alice},'alice',0,1,0,NULL,0,1,2.70834895800782398116e+01,8.20249170773871227879e+00,1,0,0,1,'Asia/Tokyo',1);
INSERT INTO "players" VALUES(${bob},'bob',0,1,0,NULL,0,1,2.29165104199217601883e+01,8.20249170773871227879e+00,1,0,0,1,NULL,1);
INSERT INTO "players" VALUES(${carol},'carol',0,1,0,NULL,0,1,NULL,NULL,0,0,0,1,NULL,1);
CREATE TABLE podiums (
    chat_id INTEGER NOT NULL, -- 0 for the global board
    contest TEXT NOT NULL, -- daily or wins
    period TEXT NOT NULL, -- week or month
    first_day INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (chat_id, contest, period, first_day, player_id)
) WITHOUT ROWID;
INSERT INTO "podiums" VALUES(0,'wins','week',20451,${alice},1,1);
INSERT INTO "podiums" VALUES(${guild},'daily','week',20451,${alice},1,14);
INSERT INTO "podiums" VALUES(${guild},'daily','week',20451,${bob},2,13);
INSERT INTO "podiums" VALUES(${guild},'wins','week',20451,${alice},1,1);
CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY,
    hour INTEGER NOT NULL,
    language TEXT NOT NULL,
    day INTEGER, -- of the last one sent
    ignored INTEGER NOT NULL -- in a row
);
INSERT INTO "reminders" VALUES(${alice},20,'en',20458,4);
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
    provisional INTEGER, draw_offered_at INTEGER, played_rows TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(${alice},1767225600000001,0,'daily',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${alice},1767225605000003,0,'ranked',${guild},${bob},'win',1,1000,1052,1,NULL,'');
INSERT INTO "seats" VALUES(${alice},1767693600000000,0,'daily',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${alice},1767693600000002,0,'coop',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${alice},1767693612000002,0,'race',${guild},NULL,'win',1,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${alice},1767693660000002,0,'arena',${guild},${bob},'win',1,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${bob},1767225600000003,0,'daily',${guild},NULL,'win',3,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${bob},1767225605000003,1,'ranked',${guild},${alice},'loss',1,1000,948,1,NULL,'');
INSERT INTO "seats" VALUES(${bob},1767693600000002,0,'coop',NULL,NULL,'win',2,NULL,NULL,NULL,NULL,'0');
INSERT INTO "seats" VALUES(${bob},1767693612000003,0,'race',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${bob},1767693624000002,0,'slow',${guild},${carol},NULL,NULL,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${bob},1767693660000002,1,'arena',${guild},${alice},'loss',1,NULL,NULL,NULL,NULL,'');
INSERT INTO "seats" VALUES(${carol},1767693600000002,0,'coop',NULL,NULL,'win',2,NULL,NULL,NULL,NULL,'1');
INSERT INTO "seats" VALUES(${carol},1767693624000002,1,'slow',${guild},${bob},NULL,NULL,NULL,NULL,NULL,NULL,'');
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
INSERT INTO "senders" VALUES(1767693600000002,${alice},'simcord_interaction_1458037378252800013',1767694480.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693600000002,${bob},'simcord_interaction_1458037378252800016',1767694480.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693600000002,${carol},'simcord_interaction_1458037403418624001',1767694486.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693612000000,${alice},'simcord_interaction_1458037428584448000',1767694492.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693612000000,${bob},'simcord_interaction_1458037428584448002',1767694492.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693612000002,${alice},'simcord_interaction_1458037428584448000',1767694492.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693612000003,${bob},'simcord_interaction_1458037428584448002',1767694492.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693624000000,${bob},'simcord_interaction_1458037478916096000',1767694504.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693624000002,${bob},'simcord_interaction_1458037478916096000',1767694504.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693624000002,${carol},'simcord_interaction_1458037478916096002',1767694504.0,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693654000002,${carol},'simcord_interaction_1458037604745216000',1.76769453400000190737e+09,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693654000004,${alice},'simcord_interaction_1458037604745216002',1.76769453400000190737e+09,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693654000004,${bob},'simcord_interaction_1458037604745216004',1.76769453400000190737e+09,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693660000002,${alice},'simcord_interaction_1458037629911040000',1.76769454000000190733e+09,${guild},${channel},1,'en');
INSERT INTO "senders" VALUES(1767693660000002,${bob},'simcord_interaction_1458037604745216004',1.76769453400000190737e+09,${guild},${channel},1,'en');
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL, -- ids with spaces between; empty for every channel
    language TEXT,
    private_solo INTEGER NOT NULL,
    other_servers INTEGER NOT NULL
, zone TEXT, looking_role_id INTEGER);
INSERT INTO "servers" VALUES(${guild},'',NULL,0,1,'Europe/Oslo',NULL);
CREATE TABLE solved_days (
    chat_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (chat_id, day)
) WITHOUT ROWID;
INSERT INTO "solved_days" VALUES(${guild},20454);
INSERT INTO "solved_days" VALUES(${guild},20459);
CREATE TABLE standings (
    period TEXT NOT NULL, -- all, 2026-12 or 2026-W52
    guild_id INTEGER NOT NULL, -- 0 for the global board
    player_id INTEGER NOT NULL REFERENCES players,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player_id, period, guild_id)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES('2026-01',0,${alice},1,0,1052);
INSERT INTO "standings" VALUES('2026-01',${guild},${alice},1,0,1052);
INSERT INTO "standings" VALUES('all',0,${alice},1,0,1052);
INSERT INTO "standings" VALUES('all',${guild},${alice},1,0,1052);
INSERT INTO "standings" VALUES('2026-01',0,${bob},0,1,948);
INSERT INTO "standings" VALUES('2026-01',${guild},${bob},0,1,948);
INSERT INTO "standings" VALUES('all',0,${bob},0,1,948);
INSERT INTO "standings" VALUES('all',${guild},${bob},0,1,948);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id INTEGER,
    language TEXT NOT NULL,
    length INTEGER NOT NULL, -- rounds, or minutes
    starts_at REAL, -- if it starts by itself
    phase TEXT NOT NULL,
    round INTEGER NOT NULL,
    seconds_left REAL NOT NULL -- of the phase. It stands still while the bot is down
);
INSERT INTO "tournaments" VALUES(1767693612000000,'race',${guild},${channel},${alice},'en',1,NULL,'over',1,20.0);
INSERT INTO "tournaments" VALUES(1767693654000004,'arena',${guild},${channel},${alice},'en',20,NULL,'playing',1,1188.0);
CREATE TABLE traces (
    who BLOB NOT NULL, -- a keyed hash of their id
    rule TEXT NOT NULL,
    fact NOT NULL,
    until REAL
);
CREATE TABLE weekly_arenas (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    weekday INTEGER NOT NULL, -- 0 for Monday
    hour INTEGER NOT NULL,
    role_id INTEGER,
    language TEXT NOT NULL,
    is_on INTEGER NOT NULL,
    last_start REAL NOT NULL
);
INSERT INTO "weekly_arenas" VALUES(${guild},${channel},4,19,NULL,'en',1,0.0);
CREATE INDEX live_games ON games (kind) WHERE termination IS NULL;
CREATE INDEX seats_by_game ON seats (game_id);
CREATE UNIQUE INDEX one_solo_game ON seats (player_id) WHERE result IS NULL AND kind = 'solo';
CREATE INDEX standings_by_wins ON standings (period, guild_id, wins DESC, losses, player_id);
CREATE INDEX standings_by_rating ON standings (period, guild_id, rating DESC, player_id);
CREATE INDEX messages_by_subject ON messages (subject_id);
CREATE INDEX messages_by_token_expiry ON messages (token_expires_at) WHERE token IS NOT NULL;
CREATE INDEX messages_by_settling ON messages (settled_at);
CREATE INDEX messages_by_viewer ON messages (viewer_id) WHERE viewer_id IS NOT NULL;
CREATE INDEX senders_by_expiry ON senders (expires_at);
CREATE INDEX traces_by_player ON traces (who, rule);
CREATE INDEX traces_by_expiry ON traces (until);
CREATE INDEX games_by_puzzle ON games (day, language) WHERE day IS NOT NULL;
CREATE INDEX daily_listings_by_player ON daily_listings (player_id);
CREATE INDEX daily_listings_by_day ON daily_listings (day, chat_id);
CREATE INDEX podiums_by_player ON podiums (player_id);
CREATE INDEX jobs_by_time ON jobs (kind, due_at);
CREATE UNIQUE INDEX one_duel ON seats (player_id)
    WHERE result IS NULL AND kind IN ('friendly', 'ranked', 'relaxed');
CREATE INDEX coop_games_by_channel ON coop_games (channel_id);
CREATE INDEX coop_games_by_starter ON coop_games (starter_id);
CREATE UNIQUE INDEX one_tournament ON tournaments (channel_id)
    WHERE phase IN ('lobby', 'playing', 'break');
CREATE INDEX tournaments_by_host ON tournaments (host_id);
CREATE INDEX entrants_by_player ON entrants (player_id);
CREATE INDEX entries_by_tournament ON entries (tournament_id);
CREATE INDEX entries_by_player ON entries (player_id);
COMMIT;
