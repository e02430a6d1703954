### Getting into a room, on a student's phone. Write for a nine-year-old.

## The front page

front-heading = Join your class
front-code-label = Type the five letters on the big screen
front-next = Next
front-free-play = Play without a class
front-earlier-rooms = Go back to a lesson that I was in
front-teacher-link = I am the teacher

## Joining

join-title = Join
# The room's $title, which the teacher typed, and its $code.
join-titled-room = { $title } · Room { $code }
join-carry-on = Carry on as { $name }
# Shown when the name that was typed is taken.
join-was-that-you = Was that you, on another phone? <a>Get your seat back</a>.
# After the teacher's computer has moved to another network. A list of names follows.
join-lost-seats = Were you playing already? Tap your name.
join-locked = This room is locked
join-ask-to-unlock = Ask your teacher to unlock it.
join-try-again = Try again
join-tap-name = Tap your name
join-not-listed = My name is not here
join-nickname-heading = Ready to play?
join-nickname-note = You will be given a nickname.
join-name-heading = What is your name?
join-name-label = Your name
join-team-label = Your team
join-smallest-team = Put me in the smallest team
# How many have joined a team. Only a screen reader says the words in the span.
join-team-size = { $count }<span class="unseen"> so far</span>
# In place of the choice, when only one team can be joined.
join-only-team = You will be with { $team }.
join-button = Join
join-recover-link = I already have a seat on another phone

## Getting a seat back

recover-heading = Get your seat back
recover-nickname-label = The nickname that you were given
recover-name-label = The name that you joined with
recover-code-label = Your seat code, if you know it
recover-use-code = Use my code
recover-ask-teacher = I have no code: ask the teacher
recover-join-link = Join as someone new
