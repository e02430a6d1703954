### The pages from which a teacher runs a room.
###
### Teams have plural names, such as Owls. lesson.ftl explains players.

room-back = ← Back to the room
room-refresh = Refresh
room-save = Save
room-nobody-yet = Nobody yet

## The top of a room's page

room-title = Room { $code }
room-heading-untitled = Your room
room-simulated = Simulated class
room-students =
    { $students ->
        [one] { $students } student
       *[other] { $students } students
    }
# So many $students, of whom so many are $connected.
room-students-connected =
    { $students ->
        [one] { $students } student, { $connected } connected
       *[other] { $students } students, { $connected } connected
    }
room-pause = Pause
room-answers-link = What they wrote
room-results-link = Results
room-review-link = Review
# Narrow screens leave out the small part.
room-review-link-secret = Review <small class="soft wide-only">(shows answers)</small>
room-projector-link = Projector

# A phone that shows this check $number wants to take over the seat of the student with this $name.
room-claim = A phone showing <b>{ $number }</b> asks for the seat of <b>{ $name }</b>.
room-claim-approve = Let them in
room-claim-decline = No
room-spotlit = A written answer is on the projector.
room-spotlight-off = Take it off
# It opens a list of remedies.
room-no-phones = No other device has connected yet. <a>Phones cannot get in?</a>

## What to do next

room-paused = Everything is paused, clocks too.
room-interrupted =
    Last Coin was asleep or stopped, so it paused the clocks. Nobody has lost any time.
room-resume = Carry on
# The server's $address, and the room's $code.
room-how-to-join =
    Students scan the code on the projector, or go to <b translate="no">{ $address }</b> and type
    <b translate="no">{ $code }</b>.
room-open-projector = Open the projector
room-play-again = Play again
room-play-something-else = Play something else

## What to do next in a tournament

room-rules-showing = The rules are on the projector.
room-latecomers = Latecomers can still join after the draw.
room-keep-empty-teams =
    { $teams ->
        [one] Keep the { $teams } empty team <small class="soft">(you enter their moves)</small>
       *[other] Keep the { $teams } empty teams <small class="soft">(you enter their moves)</small>
    }
room-draw-showing = The draw is on the projector.
room-redraw = Make the draw again
room-announce-strategy = Tell the class that a winning strategy exists
room-games-playing =
    { $games ->
        [one] { $games } game is being played.
       *[other] { $games } games are being played.
    }
room-champion = { $champion } are the champions.
# The teacher plays the final, in place of the computer.
room-play-final-myself = Play them myself
room-will-play-final = I will play the last game myself
room-leave-final-to-computer = Leave the last game to the computer
room-open-table = Open a table
room-list-students = Students
room-hide-students = Hide the list
room-games-and-controls = Games and controls

## What to do next in a lesson that goes at each student's pace

room-choosing-partners = They can choose a partner now; the rest are paired by lot when you start.
# $clock counts down.
room-students-thinking = Students are thinking: { $clock }
room-latecomers-thinking =
    { $students ->
        [one] { $students } latecomer is still thinking.
       *[other] { $students } latecomers are still thinking.
    }
# So many have $finished, of so many $students.
room-finished-first-part =
    { $finished ->
        [one] { $finished } of { $students } has finished part 1.
       *[other] { $finished } of { $students } have finished part 1.
    }
# So many have $finished, of so many $students.
room-finished-every-game =
    { $finished ->
        [one] { $finished } of { $students } has played every game.
       *[other] { $finished } of { $students } have played every game.
    }
# So many students have written how to win.
room-explained =
    { $students ->
        [one] { $students } has explained how.
       *[other] { $students } have explained how.
    }
room-hold = Hold the class after part 1
room-unhold = Do not hold them
room-held = Pairs will wait for you after part 1.
room-before-second-part = Before part 2, you can show some of their rules and release the key.
room-end-activity = End the activity

## What to do next once an activity is over

room-activity-over = This activity is over.
room-ended-early = You ended this early.
room-mark-explanations =
    { $unmarked ->
        [one] Mark { $unmarked } explanation
       *[other] Mark { $unmarked } explanations
    }
room-see-results = See the results
room-see-review = See who understood
room-start-debrief = Start the debrief

## Steering a debrief

room-debrief-question = A question is on the projector and on every phone.
# So many have $answered, of so many $students.
room-debrief-answered = { $answered } of { $students } have answered.
room-debrief-opening = The projector says that there is a strategy, and nothing more.
room-screening = A recorded game is on the projector.
room-debrief-votes = The room's answers are on the projector. Ask for reasons before you reveal.
room-debrief-answer = The answer is on the projector.
room-debrief-explanation = The explanation is on the projector.
room-debrief-back = Back
room-debrief-skip = Skip the questions, and reveal how to win
room-debrief-stop = Stop the debrief

