-- The teacher's time zone, such as 'Europe/London', as their browser last gave it.
ALTER TABLE teachers ADD COLUMN time_zone TEXT;

-- Students and teachers who have been removed, so that restoring a backup can remove them again.
CREATE TABLE removals (
    -- 'teacher' or 'pupil'. A 'missing_pupil' went before format 3, alone or with a whole class.
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;

WITH RECURSIVE given (id) AS (
    SELECT seq FROM sqlite_sequence WHERE name = 'pupils'
    UNION ALL SELECT id - 1 FROM given WHERE id > 1
)
INSERT INTO removals SELECT 'missing_pupil', id FROM given WHERE id NOT IN (SELECT id FROM pupils);

-- The seats that have been erased, for the same reason. A row outlives its room, whose code may be
-- given out again.
CREATE TABLE erased_seats (
    room TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    -- It is 0 where the whole room was anonymised.
    seat INTEGER NOT NULL,
    -- The event that erased it.
    seq INTEGER NOT NULL,
    PRIMARY KEY (room, opened_at, seat, seq)
) STRICT, WITHOUT ROWID;

INSERT INTO erased_seats
SELECT room, opened_at, coalesce(body ->> 'seat', 0), seq FROM events JOIN rooms ON code = room
WHERE json_valid(body)
    AND (body LIKE '{"type":"seat_erased"%' OR body = '{"type":"erased","everyone":true}');

-- Earlier formats left rows that join an erased seat to a child: their stored results, and the
-- hash of a browser which has a card or a named seat elsewhere.
DELETE FROM pupil_results WHERE room IN (SELECT room FROM erased_seats);
DELETE FROM room_results WHERE room IN (SELECT room FROM erased_seats);
DELETE FROM seat_keys WHERE (room, seat) IN (SELECT room, seat FROM erased_seats) AND approved = 1;

-- The files in the folder of backups that hold something which has since been erased.
CREATE TABLE backups_with_erased_text (
    file TEXT PRIMARY KEY,
    since INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The scrub that this asks for fills that table.
REPLACE INTO settings SELECT 'scrub_due', '' FROM settings WHERE name = 'erased_at';
DELETE FROM settings WHERE name = 'erased_at';

INSERT INTO settings SELECT 'clock_seen', max(at) FROM events HAVING max(at) IS NOT NULL;

-- Changes to a class that have not yet reached all its rooms.
CREATE TABLE class_changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    -- The student whose name was corrected, if that was the change.
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE
) STRICT;

-- seat_keys.approved now says which proof let a device in. Earlier formats wrote 1 for nearly all.
-- In a class that has cards, any other device may have got the seat's code from one that used a card.
UPDATE OR REPLACE seat_keys SET approved = iif(hash IN (SELECT hash FROM card_devices), 5, 3)
WHERE approved = 1 AND room IN (
    SELECT room FROM texts JOIN cards ON pupil = CAST(body AS INTEGER) WHERE kind = 'place_pupil'
);

-- The version of the program that worked the results out.
ALTER TABLE room_results ADD COLUMN judged_by TEXT;

-- Every shape of apostrophe now folds to the plain one.
UPDATE OR IGNORE teachers SET folded =
    replace(replace(replace(replace(replace(folded, '‘', ''''), 'ʼ', ''''), 'ʻ', ''''), '`', ''''), '′', '''')
WHERE folded GLOB '*[‘ʼʻ`′]*';
UPDATE OR IGNORE texts SET folded =
    replace(replace(replace(replace(replace(folded, '‘', ''''), 'ʼ', ''''), 'ʻ', ''''), '`', ''''), '′', '''')
WHERE folded GLOB '*[‘ʼʻ`′]*';

-- The lesson of the course that a room follows, if any.
ALTER TABLE rooms ADD COLUMN lesson TEXT;
