### The pages on which a student writes, invents, tests a rule or looks back at their games. Write
### for a nine-year-old.
###
### A student's rule is their own account of how to win. game.ftl explains $move.

## Writing a rule or a strategy

write-title = In your own words
write-rule-heading = What is your rule for part { $part }?
write-rule-label = Write it as steps that a friend could follow.
write-strategy-heading = How did you try to win?
write-strategy-label = Explain it so that a friend could do the same.
write-limit =
    { $count ->
        [one] Up to { $count } character.
       *[other] Up to { $count } characters.
    }
write-teacher-reads = Your teacher will read it.
write-teacher-may-show = Your teacher will read it, and may show it without your name.
write-send = Send it
write-not-now = Not now

## Inventing a game

invent-heading = Invent a game
invent-piles-label = Coins in each pile
# A game can have so many $piles, with so many $coins in each.
invent-piles-help =
    Such as 10, or 3 5 7. Up to { $piles ->
        [one] { $piles } pile
       *[other] { $piles } piles
    }, each of up to { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }.
invent-take-label = How many can you take?
# "any" and "double" are take-word-any and take-word-double.
invent-take-help = Such as 1-2, or 1,3,4, or any, or double.
invent-next = Next
invent-predict-heading = Who wins your game?
invent-predict-label = Who wins with best play
# The two tags are shown as two lines.
invent-first-wins = <b>First</b><small>player wins</small>
invent-second-wins = <b>Second</b><small>player wins</small>
invent-why-label = Why do you think so?
invent-play = Play the computer to find out
invent-change = Change the game
invent-back = Back to my games

## The record sheet of the pairs lesson

sheet-title = My sheet
sheet-heading = Your record sheet
sheet-back = Back to the game
sheet-about-numbers = The numbers are kept for each game that you win.
sheet-about-partner = When your partner wins, look at their sheet.
sheet-about-computer = When the computer wins, you get its numbers instead.
sheet-you-started = You started.
sheet-they-started = { $opponent } started.
sheet-you-won = <b>You won.</b>
sheet-they-won = <b>{ $opponent } won.</b>
# Two columns: the sizes of the piles before each of the student's moves, and after it.
sheet-faced = You faced
sheet-left = You left
# The same two columns, for a game that the computer won.
sheet-computer-faced = It faced
sheet-computer-left = It left
# Secret.
sheet-first-wins = With best play, whoever goes <b>first</b> wins.
# Secret.
sheet-second-wins = With best play, whoever goes <b>second</b> wins.
# Secret.
sheet-your-chance = Here you had that chance.
# Secret.
sheet-their-chance = Here { opponent-within } had that chance.
# Secret.
sheet-right-order = You chose the side that can win.
# Secret.
sheet-wrong-order = The first mistake was choosing the other side.
# At $piles, which is a list of sizes, the student made $move.
# Secret.
sheet-your-mistake = The first mistake was at { $piles }, when you took { $move }.
# At $piles, which is a list of sizes, the $opponent made $move.
# Secret.
sheet-their-mistake = The first mistake was at { $piles }, when { opponent-within } took { $move }.
# Secret.
sheet-better = Taking { $moves } would have made sure of the win.
# Secret.
sheet-no-mistake = Nobody made a mistake.
# Secret.
sheet-winning-rule = The rule that always wins
sheet-own-rule = Your own rule
sheet-write-rule = Write my rule for part { $part }
sheet-change-rule = Change my rule for part { $part }

## Looking back at one's own games

own-review-title = My page
own-review-heading = Step through my games
own-review-nothing-yet = Your page will be here once your teacher has shown the answer.
# The names of a $round and of a $board.
own-review-game = { $round } · { $board }
own-review-won = You beat { opponent-within }
own-review-lost = You lost to { opponent-within }
own-review-stopped = Stopped, against { opponent-within }
own-review-former-team = You played for { $team } in this game.
own-review-awarded = Your teacher chose the winner.
# For a game that the student only watched.
own-review-watched = A game that you watched
own-review-back = Back to the lesson

## The page that a student takes home

# Secret.
take-home-found-it = You found it yourself!
# Secret.
take-home-has-it = You have it now.
take-home-how-to-win = Here is how to win.
take-home-finish-check = Finish your questions first. Then your page will be here.
take-home-after-debrief = Your class is still talking about the game. Your page will be here afterwards.
# Each of these three is above a score, such as "9 of 21".
take-home-before = Before the answer
take-home-check = On new positions
take-home-later = In games since
# Secret.
take-home-name = Working back from the end of a game is called <b>backward induction</b>.
take-home-retry =
    { $count ->
        [one] Try my hardest move again
       *[other] Try my { $count } hardest moves again
    }
take-home-you-said =
    { $move-kind ->
        [first] You said go first.
        [second] You said go second.
        [count] You said count on { $move }.
        [draw] You said draw { $move }.
        [queen] You said move { $move }.
       *[take] You said take { $move }.
    }
take-home-show-answer = The answer, and why
# $label is a move-label.
take-home-answer = <b>{ $label }.</b>
take-home-save = Save or print this page

## A second try at a mistake

retry-last-time = Last time you said { $move }
retry-invitation = Try again.
retry-order-question = First or second?
# $label is a move-label.
# Secret.
retry-right = Yes! { $label } is right.
# Secret.
retry-wrong-with-answer = Not that one. The answer is { $move }.
retry-next = Try the next one
retry-all-games = Back to my page
