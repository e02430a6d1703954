### The first screen of the teacher's review. The reveal is the moment when the teacher lets the
### class know the strategy, and the check is a few private questions afterwards.

## The heading is one or two of these

summary-nothing-yet = Nobody has played yet.
summary-only-practice = Levels and robots are practice, so they do not show who has understood. A check does.
summary-no-answers = The games were played without phones, so there is nothing on each student.
summary-too-few-answers = There are too few answers to say who has the strategy.
summary-nobody-found = Nobody has found the strategy yet.
summary-nobody-did-find = Nobody found the strategy unaided.
summary-have-found =
    { $count ->
        [one] { $count } has found the strategy so far.
       *[other] { $count } have found the strategy so far.
    }
summary-found =
    { $count ->
        [one] { $count } found the strategy unaided.
       *[other] { $count } found the strategy themselves.
    }
summary-have-it =
    { $count ->
        [one] { $count } has it now.
       *[other] { $count } have it now.
    }

## Tabs and buttons

summary-tabs = Parts of the review
summary-tab-summary = Summary
summary-tab-games = Games
summary-tab-students = Students
summary-tab-details = Statistics
summary-go-to-room = Go to the room
summary-practice =
    { $count ->
        [one] Practice for the one who needs it
       *[other] Practice for the { $count } who need it
    }
# The names of some $boards, and the $count of the rest.
summary-more-boards = { $boards } and { $count } more

## The three groups. Each heading is followed by the number of students in it.

summary-found-heading = Found it themselves · { $count }
summary-found-nobody = Nobody's own answers show it.
# Above some names. The $period is a heading, such as "Semi-finals" or "21 coins".
summary-found-since = Since “{ $period }”.
# The evidence about the student with this $name is thin.
summary-probably = { $name } (probably)
summary-got-heading = Got it once explained · { $count }
summary-got-heading-waiting = Got it once explained
summary-got-note = Right on positions that they had not seen, or in games since.
summary-got-secret = You have not explained it yet. The debrief does, and then the check shows who has it.
summary-got-unchecked = The check shows who has it now. It takes about two minutes.
summary-got-cannot-check = This game has nothing to ask in a check. Games played from now on will show who has it.
summary-not-yet-heading = Not yet · { $count }
summary-not-yet-before = Before the reveal.
summary-not-yet-nobody = Nobody.
summary-no-habit = No clear pattern.
summary-not-confirmed = They seemed to have found it in their games, but have not shown it since.
summary-unknown = Too few answers to say · { $count }
# A list of the $names of those who did not come.
summary-absent = Absent: { $names }.
summary-not-started = Not started: { $names }.
# Follows a list of names.
summary-more-students = and { $count } more

## What students do instead of the strategy. The subject is left out.

habit-completes = Making both turns add up to { $sum }, even when that is wrong.
habit-copies = Copying the other side's move.
habit-same-amount = Always taking { $amount }.
habit-avoids-last = Playing as if the last one lost.
habit-chases-last = Playing as if the last one won.
habit-near-end-only = Right only near the end.

## The two cards under the groups

# $count of $piece.
summary-saw-from = The class saw the win with up to { $count } { pieces } left
summary-saw-nothing = The class often missed the win, even near the end
summary-chart-note = Right answers before the reveal, by how many were left. Guessing gets { $percentage }.
# The game was between $one side and its $opponent.
summary-game-heading = The game to talk about: { $one } v { opponent-within }
# The $standing, such as "10 left", and a whole $sentence, such as "Foxes took 1".
summary-game-move = { $standing }. { $sentence }.
summary-game-choice = { $sentence }.
# So many were $right, of so many $students who answered.
summary-game-seen = { $right } of { $students } saw it.
summary-replay-here = Replay here
summary-older-games = Older games are on the room's page.

## One student, since the reveal

summary-has-it-now = Has it now.
summary-not-yet-now = Does not have it yet.
summary-unknown-now = Too few answers since the reveal to say.
# So many were $right, of those $answered.
summary-check-score = Check: { $right } of { $answered }.
# So many were $right, of those $answered.
summary-later-play = Games since the reveal: { $right } of { $answered }.
# The $findings are whole sentences.
summary-before-reveal = Before the reveal: { $findings }
