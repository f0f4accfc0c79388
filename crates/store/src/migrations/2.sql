DROP INDEX games_by_owner;
CREATE INDEX games_by_use ON games (owner, updated);

-- One for each game. Edition 0 is a game that is yet to be filed.
CREATE TABLE summaries (id INTEGER PRIMARY KEY, edition INTEGER NOT NULL DEFAULT 0, summary TEXT);
CREATE INDEX summaries_by_edition ON summaries (edition);
INSERT INTO summaries (id) SELECT id FROM games;

CREATE TABLE tags (
    id INTEGER NOT NULL,
    tag TEXT NOT NULL,
    owner TEXT NOT NULL,
    started TEXT NOT NULL,
    PRIMARY KEY (id, tag)
) WITHOUT ROWID;
CREATE INDEX tags_in_order ON tags (owner, tag, started, id);

CREATE TABLE deleted (highest_id INTEGER NOT NULL);
INSERT INTO deleted VALUES (0);

-- These hold whoever writes, be it an earlier release that still has the file open.
CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT OR REPLACE INTO summaries (id) VALUES (new.id);
END;
CREATE TRIGGER game_changed AFTER UPDATE OF owner, started, record ON games BEGIN
    UPDATE summaries SET edition = 0 WHERE id = new.id;
END;
CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
    DELETE FROM summaries WHERE id = old.id;
    DELETE FROM tags WHERE id = old.id;
    UPDATE deleted SET highest_id = max(highest_id, old.id);
END;
