-- Where several people share a side: the rows that this one played, with spaces between.
ALTER TABLE seats ADD COLUMN played_rows TEXT NOT NULL DEFAULT '';

CREATE TABLE coop_games (
    game_id INTEGER PRIMARY KEY,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    starter_id INTEGER,
    streak INTEGER NOT NULL -- the channel's, with this game once it has ended
);
CREATE INDEX coop_games_by_channel ON coop_games (channel_id);
CREATE INDEX coop_games_by_starter ON coop_games (starter_id);

-- Races and arenas.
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
CREATE UNIQUE INDEX one_tournament ON tournaments (channel_id)
    WHERE phase IN ('lobby', 'playing', 'break');
CREATE INDEX tournaments_by_host ON tournaments (host_id);

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    ready INTEGER NOT NULL, -- to be given a game
    place INTEGER, -- in the end, for those who scored
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX entrants_by_player ON entrants (player_id);

-- An entrant's part in one game.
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
CREATE INDEX entries_by_tournament ON entries (tournament_id);
CREATE INDEX entries_by_player ON entries (player_id);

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
