### The check: a few private questions after the reveal. game.ftl explains $move.

## On a phone. Write for a nine-year-old.

# This is question $number. A student who gets enough right stops before the $total.
check-question-number = On your own · question { $number } of up to { $total }
# An imagined opponent made $move. In a counting game, that reached $count.
check-their-move =
    { $move-kind ->
        [count] They counted on { $move }, to { $count }.
        [queen] They moved { $move }.
       *[take] They took { $move }.
    }
# Secret.
check-has-it = You have it now!
# Secret.
check-not-yet = Not yet. Your page shows how to win.
check-stopped = The check is over.
# In place of a result, on a device that several students use.
check-in-private = You share this device, so only your teacher sees your result.
# So many were $right, of so many $answers.
# Secret.
check-score = { $right } of { $answers } right, on positions that you had not seen.

## On the projector

check-heading = Who has it now?
check-instructions = A few new positions, on your phone. Work on your own.
check-about = Nobody sees your answers but you and your teacher.
# So many have $finished, of so many $students.
check-progress =
    { $finished ->
        [one] { $finished } of { $students } has finished
       *[other] { $finished } of { $students } have finished
    }
check-results-heading = Before and after
check-before = Before the answer
check-after = Now
# On the teacher's page, before some counts.
check-so-far = So far, the projector would show this.
# Each follows a large number of $students.
check-found-it = found it themselves
check-have-it =
    { $students ->
        [one] has the strategy
       *[other] have the strategy
    }
# So many $students answered too little to tell.
check-unfinished =
    { $students ->
        [one] { $students } student did not finish.
       *[other] { $students } students did not finish.
    }

## What to play next

next-heading = What next?
next-question = Can you work back from the end of this one?
next-play = Play { $board } next

## On the teacher's page

# So many have $finished, of so many $students.
check-running = The check is on the phones. { $finished } of { $students } have finished.
check-showing = The projector shows the class's before and after, with no names.
check-again = Run the check again
