-- How often each player has taken each number of guesses in a chat, so that its all-time table does
-- not have to read every result. The triggers keep it equal to daily_listings.
CREATE TABLE daily_totals (
    chat_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    old INTEGER NOT NULL, -- whether they were finished under the old rules for points
    days INTEGER NOT NULL,
    PRIMARY KEY (chat_id, player_id, guesses, old)
) WITHOUT ROWID;

-- The bot stores the time once, at its first start with the new rules.
CREATE VIEW old_rules (until) AS SELECT coalesce(
    (SELECT CAST(value AS REAL) FROM meta WHERE key = 'quick_solves_capped_at'), 1e99
);

INSERT INTO daily_totals
SELECT chat_id, player_id, guesses, finished_at < (SELECT until FROM old_rules), count(*)
FROM daily_listings GROUP BY 1, 2, 3, 4;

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
