### Players, rounds, results and the teacher's steps, which several pages share.
###
### A player is a name. Its kind, such as $winner-kind, is team, class, student, teacher or computer.
### Teams have plural names, such as Owls. The last two are named as at the start of a sentence.

product-name = Last Coin
untitled-room = Room { $code }

player-computer = The computer
player-teacher = The teacher
# Everybody in the room, playing as one side. Its kind is class.
player-class = The class
# A student in a game that is shown to the class. The $letter is A or B.
player-lettered = Player { $letter }
# It moves for a team that has run out of time.
player-clock = The clock

## Lessons

lesson-tournament = Tournament
lesson-practice = Practice
lesson-pairs = Pairs
lesson-experiment = Hint experiment
about-tournament =
    Teams play each other, and the champion meets a computer that never makes a mistake.
about-practice =
    Each student plays the computer at their own pace, and can invent games. It can stay open as
    homework.
about-pairs =
    Pairs play one pile and then three, keep a record, and write down their rule. About 30 minutes.
about-experiment =
    The class is split in two by lot, and one group reads one more sentence. Does it change how they
    play? About 20 minutes.
# What half of the class reads in an experiment, until the teacher edits it.
default-hint =
    There is a strategy that wins this game every time, if you choose rightly whether to go first or
    second.

## The round that one game belongs to

round-numbered = Round { $number }
round-quarter-final = Quarter-final
round-semi-final = Semi-final
# The last game between two teams.
round-team-final = Team final
# A game between two teams that are not in the round. It decides nothing.
round-friendly = Friendly
# The champions against the computer.
round-final = Beat the computer
round-final-against-teacher = Beat the teacher
# Every team against the computer.
round-challenge = Open challenge
round-practice = Practice
round-invention = Invented game
round-part = Part { $number }
round-experiment = Game

## A whole round

round-quarter-finals = Quarter-finals
round-semi-finals = Semi-finals

## Why a team is the champion

champion-last-standing = They are the last team standing.
champion-went-furthest = They went furthest of the teams that are still here.
champion-most-wins = They won the most games.
champion-head-to-head =
    They were level on wins with { $teams }, and did best in the games between them.
champion-lots =
    They were level in every way with { $teams }, and came first in the lots drawn at the start.

## The result of the final

# The $champion has beaten its $opponent.
final-won =
    { $opponent-kind ->
        [teacher] { $champion } beat the teacher!
       *[computer] { $champion } beat the computer!
    }
final-awarded-to-champion =
    { $champion-kind ->
        [class] The last game was awarded to the class.
       *[team] The last game was awarded to { $champion }.
    }
final-awarded-to-opponent = The last game was awarded to { opponent-within }.
final-lost = { $opponent } wins this time.
# The $opponent has won, so nobody gets the $prize.
final-lost-with-prize = { $opponent } keeps the prize: { $prize }
challenge-stopped = The open challenge was stopped before every team had finished.
# The teacher has changed the result of a game. Its $winner goes on, and its $loser does not.
upset = The teacher corrected a result: { $winner } go through, and { $loser } are out.
# $player is the side that starts.
order-by-clock = Time ran out, so the clock chose. First to move: { player-within }.

## The teacher's main button

step-show-rules = Show the rules
step-start-huddle = Start the huddle
step-draw = Make the draw
step-start-round = Start round { $number }
step-start-quarter-finals = Start the quarter-finals
step-start-semi-finals = Start the semi-finals
step-start-team-final = Start the team final
step-start-next-round = Start the round
# With $teacher, the teacher plays in the computer's place.
step-start-final =
    { $teacher ->
        [yes] Bring on the teacher
       *[no] Bring on the computer
    }
step-open-challenge = Let every team try
step-close-vote = Close the vote
step-rematch = Rematch
step-begin = Start the lesson
step-end-thinking = Start the games now
step-open-next-part = Open part 2
step-reveal-hint-and-results = Reveal the hint and the results
step-show-results = Show the class the results
step-close-results = Take the results down
step-name-method = Give it a name
step-more-pictures = More pictures
step-next-move = Next move
step-close-screening = Close the replay
step-back-to-game = Back to the game
step-next-question = Next question
step-show-votes = Show what they said
step-reveal-answer = Reveal the answer
step-start-explanation = Start the explanation
step-reveal-strategy = Reveal how to win
step-next-slide = Next step
step-close-debrief = Finish the debrief
step-start-check = Start the check
step-show-check-results = Stop, and show before and after
step-close-check = Finish the check
step-open-podium = Finish, and open the podium

## The first slide of an explanation, which gives nothing away

strategy-exists-heading = There is a winning strategy
strategy-exists =
    Whoever chooses who starts can win every time, whatever the other side does. How?
best-way-exists-heading = There is a best way to play
best-way-exists =
    Luck plays a part, but at every turn some move gives the best chance. How would you find it?

## What a team is waiting for. Each is a label under its name.

waiting-for-suggestions =
    { $students ->
        [one] waiting for { $students } idea
       *[other] waiting for { $students } ideas
    }
waiting-for-captain = the captain decides
waiting-for-anyone = anyone can play
# So many have $voted, of so many $students.
waiting-for-votes = Votes: { $voted } of { $students }

## The whole room together

vote-first-or-second = Vote: first or second?
# $position is a number of pieces, or the sizes of the piles. A bar for each choice follows.
vote-heading = The vote at { $position }
vote-tied-heading = A tie at { $position }, drawn by lot
vote-order-heading = The vote on who starts
vote-order-tied-heading = A tie on who starts, drawn by lot
vote-count =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }
rematch-demand = I want a rematch!
rematch-demanded = You asked for a rematch. Your teacher decides.
rematch-demands =
    { $students ->
        [one] { $students } student wants a rematch!
       *[other] { $students } students want a rematch!
    }
