### The big screen. It is read from the back of a classroom, so keep each message short.
###
### Teams have plural names, such as Owls. lesson.ftl explains players, and game.ftl explains moves.

projector-title = Projector
projector-paused = Paused

## Joining

# The server's $address. A QR code is above it, and the room's code below.
projector-invitation = Scan this, or go to <b translate="no">{ $address }</b> and type
projector-reseating = Scan again, and tap your name.
projector-locked = Locked
projector-locked-note = The room is locked. Only those who had a seat can get back in.
projector-playing = { $students } playing
projector-simulated = { $students } in a simulated class
# The $prize. With $teacher, the teacher is playing in the computer's place.
projector-prize =
    { $teacher ->
        [yes] Beat the teacher for <b>{ $prize }</b>
       *[no] Beat the computer for <b>{ $prize }</b>
    }
projector-no-phones = No phones? Carry on. Each team walks up and touches the coins on this screen.

## Controls. The keys are the same in every language.

projector-resume = Carry on
projector-start-debrief = Start the debrief
projector-back = Back
projector-forward = Forward
projector-forward-to-games = Forward, to the games in play
projector-help = Move for them
projector-undo = Undo
projector-open-podium = Open the podium
projector-draw-all-teams = Draw, with the empty teams too
projector-show-names = Show their names
projector-hide-names = Hide the names
projector-mute = Turn sound off
projector-unmute = Turn sound on
projector-full-screen = Full screen
projector-next-key = Or press N, or use a clicker
projector-sound-key = Sound (M)
projector-full-screen-key = Full screen (F)
projector-invite-key = Show the QR code (Q)

## The rules

projector-rules-heading = How to play
projector-take-turns = Teams take turns.
projector-example-heading = For example
projector-example-queen = One side moves { $move }.
projector-example-count = One side counts to { $count }.
# One side makes $move, which leaves a list of $piles.
projector-example-take = One side takes { $move }. That leaves { $piles }.
projector-example-next-turn = Then it is the other side's turn.
projector-round-robin = Every team plays every other.
# With $teacher, the teacher plays in the computer's place.
projector-knockout =
    { $teacher ->
        [yes] A coin toss says which team chooses to go first or second. The last team standing meets
            the teacher.
       *[no] A coin toss says which team chooses to go first or second. The last team standing meets
            the computer.
    }
# With $teacher, the teacher plays in the computer's place.
projector-together =
    { $teacher ->
        [yes] All of you play the teacher. Everybody votes, and the move with most votes is played.
       *[no] All of you play the computer. Everybody votes, and the move with most votes is played.
    }
projector-luck = Luck plays a part, so even perfect play can lose.

## Games in play

# The heading over games from different rounds, each of which names its own.
projector-several-rounds = Games in play
# It stands between two teams' names.
projector-versus = v
# Each is a name under a mascot.
projector-computer = Computer
projector-teacher = Teacher
projector-wins =
    { $winner-kind ->
        [team] { $winner } win!
       *[other] { $winner } wins!
    }
projector-awarded = Awarded to { $winner }
projector-thinking =
    { $player-kind ->
        [team] { $player } are thinking
       *[other] { $player } is thinking
    }
projector-choose-order = <b>{ $player }</b>: first or second?
projector-choose-order-after-toss = <b>{ $player }</b> won the toss: first or second?
# These three are labels under a side's name.
projector-is-thinking = thinking…
projector-come-up = your turn
# The side made $move. In a counting game, that reached $count.
projector-took =
    { $move-kind ->
        [count] counted to { $count }
        [draw] drew { $move }
        [queen] moved { $move }
       *[take] took { $move }
    }
projector-more-games =
    { $games ->
        [one] { $games } more game is in play, or waiting for the board.
       *[other] { $games } more games are in play, or waiting for the board.
    }

## Between rounds

