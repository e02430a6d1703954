### Homework, sign-in cards and marks.

## On a student's phone. Write for a nine-year-old.

homework-label = Homework
homework-due = Due { $day }
homework-left-to-do =
    { $goals ->
        [one] { $goals } thing left to do
       *[other] { $goals } things left to do
    }
homework-all-done = All done. Well played!
homework-done-late = All done, a bit late.
homework-closed = Your teacher has closed this homework.
homework-goal-beat = Beat the computer at { $board }
homework-goal-check = Pass the check on { $board }
homework-goal-invent = Invent a game, and play it to the end
homework-goal-met = ✓ Done
homework-spare-board = Practise { $board }
# Only a screen reader says what is in the span.
homework-begin-check = Start<span class="unseen"> the check</span>
homework-invent = Invent
homework-tries-left =
    { $tries ->
        [0] No tries are left. Tell your teacher.
        [one] { $tries } try left
       *[other] { $tries } tries left
    }
# Secret.
homework-check-not-yet = Not yet. Play the computer, watch how it wins, and try again.
homework-stop-game = Stop this game
homework-to-card = My card and my homework
seat-fresh-start = Your teacher has given you a fresh start.
feedback-heading = From your teacher · { $board }
feedback-sound = Your reason explains it.
feedback-not-sound = Your reason does not explain it yet.

## A student's card

card-heading = Sign in with your card
card-code-label = Type the ten letters on your card
card-sign-in = Sign in
card-none = I have no card
card-ask-teacher = No card? Ask your teacher for yours.
# Beside a student's name, for the next child who picks up the device.
homework-not-you = Not you?
join-use-card = I have a card
join-with-card = Go in
join-not-card-holder = That is not me
own-rooms-title = My homework
own-rooms-hello = Hello, { $name }
own-rooms-no-homework = You have none just now.
own-rooms-join = Join a lesson
own-rooms-earlier = What I did before
own-rooms-sign-out = Sign out, if others use this device

## Setting a homework

homework-set = Set homework
homework-title-invent = Invent a game
homework-set-heading = Set homework for { $class }
homework-unreachable =
    <b>Students cannot reach this server from home.</b> The link will work only on this network, and
    while Last Coin is running. For work at home, it has to be hosted at a public address.
homework-boards = The games
homework-goals = What they have to do
homework-set-beat = Beat the computer at each game
homework-set-check = Pass the check on the first game
homework-set-invent = Invent a game, and say who wins it
homework-due-label = Due by the end of
homework-instructions = Instructions, if any
homework-way-in = How students get in
homework-way-in-cards = Each student gets a card with a link of their own, so the homework's link shows no names.
homework-way-in-names = Let them tap their name instead. Anybody who has the link can then see the names, and use one.

## An open homework, on the class's page

# The homework's $name, and a $day such as "Fri 13 Mar".
homework-is-due = <b>{ $name }</b> is due on { $day }.
# The homework's $name, and a $day such as "Fri 13 Mar".
homework-was-due = <b>{ $name }</b> was due on { $day }.
# How many students are $done, how many have $begun, and how many are $waiting to.
homework-tally = Finished: { $done }. Begun: { $begun }. Not started: { $waiting }.
homework-copy = Copy the link
homework-copied = Copied
homework-link-is-local = This link works only on this network, and not from home.
homework-link-new-tab = In Canvas or Moodle, set the link to open in a new tab.
homework-needs-cards = Students need their cards for this. <a>Print them, or send each student their own link</a>.
# Heads a column of students' results.
homework-check-heading = The check
homework-tries-in-hand = Tries left: { $tries }
homework-read-inventions =
    { $count ->
        [one] Read { $count } invented game
       *[other] Read { $count } invented games
    }
homework-change = Change the date, or close it
homework-close = Close the homework
homework-reopen = Open the homework again
confirm-homework-heading = Close this homework?
confirm-homework = Nobody can do any more of it, even late. What they have done stays. Its own page can open it again.
homework-fresh-start = Give a fresh start
confirm-fresh-start-heading = Give { $name } a fresh start?
confirm-fresh-start =
    What has been done under their name no longer counts, and they get all their tries at the check again.
    This cannot be undone.

