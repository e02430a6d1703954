### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

## The lessons

course-title = Lessons
course-heading = Six lessons of 45 minutes
course-heading-for = Six lessons for { $class }
# Takes $number, $name.
course-numbered = { $number }. { $name }
course-open = Open this lesson
course-carry-on = Carry on with this lesson
course-notes = Notes and worksheet
course-all-lessons = All lessons
course-all-taught = You have taught the last lesson
# $day is a date.
course-done = Done { $day }
course-next-time = Next time: { $lesson }
course-own-heading = Something else
course-own-about =
    Run one activity on any game: a tournament, maps, robots, the path, practice, the pairs sheet or the hint
    experiment.
course-build-own = Build your own
# Takes $class, $subject. It is the title of a room, such as "7B · The mirror".
room-of-class = { $class } · { $subject }

## A lesson's notes

course-the-game = The game
course-how-to-play =
    Two sides take turns, and nothing is hidden. A position is called gold if whoever has to move from it loses
    against perfect play. So the way to win is to leave gold.
course-timings = Minutes
course-how-to-run =
    Open the lesson and its projector, and let students join. Then keep pressing the biggest button, or use a clicker.
    It needs no earlier lesson.
course-debrief = Debrief
course-debrief-about = The slides work the answer out with the class, and reveal it.
course-check = Check
course-check-about = Each student answers a few questions alone, which shows who has it now.
course-ask = What to ask
course-mistakes = Mistakes to expect
course-easier = Easier
course-harder = Harder
course-answer = Show the answer
course-on-paper = On paper
course-on-paper-about = The worksheet needs no phones, and also serves as homework.
course-worksheet = Worksheet and key
course-back-to-notes = ← Back to the notes
course-set-homework = Set this homework
course-homework-needs-class = To set it as homework, choose a class under Lessons.
course-homework-prove = Invent a game, map it and prove who wins

## A worksheet

worksheet-about = One page for students, and then the key on a page of its own. The key prints, but is not shown here.
worksheet-play-heading = Play
# The rules follow it.
worksheet-play = Play each game with a partner, crossing out in pencil.
# A line to write on follows.
worksheet-first-or-second = First or second?
worksheet-map-heading = Map
worksheet-map =
    A position is gold if whoever has to move from it loses. Start where the game ends, and circle the gold ones.
    A position is not gold if one move can leave a gold one.
worksheet-explain-heading = Explain

## During a lesson

course-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
course-behind =
    { $minutes ->
        [one] You are { $minutes } minute behind. You can move on now, or carry on another day.
       *[other] You are { $minutes } minutes behind. You can move on now, or carry on another day.
    }
course-skip = Skip to the next step
step-open-lesson-step = Go on to step { $number }
room-recap = The moments that you starred last time are on the projector.
step-begin-step = Start this step
interval-heading = Time to talk it over
recap-heading = Last time
closing-heading = What we found

## Recorded games

# $game is such as "Frogs v Moths".
games-start-with = Start with <a>{ $game }</a>.
lead-key = Each bar is a move. It is on the side of whoever could force a win after it.
# Secret. Takes $player, $moves, $all. It is only spoken, by a screen reader.
lead-spoken = { $player }: able to force a win after { $moves } of { $all } moves.
# Secret.
story-no-slip = { $player } could win from the start, and never let go.
# Secret.
story-lost-by-order = { $player } lost by the choice of who starts.
# Secret. $place is a position, such as 14 or (3, 5).
story-one-slip = One mistake decided it, at { $place }.
# Secret. Takes $times, $place. $times is 2 or more, and $place is a position.
story-changed-hands =
    { $times ->
        [one] The win changed hands { $times } time, and last at { $place }.
       *[other] The win changed hands { $times } times, and last at { $place }.
    }
# Secret. Takes $missed, $answered. They are numbers of students.
story-missed = Missed by { $missed } of { $answered }.
replay-next-game = Next game
replay-plans = Their plans at the time

## Starred moments

star-this = ☆ Star this moment
star-deciding = Star the move that decided it
star-is-set = It has a starred moment
star-note = A note for the class, if you like
star-save = ★ Save the note
star-remove = Remove the star
star-heading = Starred moments
star-opens-next-lesson = They will open this class’s next lesson, on the projector.
star-open-next-lesson = Open the next lesson with these moments
# Takes $place, $move. $place is a position, and $move is a label such as "Take 2" or "Go first".
moment-played = At { $place }, the choice was: { $move }.
cap-stars = A room can have up to { $most } starred moments.
