-- A database as format 14 wrote it. The test fills in the ids that begin with a dollar sign.
PRAGMA application_id = 1415008836;
PRAGMA user_version = 14;
BEGIN TRANSACTION;
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, role_id)
) WITHOUT ROWID;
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
    finished_at REAL NOT NULL, language TEXT,
    PRIMARY KEY (chat_id, day, player_id)
) WITHOUT ROWID;
INSERT INTO "daily_listings" VALUES(${guild},20454,${alice},2,48,0,1.76722560000000095364e+09,NULL);
INSERT INTO "daily_listings" VALUES(${guild},20454,${bob},3,18,0,1.76722560000000095364e+09,NULL);
INSERT INTO "daily_listings" VALUES(${guild},20459,${alice},2,144,0,1767693600.0,NULL);
INSERT INTO "daily_listings" VALUES(${guild},20460,${bob},1,1088,0,1767780000.0,'fr');
CREATE TABLE daily_members (
    player_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, chat_id)
) WITHOUT ROWID;
INSERT INTO "daily_members" VALUES(${alice},${guild});
INSERT INTO "daily_members" VALUES(${bob},${guild});
CREATE TABLE daily_milestones (
    player_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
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
INSERT INTO "daily_tallies" VALUES(20460,'fr',1,1);
CREATE TABLE daily_totals (
    chat_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    old INTEGER NOT NULL, -- whether they were finished under the old rules for points
    days INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id, guesses, old)
) WITHOUT ROWID;
INSERT INTO "daily_totals" VALUES(${guild},${alice},2,1,2);
INSERT INTO "daily_totals" VALUES(${guild},${bob},1,0,1);
INSERT INTO "daily_totals" VALUES(${guild},${bob},3,1,1);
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
INSERT INTO "entrants" VALUES(1767693654000004,${alice},0,NULL);
INSERT INTO "entrants" VALUES(1767693654000004,${bob},0,NULL);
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
INSERT INTO "entries" VALUES(1767693720000000,${alice},1767693654000004,1,0,'uncounted',0,0,0.0);
INSERT INTO "entries" VALUES(1767693720000000,${bob},1767693654000004,1,1,'uncounted',0,0,0.0);
CREATE TABLE former_members (
    chat_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id)
) WITHOUT ROWID;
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
, hard INTEGER NOT NULL DEFAULT 0, zone TEXT, best_of INTEGER NOT NULL DEFAULT 1, wins_0 INTEGER NOT NULL DEFAULT 0, wins_1 INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0, conceded_by INTEGER, paused INTEGER NOT NULL DEFAULT 0, over_limit INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1767225600000001,'daily','en','d64b3c33',NULL,20454,0,'aahed saint','stain saint',NULL,'solved',0,1.76722560000000095364e+09,1.76722560000000095364e+09,0,0,0,'Asia/Tokyo',1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767225600000003,'daily','en','d64b3c33',NULL,20454,0,'aahed abore reuse','stain saint reuse',NULL,'solved',0,1.76722560000000095364e+09,1.76722560000000095364e+09,0,0,0,'Europe/Oslo',1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767225605000003,'ranked','en','d64b3c33',NULL,NULL,0,'stone','stone',NULL,'solved',0,1.76722560500000095374e+09,1.76722560500000095374e+09,0,0,0,NULL,1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767693600000000,'daily','en','d64b3c33',NULL,20459,0,'aahed surge','nasal surge',NULL,'solved',0,1767693600.0,1767693600.0,0,0,0,'Asia/Tokyo',1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767693600000002,'coop','en','d64b3c33',NULL,NULL,0,'crane stone','light stone',NULL,'solved',0,1767693600.0,1767693606.0,0,0,0,NULL,1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767693612000002,'race','en','d64b3c33',NULL,NULL,0,'enter','enter',NULL,'solved',0,1767693612.0,1767693618.0,0,0,0,NULL,1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767693612000003,'race','en','d64b3c33',NULL,NULL,0,'aahed allow','enter allow',NULL,'solved',0,1767693612.0,1767693618.0,0,0,0,NULL,1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767693624000002,'slow','en','d64b3c33',NULL,NULL,0,'crane -','light brave',1.76786642400000095368e+09,NULL,NULL,1767693624.0,1.76778002400000095362e+09,0,0,0,NULL,3,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767693660000002,'arena','en','d64b3c33',NULL,NULL,0,'dream','dream',NULL,'solved',0,1.76769366000000190735e+09,1.76769366600000190736e+09,0,0,0,NULL,1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767693720000000,'arena','en','d64b3c33',NULL,NULL,1,'','depth',NULL,'aborted',NULL,1767693720.0,1767693945.0,0,0,0,NULL,1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767780000000000,'daily','fr','b61f7a9c',NULL,20460,0,'comme','comme',NULL,'solved',0,1767780000.0,1767780000.0,0,0,0,'Europe/Oslo',1,0,0,0,NULL,0,0);
INSERT INTO "games" VALUES(1767780000000002,'solo','de','ff1048de',NULL,NULL,0,'karte','loewe tisch',NULL,NULL,NULL,1767780000.0,1767780000.0,0,0,0,NULL,1,0,0,0,NULL,0,0);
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
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject_id)
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('daily-members',${bob},1768212060.0);
INSERT INTO "jobs" VALUES('daily-podiums',20464,1768219200.0);
INSERT INTO "jobs" VALUES('daily-podiums',20484,1769947200.0);
INSERT INTO "jobs" VALUES('morning-post',${guild},1767855600.0);
INSERT INTO "jobs" VALUES('reminder',${alice},1767783600.0);
INSERT INTO "jobs" VALUES('slow-turn-ends',1767693624000002,1.76786642400000095368e+09);
INSERT INTO "jobs" VALUES('slow-turn-warning',7,1.76786282400000095368e+09);
INSERT INTO "jobs" VALUES('weekly-arena',${guild},1767980700.0);
CREATE TABLE last_played (
    chat_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL
);
INSERT INTO "last_played" VALUES(${guild},20460);
CREATE TABLE lookouts (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    until REAL NOT NULL,
    told_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE luck (
    player_id INTEGER PRIMARY KEY,
    early REAL NOT NULL, -- the odds against chance, for solves in two guesses
    late REAL NOT NULL, -- and in three
    odds REAL NOT NULL, -- the larger of them, when they were last marked
    marked_until REAL NOT NULL
);
INSERT INTO "luck" VALUES(${bob},7.6460000000000007958e+01,33.14,1.0,0.0);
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
INSERT INTO "messages" VALUES(1767693624000001,1767693624000002,NULL,${guild},${channel},1458037478916096001,0,1,NULL,NULL,NULL,0,NULL,0,NULL,NULL,'1458399866781696000:2');
INSERT INTO "messages" VALUES(1767693654000003,1767693654000002,NULL,${guild},${channel},1458037604745216001,0,1,'simcord_interaction_1458037604745216000',1.76769453400000190737e+09,1.76778005400000190732e+09,1,NULL,0,NULL,NULL,'');
INSERT INTO "messages" VALUES(1767780000000001,1767780000000000,0,${guild},${channel},1458399766118400001,1,1,'simcord_interaction_1458399766118400003',1767780880.0,1767780000.0,1,NULL,0,'en',NULL,'');
INSERT INTO "messages" VALUES(1767780000000003,1767780000000002,0,${guild},${channel},1458399766118400005,0,1,'simcord_interaction_1458399766118400004',1767780880.0,NULL,1,NULL,0,'en',NULL,'');
CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at','1767780054.000001');
INSERT INTO "meta" VALUES('commands','5d19b3455669c4906e78eff04cbd5520cf38063dacf871f416573a4aac665e15');
INSERT INTO "meta" VALUES('confirmed_time','1767698508.0');
INSERT INTO "meta" VALUES('daily_secret','b65c0986becfd87cdbc1413722383013ef26356b0807b9432a8f6fd9420c38fa');
INSERT INTO "meta" VALUES('erasure_key','d835b675ca0408884a05d38cf9101b0f9626cfb42873ad41938aa6be42ee258c');
INSERT INTO "meta" VALUES('quick_solves_capped_at','1767693720.0');
INSERT INTO "meta" VALUES('race_secret','b41a8aae7250dc308a51428e0888b61a8c3ed21c7c6106a1fb6de55a89dda821');
CREATE TABLE morning_posts (
    guild_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    sent_at REAL NOT NULL,
    previous_day INTEGER,
    previous_at REAL,
    channel_id INTEGER,
    message_id INTEGER -- NULL if it cannot be edited
);
INSERT INTO "morning_posts" VALUES(${guild},20460,1767769200.0,20459,1767682800.0,${channel},1458354467635200000);
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    number INTEGER NOT NULL, -- such as a day or a side
    due_at REAL NOT NULL,
    first_tried_at REAL,
    failures INTEGER NOT NULL DEFAULT 0,
    interrupted INTEGER NOT NULL DEFAULT 0, -- a try has begun, and its outcome is not known
    UNIQUE (kind, subject_id, number)
);
INSERT INTO "notices" VALUES(7,'slow-turn-warning',1767693624000002,0,1.76786282400000095368e+09,NULL,0,0);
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
, large_tiles INTEGER NOT NULL DEFAULT 0, hard_mode INTEGER NOT NULL DEFAULT 0, listed INTEGER NOT NULL DEFAULT 1, zone TEXT, slow_notices INTEGER NOT NULL DEFAULT 1, daily_guild_id INTEGER, dm_channel_id INTEGER, english_by_default INTEGER NOT NULL DEFAULT 0, was_offered_language INTEGER NOT NULL DEFAULT 0, ranked_languages TEXT);
INSERT INTO "players" VALUES(${alice},'alice',0,1,0,NULL,0,1,2.70834895800782398116e+01,8.20249170773871227879e+00,1,0,0,1,'Asia/Tokyo',1,${guild},1458038061924352001,1,0,NULL);
INSERT INTO "players" VALUES(${bob},'bob',0,1,0,NULL,0,1,2.29165104199217601883e+01,8.20249170773871227879e+00,1,0,0,1,NULL,1,${guild},1458038061924352000,1,0,NULL);
INSERT INTO "players" VALUES(${carol},'carol',0,1,0,NULL,0,1,NULL,NULL,0,0,0,1,NULL,1,NULL,NULL,1,0,'de sv');
CREATE TABLE podiums (
    chat_id INTEGER NOT NULL, -- 0 for the global board
    contest TEXT NOT NULL, -- daily or wins
    period TEXT NOT NULL, -- week or month
    first_day INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL, titled INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (chat_id, contest, period, first_day, player_id)
) WITHOUT ROWID;
INSERT INTO "podiums" VALUES(0,'wins','week',20451,${alice},1,1,1);
INSERT INTO "podiums" VALUES(${guild},'daily','week',20451,${alice},1,14,1);
INSERT INTO "podiums" VALUES(${guild},'daily','week',20451,${bob},2,13,1);
INSERT INTO "podiums" VALUES(${guild},'wins','week',20451,${alice},1,1,1);
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    kind TEXT NOT NULL,
    rows TEXT NOT NULL,
    hidden TEXT NOT NULL,
    difficulty INTEGER, -- NULL for a position from a review
    game_id INTEGER, -- of that review
    stage INTEGER NOT NULL,
    wrong_word TEXT, -- the last one at this stage
    hints INTEGER NOT NULL, -- at this stage
    at_stake INTEGER NOT NULL, -- the next result is rated
    rating_change INTEGER,
    ending TEXT,
    UNIQUE (player_id, rows, hidden)
);
INSERT INTO "puzzles" VALUES(1,${alice},'en','find','bravo loyal cream unite sugar','naval',830,NULL,0,NULL,0,0,19,'solved');
CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY,
    hour INTEGER NOT NULL,
    language TEXT NOT NULL,
    day INTEGER, -- of the last one sent
    ignored INTEGER NOT NULL -- in a row
);
INSERT INTO "reminders" VALUES(${alice},20,'en',20458,4);
CREATE TABLE rushes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL,
    guild_id INTEGER,
    language TEXT NOT NULL,
    guesses TEXT NOT NULL,
    trail TEXT NOT NULL,
    seconds_left REAL, -- at the last guess; NULL once it has ended
    best_before INTEGER NOT NULL,
    shared INTEGER NOT NULL
);
INSERT INTO "rushes" VALUES(1,${bob},${guild},'en','light','light brave',NULL,0,0);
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
INSERT INTO "sanctions" VALUES(1,${guild},'hide',${alice},NULL,'alice',1458037881569280002,'admin',NULL);
CREATE TABLE schedules (
    kind TEXT NOT NULL, -- morning-post or weekly-arena, as its job is called
    guild_id INTEGER NOT NULL,
    hour INTEGER NOT NULL,
    weekday INTEGER NOT NULL, -- 0 for Monday
    format TEXT NOT NULL, -- arena or race
    channel_id INTEGER,
    role_id INTEGER,
    language TEXT NOT NULL,
    on_since REAL, -- NULL while it is off
    stopped TEXT, -- why it turned itself off
    last_day INTEGER NOT NULL, -- of the last occasion that was dealt with
    owed_at REAL, -- the time of the last occasion, until its message arrives
    PRIMARY KEY (guild_id, kind)
) WITHOUT ROWID;
INSERT INTO "schedules" VALUES('morning-post',${guild},8,4,'arena',${channel},NULL,'en',1767268800.0,NULL,20460,NULL);
INSERT INTO "schedules" VALUES('weekly-arena',${guild},19,4,'arena',${channel},NULL,'en',0.0,NULL,1,NULL);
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
    provisional INTEGER, draw_offered_at INTEGER, played_rows TEXT NOT NULL DEFAULT '', skill INTEGER,
    PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(${alice},1767225600000001,0,'daily',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${alice},1767225605000003,0,'ranked',${guild},${bob},'win',1,1000,1052,1,NULL,'',NULL);
