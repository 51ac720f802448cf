-- The server where the player last played the daily, whose zone and language hold in a DM.
ALTER TABLE players ADD COLUMN daily_guild_id INTEGER;
UPDATE players SET daily_guild_id = (
    SELECT guild_id FROM seats WHERE player_id = players.id AND kind = 'daily'
        AND guild_id IS NOT NULL ORDER BY game_id DESC LIMIT 1
) WHERE id IN (SELECT player_id FROM seats WHERE kind = 'daily');

ALTER TABLE players ADD COLUMN dm_channel_id INTEGER;

-- What the bot has yet to say unasked. Each has a job of its kind, with its id as the subject.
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

-- Format 7 kept only the day on which a post was turned on. Its job says if that day has a post.
INSERT INTO schedules
SELECT 'morning-post', guild_id, hour, 4, 'arena', channel_id, role_id, language,
    min((on_since + 0.5) * 86400, coalesce(due_at - 1, 1e12)), stopped,
    max(coalesce(day, 0), iif(due_at < (on_since + 1.5) * 86400, 0, coalesce(on_since, 0))), NULL
FROM morning_posts LEFT JOIN jobs ON kind = 'morning-post' AND subject_id = guild_id;

-- The last start's local date is on its weekday, within a day of its date in UTC.
INSERT INTO schedules
SELECT 'weekly-arena', guild_id, hour, weekday, 'arena', channel_id, role_id, language,
    iif(is_on, 0, NULL), NULL,
    utc_day + CASE (weekday - (utc_day + 3) % 7 + 7) % 7 WHEN 1 THEN 1 WHEN 6 THEN -1 ELSE 0 END,
    NULL
FROM (SELECT *, CAST(last_start / 86400 AS INTEGER) AS utc_day FROM weekly_arenas);
DROP TABLE weekly_arenas;

INSERT INTO notices (kind, subject_id, number, due_at)
SELECT kind, subject_id, 0, due_at FROM jobs WHERE kind IN ('slow-turn-began', 'slow-turn-warning');
DELETE FROM jobs WHERE kind IN ('slow-turn-began', 'slow-turn-warning');
-- A post whose fate is unknown was tried with another nonce, so it is dated to be looked for.
INSERT INTO notices (kind, subject_id, number, due_at, first_tried_at, interrupted)
SELECT 'morning-notice', guild_id, day, sent_at, sent_at - 120, 1 FROM morning_posts
WHERE day IS NOT NULL AND message_id IS NULL;
INSERT INTO jobs SELECT kind, id, due_at FROM notices;

-- Each server's newest morning post that has arrived.
ALTER TABLE morning_posts RENAME TO old_morning_posts;
CREATE TABLE morning_posts (
    guild_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    sent_at REAL NOT NULL,
    previous_day INTEGER,
    previous_at REAL,
    channel_id INTEGER,
    message_id INTEGER -- NULL if it cannot be edited
);
INSERT INTO morning_posts
SELECT guild_id, day, sent_at, previous_day, previous_at, sent_to, nullif(message_id, 0)
FROM old_morning_posts WHERE day IS NOT NULL AND message_id IS NOT NULL
UNION ALL
SELECT guild_id, previous_day, previous_at, NULL, NULL, NULL, NULL
FROM old_morning_posts WHERE previous_day IS NOT NULL AND message_id IS NULL;
DROP TABLE old_morning_posts;
