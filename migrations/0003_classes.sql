-- A class is a list, and outlives its rooms.

ALTER TABLE pupils ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
-- No page shows them. The row goes once they have been erased from every room.
ALTER TABLE pupils ADD COLUMN erasing INTEGER NOT NULL DEFAULT 0;

CREATE INDEX pupils_being_erased ON pupils (id) WHERE erasing;

ALTER TABLE rooms ADD COLUMN list INTEGER REFERENCES lists ON DELETE SET NULL;
-- It could not be read when a student was erased.
ALTER TABLE rooms ADD COLUMN missed_erasure INTEGER NOT NULL DEFAULT 0;

CREATE INDEX rooms_by_list ON rooms (list, opened_at) WHERE list IS NOT NULL;

UPDATE rooms SET list = (
    SELECT list FROM texts JOIN pupils ON pupils.id = CAST(body AS INTEGER)
    WHERE room = rooms.code AND kind = 'place_pupil' LIMIT 1
);

-- What a class's page shows. The program works it out from a room's log, as JSON. To have every
-- room judged again, empty room_results.
CREATE TABLE room_results (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    -- How long the log was then.
    events INTEGER NOT NULL,
    outline TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE pupil_results (
    room TEXT NOT NULL REFERENCES room_results ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    result TEXT NOT NULL,
    PRIMARY KEY (room, pupil)
) STRICT, WITHOUT ROWID;

CREATE INDEX results_by_pupil ON pupil_results (pupil);
