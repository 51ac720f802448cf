-- The server where the player last played the daily, whose zone and language hold in a DM.
ALTER TABLE players ADD COLUMN daily_guild_id INTEGER;
UPDATE players SET daily_guild_id = (
    SELECT guild_id FROM seats WHERE player_id = players.id AND kind = 'daily'
        AND guild_id IS NOT NULL ORDER BY game_id DESC LIMIT 1
) WHERE id IN (SELECT player_id FROM seats WHERE kind = 'daily');
