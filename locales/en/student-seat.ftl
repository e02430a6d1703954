### A student's own page, which follows the lesson. Write for a nine-year-old.
###
### game.ftl explains $piece and $move, and lesson.ftl the kinds of player.

# The $opponent, in the middle of a sentence.
opponent-within =
    { $opponent-kind ->
        [class] the class
        [teacher] the teacher
        [computer] the computer
       *[student] { $opponent }
    }

# The $player, in the middle of a sentence.
player-within =
    { $player-kind ->
        [class] the class
        [teacher] the teacher
        [computer] the computer
       *[student] { $player }
    }

## A seat that this browser does not hold

seat-tell-number = Tell your teacher this number
seat-wait-to-be-let-in = This page will carry on when they let you in.
seat-declined = Your teacher said no
seat-declined-advice = If it really is your seat, talk to your teacher, or use your seat code.
seat-ask-again = Try again
seat-signed-out = This phone is signed out
seat-signed-out-advice =
    The seat has moved to another phone. To play here again, use your seat code or ask your teacher.
seat-merged = You had two seats, and now you have one
seat-merged-advice = Your teacher moved your work to your other seat. Carry on there.
seat-back-to-room = Back to the room
seat-removed = The teacher removed this seat
seat-join-again = Join again
seat-denied = This is not your seat
seat-check-cookies =
    If you have only just joined, check that this browser allows cookies. If you used a card, ask your
    teacher whether you have a new one.
seat-join-room = Join the room
seat-recover = Get my seat back

## Around every scene

seat-paused = Paused. Look at your teacher.
seat-withdrawn = Your team has left the tournament. You can still watch and answer.
# The student's $group on the class list, and the $team that they were put in.
seat-group-is-out = { $group } are not playing now, so you are with { $team }.
seat-look-up = Look at the big screen.
seat-game-was-stopped = That game was stopped, so nobody won it.
seat-game-was-left = That game stopped when one of you left, so nobody won it.
seat-game-start-again = Start that game again
seat-review-link = See my page
seat-refresh = Refresh
seat-switch = Switch to { $name }
seat-simulated = Your classmates here are simulated.
seat-code-note = Seat code <b translate="no">{ $code }</b> gets you back in on another phone.
seat-join-as-another = Join as someone else
# Names the button that shows the seat code and the link above.
seat-menu = My seat
# On a phone that two students share: the $name of the one who is asked, and the whole $prompt.
seat-addressed = { $name }: { $prompt }
seat-strategy-exists = There is a winning strategy. Can you find it?
seat-the-end = That is the end. Thank you for playing!

## The result of a game

# To one student.
seat-you-won = You beat { opponent-within }!
# To a member of the team that won.
seat-team-won = You beat { opponent-within }!
seat-winner = { $winner } won that one.
# The teacher has named the winner of a game. To one student, or to a member of a team.
seat-awarded-to-you = Your teacher awarded that game to you.
seat-awarded-to-opponent = Your teacher awarded that game to { opponent-within }.
# On a phone that two students share.
seat-awarded-to-named = Your teacher awarded that game to { $name }.
# Above another game, which the student is now watching.
seat-watching-lost = { $opponent } won your game.
seat-watching-awarded-won = Your teacher awarded your game to your team.
seat-watching-awarded-lost = Your teacher awarded your game to { $opponent }.
# $player made $move. In a counting game, that reached $count.
seat-last-move =
    { $move-kind ->
        [count] { $player } counted to { $count } to end the game.
        [draw] { $player } drew { $move } to end the game.
        [queen] { $player } moved { $move } to end the game.
       *[take] { $player } took { $move } to end the game.
    }

## Playing or watching

# The name of the $round, and the student's $opponent.
seat-game-against = { $round } · against { opponent-within }
# $one player against their $opponent.
seat-game-watching = Watching · { $one } v { opponent-within }
seat-watch-another = Watch another game
# To a student who is watching.
seat-game-advise-order = Should { player-within } go first or second?
# To a student who is watching.
seat-game-advise-move =
    { $piece ->
        [queen] Where would you move?
       *[other] What would you take?
    }
seat-game-anyone-may-play = Anyone in your team can play now.
seat-game-you-are-captain = You are captain. Talk, then play.
seat-game-you-won-toss = You won the toss. First or second?
seat-game-you-choose = You choose. First or second?
seat-game-your-turn =
    { $piece ->
        [queen] Your turn. Tap a square.
        [counting] Your turn. Tap a number.
       *[other] Your turn. Tap the { several-pieces }.
    }
