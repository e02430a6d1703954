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
play-join-class = Join a class instead

## Free play: the game

play-first-or-second = First or second?
play-your-turn = Your turn.
play-you-win = You win!
play-computer-wins = The computer wins.
# Two friends are players 1 and 2.
play-friend-turn = Player { $number }'s turn.
play-friend-wins = Player { $number } wins!
play-again = Play again
play-choose-another = Choose another game

## A teacher plays on from one move of a recorded game

try-title = Try other moves
try-back = ← Back to the replay
try-from = From move { $number } · nothing here is recorded
# The teacher has taken the place of this $player.
try-your-move = You are { player-within }. Your move.
try-you-win = You win.
try-computer-wins = The computer wins.
try-who-wins = Who wins from here?
try-start-again = Start again from move { $number }
