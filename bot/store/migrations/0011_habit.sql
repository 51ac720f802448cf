-- The days on which a player's daily streak reached a round number.
CREATE TABLE daily_milestones (
    player_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;

-- The review's average skill for a solo or daily game, once stats have asked for it.
ALTER TABLE seats ADD COLUMN skill INTEGER;

ALTER TABLE servers ADD COLUMN champion_role_id INTEGER;

-- Those to whom the bot has given a champion role. A row is written before the role is given.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, role_id)
) WITHOUT ROWID;
