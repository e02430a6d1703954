-- What lists need to know about a room without loading it. The program works it out, and writes
-- it whenever it changes. For older rooms, it does so when it next starts.

-- Its latest activity is over.
ALTER TABLE rooms ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
-- When a class was last busy with a tournament or an experiment in it.
ALTER TABLE rooms ADD COLUMN contest_at INTEGER;

CREATE INDEX rooms_by_contest ON rooms (contest_at);
DROP INDEX moves_by_time;

-- Who was on each side of a team's game, and for which turns. The choice of order is turn 0.
CREATE TABLE line_ups (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game INTEGER NOT NULL,
    -- Counted from 0, in the order in which the students came.
    spell INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    side INTEGER NOT NULL,
    first_turn INTEGER NOT NULL,
    left_in_turn INTEGER,
    PRIMARY KEY (room, game, spell)
) STRICT, WITHOUT ROWID;

-- How many changes of line-up that table holds. NULL until the program has read the room's log.
ALTER TABLE rooms ADD COLUMN line_up_changes INTEGER;

-- The last browser to which the teacher refused each seat, so that it can be told.
CREATE TABLE declined_claims (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    hash BLOB NOT NULL,
    PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