## Marking an invention

answers-judge = Was it right? Mark and reply
answers-prediction-right = The prediction is right.
answers-prediction-wrong = The prediction is wrong.
answers-reply-label = Your reply, which the student sees
answers-send-reply = Send the reply

## Sign-in cards, for the teacher

cards-about =
    A card gives a student their own seat and their homework, on any device. Print them and cut them out,
    or send each student their own link.
cards-export = Download the links
# Only a screen reader says what is in the span.
cards-copy = Copy the link<span class="unseen">, for { $name }</span>
cards-make =
    { $count ->
        [one] Make { $count } card
       *[other] Make { $count } cards
    }
cards-type-at = Scan it, or type it at { $address }
cards-type-in-class = Go to the address that your teacher gives you, and type this code. Keep it secret.
# Only a screen reader says what is in the span.
cards-replace = Replace this card<span class="unseen">, for { $name }</span>
confirm-card-heading = Replace the card of { $name }?
confirm-card = The old card stops working, and every device that used it is signed out. Their work stays.
confirm-card-button = Replace it

## Marks

marks-title = Marks
marks-heading = Add marks to your gradebook
marks-nothing-yet = There will be marks once this class has had a lesson or a homework.
marks-about = Choose your gradebook, and get the same file back with one more column, ready to import.
marks-for = The mark is for
# The $name of a room, and the $day on which it opened.
marks-for-lesson = Taking part in { $name }, { $day }
# The $name of a homework, and the $day on which it was set.
marks-for-homework = Homework: { $name }, set on { $day }
marks-for-all-lessons = Taking part in all the lessons
marks-for-help =
    In a lesson, answering whenever there was time gets the full mark, right or wrong, and being absent
    gets 0. Homework is marked by the goals that are met so far, even late.
marks-column = Name of the new column
marks-points = Out of
marks-file = Your gradebook
marks-file-help = Exported from Canvas, Moodle or a spreadsheet, as CSV. Nothing from it is stored.
marks-match = Match the names
# So many were $matched, of so many $rows.
matches-heading = Matched { $matched } of { $rows } names
matches-unmatched =
    { $rows ->
        [one] { $rows } name matches nobody, or more than one student. Say who it is, or leave its mark empty.
       *[other] { $rows } names match nobody, or more than one student. Say who they are, or leave their marks empty.
    }
matches-in-file = In your gradebook
matches-in-class = In the class, and their mark
matches-who-is = Who { $name } is
matches-nobody = Nobody: leave it empty
# $student has nearly the same name as the row.
matches-could-be = Could this be { $student }?
matches-columns = Read the names from other columns
matches-name-column = Names, or first names
matches-last-name-column = Last names, if they have a column
matches-no-column = None
matches-again = Match again
# A $student, and their $mark.
matches-student-and-mark = { $student }: <b>{ $mark }</b>
matches-student-without-mark = { $student }: no mark, since they were not in the class then
matches-spare = In the class, and not matched: { $names }.
matches-download = Download the gradebook
matches-importing =
    In Canvas, import it and make the column a new assignment. In Moodle, match students by e-mail
    address, and map the column to a grade item with the same maximum.

## Why a gradebook was refused

gradebook-too-large = That file is over { $megabytes } MB, or has far more rows than a class.
gradebook-workbook = That is a workbook. Save it as CSV, and choose that file.
gradebook-not-text = That is not a gradebook in text. Export it as CSV, and choose that file.
gradebook-open-quote = A quotation mark on line { $line } is never closed. Export the gradebook again.
gradebook-no-names = No names were found in that file. It needs a column such as Name or Student.
gradebook-heading-taken = The gradebook has a column of that name already. Choose another name.
# $system is a product such as Canvas, and $words is a part of the name that the teacher typed.
gradebook-heading-forbidden =
    { $system } would drop or misread a column with “{ $words }” in its name. Choose another name.
gradebook-heading-unwritable = That file cannot hold some letters of the column's name. Choose a plainer one.
