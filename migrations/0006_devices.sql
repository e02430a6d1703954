-- What a teacher is shown of each browser that is signed in. Both are empty for older ones.

-- Such as 'iPhone'. Nothing else of the browser's description is kept.
ALTER TABLE sign_ins ADD COLUMN system TEXT NOT NULL DEFAULT '';
-- 'link', 'code' or 'password'.
ALTER TABLE sign_ins ADD COLUMN way TEXT NOT NULL DEFAULT '';
