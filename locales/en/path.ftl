### The path: small games for one learner, who may be seven years old. An animal is the opponent, and speaks as "I".

## The trail

lesson-path = The path
world-coins = The coin meadow
world-rules = Other rules
world-mirrors = Mirrors
world-queen = The queen
world-piles = Many piles
path-who-is-playing = Who is playing?
path-star-count =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
# Takes $earned, $most. It is only spoken, by a screen reader.
path-stars-of = Stars: { $earned } of { $most }
# $level is a level's name, such as "7 coins".
path-play = Play: { $level }
# The name of a level.
path-puzzles = Puzzles
# The name of a level in which a map is made. $board is such as "13 coins".
path-map-of = Map of { $board }
path-any-game = Play any game, or a friend
path-stays-here = Your stars stay on this device.
path-back = ← All levels
path-back-to-homework = Back to my homework

## In a game

# Takes $number, $games.
path-star-game = Star game { $number } of { $games }
# Takes $number, $puzzles.
path-puzzle-number = Puzzle { $number } of { $puzzles }
path-who-starts = You choose. Will you go first or second?
path-your-start =
    { $piece ->
        [queen] You start. Tap a square.
        [stones] You start. Tap the stones.
        [sticks] You start. Tap the sticks.
       *[coins] You start. Tap the coins.
    }
path-my-move =
    { $move-kind ->
        [queen] I moved { $move }.
       *[take] I took { $move }.
    }
path-find-the-move = Find a move that beats me.
path-right-answer = Yes! Now I cannot win.
path-wrong-answer = Now I can win.
path-round-won = You won that one!
path-i-won = I won this time.
path-offer-hint = Would you like a hint?
path-it-turned-here = You could still win from here. Try something else.
# A button. It takes a lost game back to the mistake.
path-rewind = Where did it turn?
path-try-again = Try again
path-go-on = Next one
path-hint = Hint

## Hints

path-hint-at-once = You can win in just one move.
path-hint-can-win = There is a way to beat me every time.
path-hint-can-win-choosing = You can beat me every time, if you choose well who starts.
# Secret. $place is what is left, such as 4 or (1, 2).
path-hint-lost-at = You lost when you had { $place } left. Can you leave <b>me</b> with { $place }?
# Secret. $place is what is left, such as 4 or (1, 2).
path-hint-leave = I cannot win from { $place }. Can you leave me with that?
# $level is a level's name, such as "7 coins".
path-hint-smaller = Try a smaller one first: <a>{ $level }</a>.
# Secret. $places is one position or a list, such as "4 and 8".
path-hint-gold = Gold is where the one to move loses. Here it is { $places }.
path-hint-map = Mark more gold on a map
path-hint-too-late = From here I can win. Undo, and look for another way.
path-hint-picture = My secret is in the picture below.

## A win

path-beat-tortoise = You beat the tortoise!
path-beat-fox = You beat the fox!
path-beat-butterfly = You beat the butterfly!
path-beat-dragon = You beat the dragon!
path-beat-robot = You beat the robot!
path-puzzles-solved = You solved them all!
path-star-won = Three new games, and you won them all!
path-picture-opening = You took { $amount }.
# Secret. Takes $sum, $times. It follows path-picture-opening.
path-picture-then-rounds =
    { $times ->
        [one] After that, you and I took <b>{ $sum } together</b>.
       *[other] After that, you and I took <b>{ $sum } together</b>, { $times } times.
    }
# Secret. Takes $sum, $times.
path-picture-rounds =
    { $times ->
        [one] I started, and you and I took <b>{ $sum } together</b>.
       *[other] I started, and you and I took <b>{ $sum } together</b>, { $times } times.
    }
path-picture-last-coin = That left the last one for me.
path-picture-groups = You left me whole groups, and the last coin.
path-picture-gold = You left me the gold numbers. I cannot win from any of them.
path-picture-squares = You left me on gold squares. They are safe for you.
path-picture-mirror = You left me rows that match, so you could copy my moves.
path-picture-columns = You left me piles whose 1s, 2s, 4s and 8s all pair up.
path-picture-other-way = You left me these. Can you also win by making the rows match?
path-for-grown-up = For a grown-up
path-ask-size = Ask: “Would you go first with { $size }? Why?”
path-ask-mirror = Ask: “With two rows of 20, would you go first? Why?”
path-ask-queen = Ask: “Which is the next safe square, and how do you know?”
path-ask-piles = Ask: “With piles of 1, 4 and 5, would you go first? Why?”
# $level is a level's name, such as "7 coins".
path-next = Next: { $level }
path-play-again = Play again
path-again-unhelped = Again, with no help
path-try-for-star = Try for the last star

## At the end, in a room

path-all-passed = You have passed every level. Can you get all the stars?
path-check-is-next = You have passed every level. Now show what you know, with no hints.
path-check-not-yet = Not yet. Play some levels again, or ask your teacher.
# $most is a large number.
cap-path-acts = You have made { $most } moves on the path, which is the most that one activity keeps.

## For the teacher

about-path =
    Each student works through small games at their own pace, with hints and pictures. It teaches the strategy,
    so use it after a contest and not before.
set-up-world = World
# Takes $world, $levels.
set-up-world-levels =
    { $levels ->
        [one] { $world } ({ $levels } level)
       *[other] { $world } ({ $levels } levels)
    }
set-up-try-path = Try the levels yourself
homework-set-path = Pass the levels of the path, which has hints
homework-no-path = No levels
homework-goal-path = Pass the levels: { $world }
homework-open-path = Open
# Takes $finished, $students.
room-path-finished = Finished the path: { $finished } of { $students }.
room-path-stuck-count = Stuck: { $students }.
room-path-help = The level that each student is on. Stuck means three losses there, or two minutes without a move.
room-path-stuck-on = Stuck on { $level }
room-path-starts-at = Starts at { $level }
# Takes $passed, $levels, $losses, $hints. The losses and hints are those at the present level.
room-path-detail = Passed: { $passed } of { $levels } · Losses: { $losses } · Hints: { $hints }
room-path-all-passed = Passed every level
room-path-passed-check = Passed the check
room-path-failed-check = Did not pass the check
projector-path-instructions = Join on your phone. You will play small games, one after another, and collect stars.
projector-path-stars =
    { $stars ->
        [one] We have { $stars } star
       *[other] We have { $stars } stars
    }
projector-path-key = Under each level: how many of us have passed it.