projector-draw-heading = The draw
projector-bracket-heading = The tournament so far
# $teams is one team, or two.
projector-round-winners = { $teams } win!
projector-next-round = Next: { $round }
# $rules is one or more whole sentences.
projector-next-game = Next game: { $rules }
projector-strategy-exists = There is a winning strategy. Can you find it?

## The champion

champion-announcement = { $champion } are the champions!
projector-champions-heading = Class champions
projector-one-opponent-left = One opponent is left.
# The $names of some students, and the $count of the rest.
projector-many-names = { $names } and { $count } more

## The card before the last game

# They have $won so many, of the games that they $played.
projector-champions-record = Class champions. Won { $won } of { $played }.
projector-champions-unplayed = Class champions.
# The whole class has $won so many, of the games that it $played.
projector-class-record = Won { $won } of { $played } so far.
projector-about-computer = Never makes a mistake.
projector-about-teacher = Has done this before.
projector-you-choose = { $team }, you choose. First or second?

## After the final

projector-prize-won = They win <b>{ $prize }</b>
projector-class-champions = { $champion } are the class champions.
projector-after-win = How did they do it?
projector-after-loss = Could it have gone differently?
projector-challenge-no-winners = Every team tried, and the computer beat them all.
# The teams' badges follow it.
projector-challenge-winners =
    { $teams ->
        [one] { $teams } team beat the computer!
       *[other] { $teams } teams beat the computer!
    }
projector-the-end = That is the end. Thank you for playing!

## The podium

podium-heading = Sharpest thinkers
podium-about = Playing or watching
podium-share = { $percentage } right
podium-more-teams =
    { $teams ->
        [one] { $teams } more team is level with these.
       *[other] { $teams } more teams are level with these.
    }
podium-went-out-first = Knocked out, and still thinking
# Why the teams are not simply in the order of their percentages.
podium-weighed = The number of questions counts too: a few answers say less than many.
# Secret.
podium-empty = Nobody found a winning move this time. Now you know how!

## A debrief

# So many have $answered, of so many $students.
projector-answered = <b>{ $answered }</b> of { $students } answered
projector-asked-mostly-right = From your own games. This near the end, most of you were right.
projector-asked-lost = From your own games. This is where many of you lost the thread.
projector-asked-further-back = From your own games, one more step back.
projector-show-of-hands = Hands up for each answer!
projector-votes-heading = What the room said
projector-who-is-right = Who is right, and why?
# The answer to a question about a position, on the projector and on phones.
# Secret.
question-every-move-loses = Every move loses from here.
# Secret.
projector-answer-first = Go first, and you can always win
# Secret.
projector-answer-second = Go second, and you can always win
# Secret.
projector-answer-first-for-chance = Go first for the best chance
# Secret.
projector-answer-second-for-chance = Go second for the best chance
# The right answer is $move, in a game with luck in it.
# Secret.
projector-answer-best-chance =
    { $move-kind ->
        [count] Count on { $move } for the best chance
        [draw] Draw { $move } for the best chance
        [queen] Move { $move } for the best chance
       *[take] Take { $move } for the best chance
    }
# The right answer is $move, which reaches $count.
# Secret.
projector-answer-reaching = Count on { $move }, to reach { $count }
# The right answer is $move, which leaves a list of $piles.
# Secret.
projector-answer-leaving =
    { $move-kind ->
        [draw] Draw { $move }, and leave { $piles }
        [queen] Move { $move }, and leave { $piles }
       *[take] Take { $move }, and leave { $piles }
    }

## A written answer

projector-spotlight-heading = One of you wrote
projector-spotlight-question = Does it always work? Can you find a game that breaks it?

## Lessons that go at each student's pace

# An experiment's heading, which must not tell the class that it is one.
projector-experiment-heading = Play the computer
projector-pairs-instructions =
    Choose a partner and type their number, or share one phone. Everyone else is paired by lot.
projector-experiment-instructions =
    You will play the computer. Work on your own, and keep your screen to yourself.
