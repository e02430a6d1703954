-- A sign-in card. Its code is stored as text, since the teacher has to be able to print it again.
CREATE TABLE cards (
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    -- The first half of the code finds the card, so that guesses at the second can be counted.
    first_half TEXT NOT NULL UNIQUE,
    second_half TEXT NOT NULL
) STRICT;

-- The browsers that each card has signed in. A browser has one card at a time.
CREATE TABLE card_devices (
    hash BLOB PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX devices_by_card ON card_devices (pupil, at);