## A game in play

room-your-move = Your move.
room-show-hints = Show the best moves
room-hide-hints = Hide the best moves
# A warning beside room-show-hints: the class may be looking at the teacher's screen.
room-hints-warning = (not on a mirrored screen)
# $player is a team, or the whole class.
room-enter-order = No phone is connected for { player-within }. Enter whether they go first or second:
room-enter-move = No phone is connected for { player-within }. Enter their move:
room-thinking =
    { $player-kind ->
        [team] { $player } are thinking.
       *[other] { $player } is thinking.
    }
# The $team is waiting for a list of $students.
room-waiting-for = { $team }: waiting for { $students }
# The $team is waiting for a list of $students, and for so many $others.
room-waiting-for-many = { $team }: waiting for { $students } and { $others } more
# One of that list, whose phone is not connected.
room-waiting-for-away = { $name } <span class="soft">(away)</span>
room-move-for-them = Move for them
room-undo = Undo the last move
room-award-or-restart = Award or restart

## Teams, the draw and past games

room-teams-heading = Teams
room-teams-help = Tap a team or a student to change them.
room-team-withdrew = Withdrew
room-team-out = Out
room-team-undrawn = Not in the draw
# Under a student's name.
room-student-late = came after the draw
# Under a student's name: their device also holds the seat with this $name, and so many $others.
room-student-shares-device =
    { $others ->
        [0] same device as { $name }
       *[other] same device as { $name } and { $others } more
    }
# What each kind of dot beside a name means. A screen reader also says these after the name.
room-connected = connected
room-away = away
room-student-thinking = thinking
room-draw-heading = The draw
room-games-heading = Games
room-no-games = Each game will appear here, to replay or to correct.
room-all-games =
    { $games ->
        [one] All { $games } game
       *[other] All { $games } games
    }

## Students by boards

room-grid-heading = Students
room-grid-help = Games won, of those played. Tap one to replay or correct it.
room-grid-label = Students by boards
room-grid-student = Student
room-grid-partner = Partner
# It stands in place of a partner's name, for a student who has left.
room-grid-has-left = Has left
# So many games $won, of so many $played.
room-grid-record = { $won } of { $played }
# So many of those games were decided by the teacher.
room-grid-awarded = { $games } awarded
room-grid-playing = playing

## Answer keys, in a lesson in pairs

room-key-released = The key for part { $part } is out
room-key-release = Release the key for part { $part }
room-print = Print for pencil play

## Controls

room-controls-heading = Controls
room-no-class = For homework or marks, <a>add a class</a>. Its page can then take in this room.
room-lock = Lock the room
room-unlock = Unlock the room
room-shuffle = Shuffle the teams
room-language = The room's language
room-language-about = For the projector, and for every phone or tablet on which nobody has chosen another.
room-language-none = Each device's own
room-turn-rules = Captains and the turn clock
room-turn-rules-save = Use these from now on
room-end-early = End the activity early
# A list of the $names that nobody has taken.
room-not-here = Not here: { $names }.
room-class-link = Go to the class
room-erase = Erase names, or delete the room
room-delete-warning = This cannot be undone, and it does not touch classes or backups.
room-anonymise = Anonymise this room
room-delete-label = To delete the room and all its games, type { $code }
room-delete = Delete this room for good

## How teams take their turns. The set-up page has these fields too.

turn-rules-legend = How a team decides
turn-rules-captain = Everyone suggests a move in private, then a captain plays
turn-rules-anyone = Anyone plays straight away <small class="soft">(for one device per team)</small>
turn-rules-vote = Everyone votes in private, and the commonest move is played
turn-rules-seconds = Seconds for each turn
turn-rules-no-clock = No clock
turn-rules-strict =
    When time is up, play the leading suggestion
    <small class="soft">(otherwise the clock only nudges)</small>

## The record of what the teacher did. $game is "Owls v Foxes".

room-record-heading = Corrections and announcements ({ $count })
room-record-recovered = { $name } came back on another device
room-record-renamed = Renamed { $name }
room-record-moved = Moved { $name } to another team
room-record-came-back = { $name } joined again, and has the same seat
room-record-identified = Said that a seat is really { $name }
room-record-merged = Gave another seat's work to { $name }
room-record-removed = Removed { $name }
room-record-shuffled = Shuffled the teams
room-record-withdrew = Withdrew { $team }
room-record-reinstated = Brought back { $team }
room-record-ended = Ended the activity
room-record-reopened = Opened the homework again
room-record-announced = Said that a winning strategy exists
room-record-revealed = Revealed the strategy
room-record-erased = Erased a name or a plan
room-record-anonymised = Anonymised the room
room-record-awarded = Awarded <a>{ $game }</a>
room-record-undid-award = Took back the award of <a>{ $game }</a>
room-record-undid = Undid a move in <a>{ $game }</a>
room-record-restarted = Restarted <a>{ $game }</a>
room-record-set-aside = Set aside <a>{ $game }</a>
room-record-stopped = Stopped <a>{ $game }</a>

