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
CREATE INDEX puzzles_by_player ON puzzles (player_id, id);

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
CREATE INDEX rushes_by_player ON rushes (player_id, id);

-- Puzzle ratings and best rushes, in each server and, as server 0, everywhere.
CREATE TABLE training_scores (
    player_id INTEGER NOT NULL,
    discipline TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (player_id, discipline, guild_id)
) WITHOUT ROWID;
CREATE INDEX training_scores_in_order ON training_scores (guild_id, discipline, score DESC, player_id);