projector-practice-instructions =
    You will play the computer at your own pace. Can you beat it at every game?
projector-think-alone = Read your phone, and think on your own.
# So many have $finished, of so many $students.
projector-play-alone =
    { $finished ->
        [one] Play on your own. { $finished } of { $students } has finished.
       *[other] Play on your own. { $finished } of { $students } have finished.
    }
projector-rules-on-phone = The rules are on your phone.
projector-held = Stop after the one-pile boards, and write down your rule.
projector-look-for-pattern = Look for a pattern in the games that you win.
# The key is the answer key.
projector-read-key = The key is on your sheet. Where did each game first go wrong?
projector-own-pace = Go at your own pace.
projector-results-are-next = The games are over. What did we find?
projector-arrived =
    { $students ->
        [one] <b>{ $students }</b> student is here
       *[other] <b>{ $students }</b> students are here
    }
projector-nobody-has-won = Who will be the first to beat the computer?
# So many have $won on the board beside it, of so many $students.
projector-have-won =
    { $won ->
        [one] { $won } of { $students } has beaten the computer
       *[other] { $won } of { $students } have beaten the computer
    }
# So many have $played the board beside it, of so many $students.
projector-have-played =
    { $played ->
        [one] { $played } of { $students } has played it to the end
       *[other] { $played } of { $students } have played it to the end
    }
# Each is over a list of boards, with a number beside every one.
projector-won-each = How many have won each
projector-played-each = How many have played each
projector-inventions =
    { $games ->
        [one] { $games } game invented
       *[other] { $games } games invented
    }

## An experiment's results. experiment-results.ftl explains its two designs.

projector-results-heading = You were an experiment
projector-found-nothing = Too few finished to compare the groups
projector-found-level = Both groups did the same
projector-found-hint-helped = The hint seems to have helped
projector-found-hint-hindered = The hint seems to have got in the way
projector-found-hint-ahead = The hint group did better, but it could be luck
projector-found-hint-behind = The hint group did worse, but it could be luck
projector-found-six-helped = Playing the small game first seems to have helped
projector-found-six-hindered = Playing the small game first seems to have got in the way
projector-found-six-ahead = Those who began small did better, but it could be luck
projector-found-six-behind = Those who began small did worse, but it could be luck
projector-results-measure = Two groups, drawn by lot. Who beat the computer at { $board }?
projector-six-first = Game of six first
projector-six-after = Game of six after
# So many $won, of a group of so many $students.
projector-arm-won = { $won } of { $students } won
projector-arm-empty = Nobody finished a game
projector-hint-was = The hint: “{ $hint }”
projector-luck-so-often =
    { $times ->
        [one] Luck alone gives a gap this big about { $times } time in 100.
       *[other] Luck alone gives a gap this big about { $times } times in 100.
    }
projector-luck-rarely = Luck alone gives a gap this big less than once in 100 times.
projector-could-miss-effect = Groups of this size can miss a real difference.
projector-only-one-class = Still, this is only one class.
projector-left-out =
    { $students ->
        [one] { $students } student did not finish a game of it, and is left out.
       *[other] { $students } students did not finish a game of it, and are left out.
    }
projector-blurred = Some of you had a head start from earlier, which blurs the result.

## A recorded game

# The game was between $one side and its $opponent.
screening-heading = Our own game: { $one } v { opponent-within }
screening-what-would-you-do = What would you do here?
# So many have $answered, of so many $students.
screening-answered = Answer on your phone. <b>{ $answered }</b> of { $students } answered.
screening-close = Close
screening-ask = Ask the phones
screening-play-on = Play on from here
screening-reveal-verdicts = Reveal the verdicts
screening-show-verdicts = Show verdicts
screening-show-pictures = Show the picture
screening-hide-verdicts = Hide verdicts
# The class plays on from the move with this $number.
screening-play-on-heading = The class v the computer, from move { $number }
