CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    owner TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    updated REAL NOT NULL DEFAULT (unixepoch('subsec')),
    revision INTEGER NOT NULL DEFAULT 0,
    is_over INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX games_by_owner ON games (owner);
CREATE TABLE rooms (id TEXT PRIMARY KEY, updated INTEGER NOT NULL DEFAULT (unixepoch()), state TEXT NOT NULL);
