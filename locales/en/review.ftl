### The teacher's review of a room: who understood, and when.
###
### The reveal is the moment when the teacher lets the class know the strategy.

## On several of the review's pages

review-back-to-room = ← Back to the room
review-export = Export
review-real-choices-right = Right answers before the reveal
# A $part of a $whole, such as right answers of those asked.
review-so-many-of = { $part } of { $whole }
# The numbers from $least to $most.
review-range = { $least }–{ $most }
# In place of a name. Whoever sat there may have tapped another child's $name.
review-removed-seat = Removed seat (joined as { $name })
review-whose-seat = Say whose it really is
review-moves-to-win = Turns from the end
review-caveat =
    These are estimates from answers three or more moves from the end, where luck and looking ahead
    run out. The model is not fitted to real students, and one lesson is little evidence: use them
    to start a conversation, not to grade.

## The class's review, and the printable report

review-title = Review
review-back-to-review = ← Back to the review
review-simulated = Simulated students
review-room = Room { $code }
review-students =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
review-champions = { $team } are champions.
review-without-names = Without names
review-with-names = With names
review-print = Print
review-start-debrief = Start the debrief
review-carry-on-debrief = Carry on with the debrief
review-no-games =
    No game has started yet. Once students make moves, this page shows who understood, and when.
review-rule-sets = Sets of rules

## The mistake that is most worth showing to the class

review-turning-point = Turning point
# The move with this $number, in a game of so many $moves.
review-turning-point-move = move { $number } of { $moves }
review-turning-point-order = who starts

## How games began

review-beginnings = How games began
review-orders = First or second
review-own-orders = Students' own answers
review-openings = Opening moves
# This $count of games began in one way, and the teams or students with these $names played them.
review-beginning-games =
    { $count ->
        [one] { $count } game: { $names }
       *[other] { $count } games: { $names }
    }
# As above: a $count of games, and only the first few $names.
review-beginning-many-games =
    { $count ->
        [one] { $count } game: { $names }…
       *[other] { $count } games: { $names }…
    }

## Teams

review-teams = Teams
# The $team has had so many $wins in so many $games.
review-team-record = { $team }, won { $wins } of { $games }
review-teams-note = Members' own answers, playing or watching. The line is what guessing gets.

## Before and after the teacher spoke of a strategy

review-telling = What telling them changed
review-before-announcement = Before “there is a strategy”
review-after-announcement = After it
review-before-reveal = Before the reveal
review-after-reveal = After the reveal
review-telling-note =
    Later answers also had more practice behind them. Those after the reveal are left out of the
    other figures on this tab.

## The table of right answers

review-right-answers = Right answers
review-guessing-gets = guessing gets { $percentage }
# This $percentage of a $count of answers was right.
review-accuracy =
    { $count ->
        [one] { $percentage } right, of { $count } answer
       *[other] { $percentage } right, of { $count } answers
    }
review-accuracy-table = Accuracy by round and by distance from the end
review-pieces-left =
    { $piece ->
       *[coins] Coins left
        [stones] Stones left
        [sticks] Sticks left
        [counting] Numbers left
        [queen] Squares left
        [cards] Cards left
        [tiles] Tiles left
    }
# The row that adds up all the rounds.
review-all-periods = All
review-by-guessing = By guessing
review-accuracy-note =
    Only a student's own first answer counts, and only where one move won and another lost.
    The end of the game is on the right.
review-no-evidence-yet = No evidence yet
review-no-answers =
    No student has yet answered on their own phone where there was both a winning and a losing move.
review-no-answers-before-reveal =
    No student has yet answered on their own phone where there was both a winning and a losing move,
    before the reveal.

## The list of students

review-each-student = Each student's answers before the reveal, and what they have shown since
review-removed-seats = Removed seats
review-removed-seats-note = Their answers are kept, but they are not counted as students.
# Read aloud in place of a row of ticks and crosses: so many were $right, of those $asked.
review-marks = { $right } right of { $asked }

## Revealing the strategy

review-secret = The secret
review-secret-note =
    Phones and the projector get no verdict until you reveal it. Then each student can look back at
    their own games and retry their mistakes.
# What stands between $earlier boards and the $next one. A board's name may itself hold commas.
review-list-of-boards = { $earlier }; { $next }
review-revealed = Revealed
review-still-secret = Still secret
# A button that starts one.
review-debrief = Debrief
review-reveal = Reveal without a debrief
review-debrief-must-wait = A debrief can start once the games in play have finished.

## Exporting

review-export-heading = Export
review-export-without-names = Leave out names and written answers
review-export-results = Each student's result (Excel)
review-export-research = Tables for research
review-export-workbook = All four tables in one Excel workbook
review-export-report = Printable report
# The next four messages follow it, as links to files.
review-export-csv = CSV:
review-export-games = games
review-export-moves = moves
review-export-decisions = decisions
review-export-students = students
review-export-json = The whole room as JSON

## One student's review

student-review-title = Student review
student-review-back = ← Back to the class
student-review-no-games = No game has started yet.
student-review-removed =
    This seat was removed, so its answers are not counted as any student's own.
student-review-horizon-moves =
    { $moves ->
        [one]
            Right four times in five or better, up to { $moves } move from the end, over the whole
            lesson.
       *[other]
            Right four times in five or better, up to { $moves } moves from the end, over the whole
            lesson.
    }
# With no more than $count coins, cards or tiles left.
student-review-horizon-pieces =
    Right four times in five or better, up to { $count } left, over the whole lesson.
# In this $position, such as "7 left", the student chose this $move.
student-review-choice =
    { $move-kind ->
        [first] <b>go first</b>
        [second] <b>go second</b>
        [count] { $position }: <b>count on { $move }</b>
        [draw] { $position }: <b>draw { $move }</b>
        [queen] { $position }: <b>move { $move }</b>
       *[take] { $position }: <b>take { $move }</b>
    }

## Labels for the way in which a student gave an answer

student-review-played = Played
student-review-suggested = Suggested
student-review-outvoted = Suggested, but not played
student-review-watching = Watching
student-review-debrief = Debrief

## One of those labels, and why the answer is not in the figures

student-review-undone = { $label }; undone, so not counted
student-review-second-thought = { $label }; a second thought, so not counted
# The student answered twice at one turn, because of an undo or from two seats.
student-review-duplicate = { $label }; not counted, as another answer counts for this turn
student-review-after-reveal = { $label }; after the reveal
student-review-seen-played = { $label }; about a move that had been played already

## A listed student's rooms

student-history = Room by room
student-history-no-games = No games.
student-history-no-rooms = They have not been in a room with this list yet.