INSERT INTO "seats" VALUES(${alice},1767693600000000,0,'daily',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${alice},1767693600000002,0,'coop',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${alice},1767693612000002,0,'race',${guild},NULL,'win',1,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${alice},1767693660000002,0,'arena',${guild},${bob},'win',1,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${alice},1767693720000000,0,'arena',${guild},${bob},'void',0,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${bob},1767225600000003,0,'daily',${guild},NULL,'win',3,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${bob},1767225605000003,1,'ranked',${guild},${alice},'loss',1,1000,948,1,NULL,'',NULL);
INSERT INTO "seats" VALUES(${bob},1767693600000002,0,'coop',NULL,NULL,'win',2,NULL,NULL,NULL,NULL,'0',NULL);
INSERT INTO "seats" VALUES(${bob},1767693612000003,0,'race',${guild},NULL,'win',2,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${bob},1767693624000002,0,'slow',${guild},${carol},NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${bob},1767693660000002,1,'arena',${guild},${alice},'loss',1,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${bob},1767693720000000,1,'arena',${guild},${alice},'void',0,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${bob},1767780000000000,0,'daily',${guild},NULL,'win',1,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${carol},1767693600000002,0,'coop',NULL,NULL,'win',2,NULL,NULL,NULL,NULL,'1',NULL);
INSERT INTO "seats" VALUES(${carol},1767693624000002,1,'slow',${guild},${bob},NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "seats" VALUES(${carol},1767780000000002,0,'solo',${guild},NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
CREATE TABLE senders (
    subject_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    token TEXT NOT NULL,
    expires_at REAL NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    bot_present INTEGER NOT NULL,
    language TEXT, message_id INTEGER,
    PRIMARY KEY (subject_id, player_id)
) WITHOUT ROWID;
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL, -- ids with spaces between; empty for every channel
    language TEXT,
    private_solo INTEGER NOT NULL,
    other_servers INTEGER NOT NULL
, zone TEXT, looking_role_id INTEGER, clean_boards INTEGER NOT NULL DEFAULT 0, host_role_id INTEGER, champion_role_id INTEGER, english_by_default INTEGER NOT NULL DEFAULT 0, was_offered_language INTEGER NOT NULL DEFAULT 0, daily_language TEXT, channel_languages TEXT NOT NULL DEFAULT '');
INSERT INTO "servers" VALUES(${guild},'',NULL,0,1,'Europe/Oslo',NULL,0,NULL,NULL,1,0,'en','${channel}:fr');
CREATE TABLE solved_days (
    chat_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (chat_id, day)
) WITHOUT ROWID;
INSERT INTO "solved_days" VALUES(${guild},20454);
INSERT INTO "solved_days" VALUES(${guild},20459);
INSERT INTO "solved_days" VALUES(${guild},20460);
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
CREATE TABLE suggestions (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    times INTEGER NOT NULL,
    UNIQUE (language, word)
);
INSERT INTO "suggestions" VALUES('de','qwert',1);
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
INSERT INTO "tournaments" VALUES(1767693654000004,'arena',${guild},${channel},${alice},'en',20,NULL,'over',1,0.0);
CREATE TABLE traces (
    who BLOB NOT NULL, -- a keyed hash of their id
    rule TEXT NOT NULL,
    fact NOT NULL,
    until REAL
);
CREATE TABLE training_scores (
    player_id INTEGER NOT NULL,
    discipline TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (player_id, discipline, guild_id)
) WITHOUT ROWID;
INSERT INTO "training_scores" VALUES(${alice},'puzzles',0,1019);
INSERT INTO "training_scores" VALUES(${bob},'rush',0,1);
INSERT INTO "training_scores" VALUES(${alice},'puzzles',${guild},1019);
INSERT INTO "training_scores" VALUES(${bob},'rush',${guild},1);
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
CREATE UNIQUE INDEX sanctions_by_scope ON sanctions (scope_id, player_id, kind);
CREATE INDEX sanctions_by_player ON sanctions (player_id);
CREATE INDEX sanctions_by_hash ON sanctions (who) WHERE who IS NOT NULL;
CREATE INDEX luck_by_mark ON luck (marked_until);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX coop_games_by_server ON coop_games (guild_id);
CREATE INDEX former_members_by_player ON former_members (player_id);
CREATE INDEX puzzles_by_player ON puzzles (player_id, id);
CREATE INDEX rushes_by_player ON rushes (player_id, id);
CREATE INDEX training_scores_in_order ON training_scores (guild_id, discipline, score DESC, player_id);
CREATE VIEW old_rules (until) AS SELECT coalesce(
    (SELECT CAST(value AS REAL) FROM meta WHERE key = 'quick_solves_capped_at'), 1e99
);
CREATE TRIGGER daily_listing_added AFTER INSERT ON daily_listings BEGIN
    INSERT INTO daily_totals VALUES (
        new.chat_id, new.player_id, new.guesses, new.finished_at < (SELECT until FROM old_rules), 1
    ) ON CONFLICT DO UPDATE SET days = days + 1;
END;
CREATE TRIGGER daily_listing_removed AFTER DELETE ON daily_listings BEGIN
    UPDATE daily_totals SET days = days - 1
    WHERE (chat_id, player_id, guesses) = (old.chat_id, old.player_id, old.guesses)
    AND daily_totals.old = (old.finished_at < (SELECT until FROM old_rules));
    DELETE FROM daily_totals
    WHERE (chat_id, player_id) = (old.chat_id, old.player_id) AND days = 0;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('notices',7);
INSERT INTO "sqlite_sequence" VALUES('sanctions',1);
INSERT INTO "sqlite_sequence" VALUES('puzzles',1);
INSERT INTO "sqlite_sequence" VALUES('rushes',1);
COMMIT;
