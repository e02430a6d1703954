-- Rooms that have been deleted, and whose rows are being cleared away a few at a time.
CREATE TABLE deletions (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