# Asks for a suggestion to the student's own team.
seat-game-suggest =
    { $piece ->
        [queen] Where would you move?
        [counting] How far would you count?
       *[other] Tap what you would take.
    }
seat-game-vote = Vote for the next move.
seat-game-captain-is = { $name } is captain. Talk it over.
seat-game-sent = Sent. Wait for your team.
seat-game-you-said = You said { $move }. Watch what happens.
seat-game-they-won-toss = { $player } won the toss, and will choose who starts.
seat-game-they-choose = { $player } will choose who starts.
seat-game-thinking =
    { $player-kind ->
        [team] { $player } are thinking…
       *[student] { $player } is thinking…
    }
# $count of the team's $members have suggested a move.
seat-game-suggested = { $count } of { $members } suggested

## A question in the debrief

# $label is a move-label.
# Secret.
seat-question-right = Yes! { $label } is right.
# The student's $move, and the right $answer.
# Secret.
seat-question-wrong = You said { $move }. The answer is { $answer }.
# Secret.
seat-question-answer = The answer is { $answer }.
seat-question-sent = You said { $move }. Look at the big screen.

## A tournament, before the draw

seat-lobby-find-team = You are in! Go and find the { $team }.
seat-lobby-together = You are in! The whole class plays together.
seat-lobby-teammates = With { $names }
# The $names of some teammates, and the $count of the rest.
seat-lobby-many-teammates = With { $names } and { $count } more

## A tournament, between rounds

seat-draw-is-made = The draw is made.
seat-round-is-over = That round is over.
seat-knocked-out = { $team } are knocked out.
# The $winner has beaten the student's own $team.
seat-knocked-out-by = { $winner } won that one. { $team } are knocked out.
seat-can-still-win = You can still win <b>Sharpest thinkers</b>. Every answer counts while you watch.
# The $winner of a game, and their $opponent. The game's moves follow.
seat-account = { $winner } beat { opponent-within }.
# The $winner of a game, and their $opponent.
seat-account-awarded = { $winner } won against { opponent-within }, as your teacher decided.
# The two sides of a game follow.
seat-next-you-watch = Next, you watch
seat-friendly-or-watch = Next, you play a friendly game if another team is free. If not, you watch
seat-friendly-stopped = Your friendly game was stopped, so that the lesson could go on.
# Shown while the student is writing on another page.
seat-called-back = Your team is playing, and needs you. Finish here and go back.
seat-see-bracket = See the draw
seat-nothing-sealed = Every answer counts
seat-nothing-sealed-note = Playing or watching, yours are sealed until the end.
seat-sealed =
    { $answers ->
        [one] { $answers } answer sealed
       *[other] { $answers } answers sealed
    }
seat-sealed-note = They are opened at the end.
# So many were $right, of so many $asked.
# Secret.
seat-score = You got { $right } of { $asked } right
# Secret.
seat-no-score = You had no chance to score
# Secret.
seat-score-left-out =
    { $answers ->
        [one] { $answers } answer does not count: it chose who starts, or no move was better than another.
       *[other] { $answers } answers do not count: they chose who starts, or no move was better than another.
    }
seat-next-game = Your next game: <b>{ $round }</b>
# The name of the $round, and the $team to be played.
seat-next-game-against = Your next game: <b>{ $round }</b>, against { $team }
seat-new-team = You are with { $team } now.
seat-walkover = { $team } have left, so you do not play them.
seat-stay-and-watch = Stay here. You will follow the other games and say what you would do.
seat-you-are-champions = You are the champions!
# With $teacher, the teacher plays in the computer's place.
seat-get-ready-for-final =
    { $teacher ->
        [yes] One opponent is left. Can you beat the teacher?
       *[no] One opponent is left. Can you beat the computer?
    }
# The student won with the $champions, and has since been moved to another $team.
# With $teacher, the teacher plays in the computer's place.
seat-watch-old-team =
    { $teacher ->
        [yes] You won with { $champions }. You are with { $team } now, so you watch them meet the teacher.
       *[no] You won with { $champions }. You are with { $team } now, so you watch them meet the computer.
    }
