### A recorded game, move by move, for the teacher.
###
### A verdict says whether a move was right. $move and its kind are as in game.ftl.

## The page

replay-title = Replay
replay-deciding-move = The move that decided it
# The choice of who starts.
replay-deciding-order = The choice that decided it
replay-hide-verdicts = Hide verdicts
replay-show-verdicts = Show verdicts
replay-step-order = Who starts
# The move with this $number, in a game of so many $moves.
replay-step-move = Move { $number } of { $moves }
replay-step-end = After the last move
# The choice of who starts, in a very small box before the moves: "Go", above "1st" or "2nd".
replay-strip-order = Go
replay-strip-first = 1st
replay-strip-second = 2nd
replay-lenses = Lay a picture over the game

## The controls

replay-previous = Previous move
replay-next = Next move
# Steps through the game, as one plays a film.
replay-play = Play
replay-stop = Stop
# A noun: the label of a slider that chooses one.
replay-slider = Move
replay-go = Go
replay-project = Show on the projector
replay-ask-class = Ask the class
replay-play-on = Play on from here

## What happened at this step, as a heading

replay-nobody-chose = Nobody has chosen who starts
# It was this partner's turn to start.
replay-started = { $player } started
# The $player chose who starts, or made this $move.
replay-chose =
    { $move-kind ->
        [first] { $player } chose to go first
        [second] { $player } chose to go second
        [count] { $player } counted on { $move }
        [queen] { $player } moved { $move }
       *[take] { $player } took { $move }
    }
replay-won = { $player } won
replay-unfinished = The game got this far

## The verdict

# Secret.
replay-right-order = The right choice.
# In a game with luck.
# Secret.
replay-wrong-order = The other choice was better.
# Secret.
replay-first-was-right = A mistake. Going <b>first</b> would have won.
# Secret.
replay-second-was-right = A mistake. Going <b>second</b> would have won.
# Secret.
replay-winning-move = A winning move.
# In a game with luck.
# Secret.
replay-best-move = A best move.
# Secret.
replay-only-move = It was the only move.
# Secret.
replay-no-better-choice = No choice was better than any other.
# In a game with luck: the $percentage that was lost, and a list of the best $moves.
# Secret.
replay-gave-up-chance = That gave up { $percentage } of winning chance. Best was { $moves }.
# A list of $moves, and the number of $others that are as good.
replay-moves-and-more = { $moves } (or { other-move-count })
# $moves is a list, such as "1 or 3", on a board that shows this $piece.
# Secret.
replay-mistake =
    { $piece ->
        [counting] A mistake. Counting on <b>{ $moves }</b> would have won.
        [queen] A mistake. Moving <b>{ $moves }</b> would have won.
       *[other] A mistake. Taking <b>{ $moves }</b> would have won.
    }

## Who made the choice, and after how many seconds

replay-by-student = Played by { $student }.
# The $student thought for so many $seconds.
replay-by-student-after = Played by { $student } after { $seconds } s.
replay-by-you = Played by you.
replay-by-you-after = Played by you after { $seconds } s.
replay-by-clock = Played by the clock.
replay-by-clock-after = Played by the clock after { $seconds } s.
replay-by-computer = Played by the computer.
replay-by-computer-after = Played by the computer after { $seconds } s.
replay-by-rota = Partners take it in turns to start.
replay-by-vote = Chosen by a vote.

## Students' first answers at this step

replay-team-said = Those playing suggested
replay-watchers-said = Those watching said
# A list of $names, and the $count of those that are left out.
replay-names-and-more = { $names } and { $count } more

## Who was on each side

replay-line-ups = Who played
replay-line-up-empty = Nobody was in this team.
# The $student came during the move with this $number.
replay-member-joined = { $student } (joined at move { $number })
# The $student went during the move with this $number.
replay-member-left = { $student } (left at move { $number })
# The $student came during the $first of these moves, and went during the $last.
replay-member-joined-and-left = { $student } (joined at move { $first }, left at move { $last })

## Corrections

replay-correct = Correct this game
replay-undo = Undo the last move
replay-start-again = Play it again from the start
replay-award = Award it to { player-within }
# The teacher moves on their behalf.
replay-move-for = Move for { player-within }
# The move with this $number was this $move, by this $player.
replay-undone = Undone: move { $number }, { $move } by { player-within }.
