-- What lists need to know about a room without loading it. The program works both out, and writes
-- them whenever they change.

-- Its latest activity is over.
ALTER TABLE rooms ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
-- When a class was last busy with a tournament or an experiment in it.
ALTER TABLE rooms ADD COLUMN contest_at INTEGER;

-- Older rooms get theirs from the plain tables, until they are next loaded.
UPDATE rooms SET
    finished = coalesce((
        SELECT a.ended_early OR (
            SELECT max(stage = 'final') AND count(winner) = count(*) FROM games
            WHERE room = code AND activity = a.activity AND set_aside IS NULL
        )
        FROM activities AS a WHERE a.room = code ORDER BY a.activity DESC LIMIT 1
    ), 0),
    contest_at = (
        SELECT max(at) FROM moves JOIN games USING (room, game) JOIN activities USING (room, activity)
        WHERE room = code AND lesson IN ('tournament', 'experiment')
    );

CREATE INDEX rooms_by_contest ON rooms (contest_at);
DROP INDEX moves_by_time;
