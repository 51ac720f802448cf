-- Those who were here when there were two languages keep English, whatever their Discord language.
ALTER TABLE players ADD COLUMN english_by_default INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN was_offered_language INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN ranked_languages TEXT; -- codes with spaces between; NULL until chosen
UPDATE players SET english_by_default = 1;

ALTER TABLE servers ADD COLUMN english_by_default INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN was_offered_language INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN daily_language TEXT; -- for as long as no language is chosen
ALTER TABLE servers ADD COLUMN channel_languages TEXT NOT NULL DEFAULT ''; -- as in '12:de 34:fr'
INSERT OR IGNORE INTO servers (id, channels, private_solo, other_servers)
SELECT guild_id, '', 0, 1 FROM (
    SELECT guild_id FROM seats UNION SELECT guild_id FROM schedules
    UNION SELECT guild_id FROM tournaments
) WHERE guild_id IS NOT NULL;
UPDATE servers SET english_by_default = 1, daily_language = 'en';
-- A server's daily is in Bokmål only if nobody there has had it in English. Where nobody has
-- played it, the other games decide, and else the language of its morning post.
UPDATE servers SET daily_language = 'nb' WHERE id IN (
    SELECT guild_id FROM (
        SELECT guild_id, language, iif(seats.kind = 'daily', 1, 2) AS sort
        FROM seats JOIN games ON games.id = game_id
        UNION SELECT guild_id, language, 3 FROM schedules WHERE on_since IS NOT NULL
    ) GROUP BY guild_id HAVING min(sort || language) LIKE '_nb'
);

ALTER TABLE daily_listings ADD COLUMN language TEXT; -- NULL for a result from before this column

CREATE TABLE suggestions (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    times INTEGER NOT NULL,
    UNIQUE (language, word)
);