## A room that cannot be loaded

room-unreadable-heading = Room { $code } cannot be read
room-unreadable =
    Its record is damaged, or was written by a newer Last Coin. The window where Last Coin runs says
    which. Your other rooms are not affected, and a backup may still hold this one.

## One student

edit-seat-title = Student
edit-seat-name = Name
edit-seat-team = Team
# A $team, and how many $members it has.
edit-seat-team-option = { $team } ({ $members })
# A $team, how many $members it has, and a $mark such as room-team-out.
edit-seat-marked-team-option = { $team } ({ $members }) · { $mark }
edit-seat-listed = On the class list, this is <b>{ $name }</b>.
edit-seat-unlisted = This student is not on the class list.
edit-seat-rename-help = Renaming changes only what is shown, and never whose seat this is.
edit-seat-removed = You removed this seat. Its work is still in the record, under this name.
edit-seat-late = They came after the draw.
edit-seat-device-mates = They are on the same device as { $names }.
edit-seat-show-code = Show their seat code
edit-seat-code =
    With their name, <b translate="no">{ $code }</b> gets them back in on another phone.
edit-seat-away = They have left: free their partner
edit-seat-remove = Remove from the room
# “This is really…” is identify-summary.
edit-seat-remove-listed-help =
    Their work stays under this name. If they tapped the wrong name, do not remove them: use “This
    is really…”.

identify-summary = This is really…
identify-help = The seat's answers and games go with it.
identify-help-listed =
    Did they tap the wrong name? Say who it is. Their answers and games go with them, and
    <b>{ $name }</b> is free for the right student to tap.
identify-listed = A student on the class list
identify-listed-button = It is this student
identify-unlisted = Somebody who is not on the list
identify-unlisted-button = It is this visitor
identify-swapped = Another student, because the two tapped each other's names
identify-swapped-button = Swap the names
identify-same = The student in another seat
identify-same-help = The two become one student, in that seat. This cannot be undone.
identify-same-button = Make them one student
# The first line of a list, before anybody is chosen.
identify-choose = Choose…

erase-seat = Erase their name and words

## One team

edit-team-title = Team
edit-team-name = Name
edit-team-reinstate = Bring this team back
edit-team-withdraw = Withdraw this team
# What withdrawing the team would do.
edit-team-would-give-walkover = Its results so far stand, and its next opponents go through without playing.
edit-team-would-be-struck-out = It still has games to play, so none of its games will count for anybody.
edit-team-would-need-stand-in = The best of the other teams will meet the computer in its place.
edit-team-would-change-nothing =
    It has played all its games against other teams, so every result stands. It will play no more.
# What withdrawing the team has done.
edit-team-struck-out = It left with games to play, so none of its games counts for anybody.
edit-team-still-champion = It left after its last game, so it is still the champion.
edit-team-results-stand = The games that it finished still count.
edit-team-students-watch = Its students can still watch and answer.

## What students wrote

answers-heading = What they wrote
answers-none = Nothing yet. Rules, explanations and invented games appear here.
answers-rule = Rule for part { $part }
answers-explanation = Explanation · name and group hidden
answers-invention = Invented game
answers-rewritten = Rewritten since you read it. It now says:
answers-left-out = The results leave this one out, so it needs no mark.
answers-predicts-first = Predicts that the first player wins:
answers-predicts-second = Predicts that the second player wins:
# The teacher's mark: the explanation is correct, or it is not.
answers-sound = Sound
answers-not-sound = Not sound
answers-show = Show it without the name
answers-hide = Take it off the projector
answers-play = Play it with the class

## When every phone has lost its seat, because the computer has moved to another network

reseating-when = Has this computer moved to a hotspot or another wifi?
reseating-start = Let students take their seats back by name
reseating-heading = Taking seats back
reseating-open = Until { $time }, students can scan the code on the projector again, and tap their name.
reseating-on-offer =
    { $count ->
        [0] Nobody is missing.
        [one] { $count } student is not back yet.
       *[other] { $count } students are not back yet.
    }
reseating-time-is-up = The time is up. Anyone who is still out can use their seat code, or ask you.
# A button: the phone that tapped this $name is somebody else's.
reseating-undo = Undo: that is not { $name }
reseating-close = Done
reseating-record-undone = A phone that had tapped the name { $name } was signed out
