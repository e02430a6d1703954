### Games that no room records.

## Free play: choosing a game

# The name of the page, in a browser's tab.
play-title = Play
play-choose-heading = Play a game
play-against = Who against?
play-against-beginner = Computer: beginner
play-against-learner = Computer: thinks ahead a little
play-against-perfect = Computer: perfect
play-against-friend = A friend, on this device
play-warm-up = Warm-up: how many stones?
play-join-class = Join a class

## The table, on which pieces can be moved freely

play-your-turn = Your turn.
play-you-win = You win!
play-computer-wins = The computer wins.
play-choose-another = Choose another game
table-title = Table
# The $player is Player A or Player B.
table-turn = { $player }'s turn
table-undo = Undo
table-start-again = Start again
table-computer-takes-over = Let the computer play this side
table-go-second = Go second
table-swap-sides = Swap sides
table-play-both = Play both sides
# It opens a form for other pieces, or other rules.
table-start-from = Start from…
table-rows-label = How many? For several rows, type 3, 5, 7
# $any is take-word-any.
table-takes-label = What you may take: 1-3, or 1,3,4, or { $any }
table-lay-out = Lay them out

## A teacher's table

table-back-to-replay = ← Back to the replay
table-from-move = From move { $number } · nothing here is recorded
table-who-wins = Who wins from here?