seat-new-team-are-champions = Your new team, { $team }, are the champions.
# With $teacher, the teacher plays in the computer's place.
seat-play-final-with-them =
    { $teacher ->
        [yes] You meet the teacher with them.
       *[no] You meet the computer with them.
    }
seat-they-are-champions = { $team } are the champions.
# With $teacher, the teacher plays in the computer's place.
seat-final-is-next =
    { $teacher ->
        [yes] Now they meet the teacher, and you can answer at every turn.
       *[no] Now they meet the computer, and you can answer at every turn.
    }
seat-class-champions = { $team } are the class champions.
seat-challenge-won = Your team won its challenge!
seat-challenge-over = The challenge is over too.

## Practice

seat-practice-wait = You are in! Wait for your teacher to start.
seat-practice-choose = Choose a game.
seat-practice-excused = Help a neighbour, invent a game, or play one of these.
seat-practice-over = Practice is over. Thank you for playing!
seat-practice-again = Play it again
seat-next-board = Next: { $board }
seat-practice-not-played = Not played yet
# The student has $won so many of the games that they $played on one board.
seat-practice-record = Won { $won } of { $played }
# So many of those games were decided by the teacher.
seat-practice-awarded = { $games } awarded by your teacher
# Only a screen reader says what is in the span.
seat-practice-play = Play<span class="unseen"> { $board }</span>
seat-practice-invent = Invent a game
seat-practice-invention-again = Play my game again
# The student invented a game, predicted which side wins it, and has played it.
seat-prediction-right = The computer never misses a win, so your prediction was right.
seat-prediction-wrong =
    The computer never misses a win, so the side that you played wins. That is not the one you
    predicted!
seat-prediction-awarded = Play your game again to test your prediction.
seat-prediction-in-doubt = Either your prediction was wrong, or one of your moves was. Which?
seat-prediction-untested =
    You played the side that you said would lose. Try the other side to test your prediction.

## Pairs: finding a partner

seat-pairs-playing-with = You are playing with { $partner }.
seat-pairs-unpair = That is not my partner
seat-pairs-earlier-sheet = My record sheet from Pairs
seat-pairs-sit-together = Sit together, and wait for your teacher to start.
seat-pairs-find-partner = Find a partner, or wait to be given one.
seat-pairs-your-number = Your number is <b class="count">{ $number }</b>
seat-pairs-partner-number = Your partner's number
seat-pairs-pair-up = Pair up
seat-pairs-share = Share this phone with a partner
seat-pairs-their-name = Their name
seat-pairs-play-together = Play together on this phone

## Pairs: between games

seat-pairs-ready = Ready?
seat-pairs-partner-busy = Your partner is finishing a game.
seat-pairs-partner = Your partner is { $partner }.
seat-pairs-no-partner = You play the computer until a partner is free. You choose who starts.
# A rule is the student's own account of how to win.
seat-pairs-rule-sent = Your teacher has your rule. You can change it on your sheet.
seat-pairs-write-rule = Write your rule for part { $part }
# On a shared phone: the student's $name, and the number of the $part.
seat-pairs-named-write-rule = { $name }: write your rule for part { $part }
seat-pairs-held = Wait for your teacher to open the next part.
seat-pairs-new-rules = New rules!
seat-pairs-all-played = You have played every board.
seat-pairs-again = Play that game again
seat-pairs-my-sheet = My sheet
# The key is the answer key.
seat-pairs-my-sheet-with-key = My sheet, with the key
seat-pairs-named-sheet = { $name }'s sheet
seat-pairs-named-sheet-with-key = { $name }'s sheet, with the key

## Pairs: leaving

seat-leaving-question = Has somebody left?
seat-leaving-named = { $name } is leaving
seat-leaving-partner = My partner has left
seat-leaving-me = I have to leave
seat-leaving-away = You have left the game. Your sheet is kept.
seat-leaving-return = I am back

## The hint experiment

seat-experiment-wait = You are in! Work on your own, and wait for the start.
seat-experiment-think = Think on your own. How will you play?
seat-experiment-get-ready = Get ready.
seat-experiment-over = That is all. Thank you for playing!
# $countdown is a running clock, such as 1:30.
seat-experiment-starts-in = Your first game against the computer starts in { $countdown }
# The next game has this $number, and there are $total.
seat-experiment-play = Play game { $number } of { $total }
seat-experiment-you-choose = You choose who starts.
seat-experiment-explain = Explain how you played
seat-experiment-change-explanation = Change my explanation
