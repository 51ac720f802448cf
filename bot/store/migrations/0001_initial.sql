-- Times are Unix seconds; days are UTC days since 1970.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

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

-- A game names no player, so deleting one leaves the opponent's games whole.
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
CREATE INDEX live_games ON games (kind) WHERE termination IS NULL;

-- Stored by player, with the game's result, so that a stats card reads one run of rows.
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
CREATE INDEX seats_by_game ON seats (game_id);
CREATE UNIQUE INDEX one_solo_game ON seats (player_id) WHERE result IS NULL AND kind = 'solo';
CREATE UNIQUE INDEX one_duel ON seats (player_id)
    WHERE result IS NULL AND kind IN ('friendly', 'ranked', 'practice');

-- How many players solved a daily puzzle in so many guesses; 0 guesses stands for a loss.
CREATE TABLE daily_tallies (
    day INTEGER NOT NULL,
    language TEXT NOT NULL,
    guesses INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (day, language, guesses)
) WITHOUT ROWID;

-- Open challenges and places in the queue.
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

-- The messages that show a game or an invite.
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
CREATE INDEX screens_by_subject ON screens (subject_id);
CREATE INDEX screens_by_token_expiry ON screens (token_expires_at) WHERE token IS NOT NULL;
CREATE INDEX screens_by_settling ON screens (settled_at);

-- Running totals of ranked duels: a leaderboard page never has to count games.
CREATE TABLE standings (
    period TEXT NOT NULL, -- all, 2026-12 or 2026-W52
    guild_id INTEGER NOT NULL, -- 0 for the global board
    player_id INTEGER NOT NULL REFERENCES players,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player_id, period, guild_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_wins ON standings (period, guild_id, wins DESC, losses, player_id);
CREATE INDEX standings_by_rating ON standings (period, guild_id, rating DESC, player_id);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL, -- ids with spaces between; empty for every channel
    language TEXT,
    private_solo INTEGER NOT NULL,
    other_servers INTEGER NOT NULL
);

CREATE TABLE hidden_players (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
