-- A party's own row has an empty part. Each player has another, so that a call writes little.
CREATE TABLE parties (id TEXT NOT NULL, part TEXT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (id, part)) WITHOUT ROWID;
