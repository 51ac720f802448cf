ALTER TABLE players ADD COLUMN hard_mode INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN zone TEXT;
ALTER TABLE servers ADD COLUMN zone TEXT;
ALTER TABLE games ADD COLUMN hard INTEGER NOT NULL DEFAULT 0;
-- Of a daily game. One without it was begun before results were listed, and never is.
ALTER TABLE games ADD COLUMN zone TEXT;

-- Where each player has opened the daily. A chat is a server, or else a DM between people.
CREATE TABLE daily_members (
    player_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, chat_id)
) WITHOUT ROWID;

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
CREATE INDEX daily_listings_by_player ON daily_listings (player_id);
CREATE INDEX daily_listings_by_day ON daily_listings (day, chat_id);

-- The days on which someone in a chat solved the puzzle, for its streak.
CREATE TABLE solved_days (
    chat_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (chat_id, day)
) WITHOUT ROWID;

-- The last day on which anyone opened the daily in a chat, listed or not.
CREATE TABLE last_played (
    chat_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL
);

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
CREATE INDEX podiums_by_player ON podiums (player_id);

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

CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY,
    hour INTEGER NOT NULL,
    language TEXT NOT NULL,
    day INTEGER, -- of the last one sent
    ignored INTEGER NOT NULL -- in a row
);

DROP INDEX jobs_by_time;
CREATE INDEX jobs_by_time ON jobs (kind, due_at);
