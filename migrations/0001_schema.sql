-- Times are milliseconds since 1970. Tokens and cookies are stored as SHA-256 hashes.

CREATE TABLE teachers (
    id TEXT PRIMARY KEY,
    is_owner INTEGER NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    -- The name without case or spacing. The owner signs in by link, and has none.
    folded TEXT UNIQUE,
    -- An argon2 hash, once the teacher has chosen a password.
    password TEXT,
    invitation BLOB UNIQUE,
    invited_at INTEGER
) STRICT;

CREATE TABLE sign_ins (
    hash BLOB PRIMARY KEY,
    teacher TEXT NOT NULL REFERENCES teachers ON DELETE CASCADE,
    at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE saved_boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher TEXT NOT NULL REFERENCES teachers ON DELETE CASCADE,
    name TEXT NOT NULL,
    setup TEXT NOT NULL,
    UNIQUE (teacher, name)
) STRICT;

CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher TEXT NOT NULL REFERENCES teachers ON DELETE CASCADE,
    name TEXT NOT NULL,
    UNIQUE (teacher, name)
) STRICT;

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    name TEXT NOT NULL,
    group_name TEXT NOT NULL
) STRICT;

CREATE INDEX pupils_by_list ON pupils (list);

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    teacher TEXT NOT NULL REFERENCES teachers,
    opened_at INTEGER NOT NULL,
    -- The last time that the server is known to have been running this room's clocks.
    alive_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX rooms_by_teacher ON rooms (teacher, opened_at);

-- The record. Rows are only ever added.
CREATE TABLE events (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

-- Whatever people typed is here and not in the log, so that it can be erased.
CREATE TABLE texts (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    kind TEXT NOT NULL,
    -- The number of the seat, team or other thing that the kind is about.
    subject INTEGER NOT NULL,
    body TEXT NOT NULL,
    -- Without case or spacing, for searches. SQLite itself can only fold the letters A to Z.
    folded TEXT NOT NULL,
    PRIMARY KEY (room, kind, subject)
) STRICT, WITHOUT ROWID;

CREATE INDEX places_by_pupil ON texts (body) WHERE kind = 'place_pupil';

CREATE TABLE seat_keys (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- 0 while the key waits for the teacher's approval.
    approved INTEGER NOT NULL,
    hash BLOB NOT NULL,
    PRIMARY KEY (room, seat, approved, hash)
) STRICT, WITHOUT ROWID;

CREATE INDEX seat_keys_by_hash ON seat_keys (hash);

-- The tables below follow from the log alone, and are written in the same transaction.

CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    team INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE activities (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    activity INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    -- As it was set up, without later changes to its clock or its captains.
    plan TEXT NOT NULL,
    -- Its first board.
    setup TEXT NOT NULL,
    ended_early INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, activity)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game INTEGER NOT NULL,
    uuid TEXT NOT NULL,
    activity INTEGER NOT NULL,
    stage TEXT NOT NULL,
    setup TEXT NOT NULL,
    -- A side is a team, a seat, the teacher or the computer. The first two have a number.
    kind_0 TEXT NOT NULL,
    number_0 INTEGER,
    kind_1 TEXT NOT NULL,
    number_1 INTEGER,
    chooser INTEGER NOT NULL,
    first INTEGER,
    winner INTEGER,
    ending TEXT,
    set_aside TEXT,
    started_at INTEGER NOT NULL,
    PRIMARY KEY (room, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE moves (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    number INTEGER NOT NULL,
    side INTEGER NOT NULL,
    take TEXT NOT NULL,
    piles_left TEXT NOT NULL,
    made_by TEXT NOT NULL,
    seat INTEGER,
    at INTEGER NOT NULL,
    thinking INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, game, ply)
) STRICT, WITHOUT ROWID;

CREATE INDEX moves_by_time ON moves (at);

CREATE TABLE decisions (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    -- The move in question. The choice of order is number 0.
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    choice TEXT NOT NULL,
    is_first INTEGER NOT NULL,
    at INTEGER NOT NULL,
    thinking INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, game, seq)
) STRICT, WITHOUT ROWID;
