### The pages on which a teacher chooses what a class will play.

## Setting up a room, or its next activity

set-up-title = Set up
set-up-heading = Set up a room
set-up-next-heading = Play something else
# What a screen reader calls the links to the four kinds of lesson.
set-up-lessons = Lessons
set-up-choose-game = Choose a game, or <a>invent one</a>
set-up-choose-games = Choose the games, or <a>invent one</a>
set-up-games = Games
picker-more = More games ({ $count })
# The groups of games behind that.
picker-warm-ups = Warm-ups
picker-classic-nim = Classic Nim
picker-twists = With a twist
picker-invented = Invented by your students
# Above the list of the games that are ticked.
picker-order = In this order
# A link beside a game in that list. Only a screen reader says the $board.
picker-earlier = Move up<span class="unseen"> { $board }</span>
set-up-open-room = Open the room
set-up-stops-games = Games are still being played. Starting this stops them.
set-up-same-teams = Start with the same teams
set-up-same-students = Start with the same students

## A new room

set-up-room-title = Title
set-up-room-title-example = Year 9 maths
set-up-prize = Prize for winning the last game
set-up-prize-example = No homework
# How many there are.
set-up-teams = Teams
set-up-class-list = Class
# There are always two or more.
set-up-groups-are-teams = The class has { $groups } teams of its own.
set-up-no-class-list = None: students type their names
set-up-nicknames = Give students nicknames instead of asking for names

## A tournament

set-up-format = Format
set-up-knockout = Knockout
set-up-round-robin = Round robin: every team plays every other
set-up-together = The whole room together: everybody votes on one board
set-up-together-length =
    For a lecture hall, or a spare moment. Roughly { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
# There are always fifty or more.
set-up-big-class = With a class of { $students }, try the whole room together.
set-up-huddle = Huddle before the draw, with a short one between rounds
set-up-friendlies = In a knockout, teams that are not in a round play a friendly
# So many $games in so many $rounds, which with the champions' last game take so many $minutes.
set-up-length =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, then “Beat the computer”. Roughly { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
# Shown instead of the length, when the format cannot be played.
set-up-team-range =
    { $most ->
        [one] For 2 to { $most } team.
       *[other] For 2 to { $most } teams.
    }
set-up-work-out-length = Work out the length
set-up-more-options = More options
set-up-no-huddle = None
set-up-huddle-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
set-up-final-board = Game against the computer
# The same game as in the other rounds.
set-up-same-board = The same
set-up-final-board-note =
    The champion chooses who starts, so the computer can always be beaten. With jokers or tiles,
    perfect play can still lose.
set-up-fresh-starts =
    Start each round from different piles
    <small class="soft">(so that copying a game does not work)</small>

## Pairs

set-up-print-link = Print the boards and a record sheet, for pencil play

## An experiment

set-up-design = What differs between the two groups
set-up-design-hint = One group gets a hint
# The two games are named as in board-game-of-six and board-count-to.
set-up-design-order =
    One group plays Game of six before Count to 21, and the other after
    <small class="soft">(always these two games)</small>
set-up-edit-hint = Edit the hint (keep this off the projector)
set-up-hint = The hint
# How many games each student plays.
set-up-games-each = Games each
set-up-thinking-seconds = Seconds to think

## Inventing a game

boards-title = Invent a game
boards-heading = Invent a game
boards-piles = Piles
boards-piles-help = Such as 21, or 3 5 7. Up to 20 piles of 1000.
boards-take = A move takes
# One word each, which a teacher can type for how many a move takes. Use the same in every message that quotes them.
take-word-any = any
take-word-double = double
boards-take-help = 1-3, or 1,3,4, or any, or double (up to twice the last take).
boards-look = Shown as
boards-look-any = Whatever fits
boards-look-coins = Coins
boards-look-stones = Stones
boards-look-sticks = Sticks
boards-look-counting = Counting up (one pile, up to 120)
boards-look-queen = A queen (two piles up to 11, taken equally)
boards-other-look =
    { $piece ->
        [queen] Your choice under “Shown as” does not fit this game, so it is shown as a queen.
       *[other] Your choice under “Shown as” does not fit this game, so it is shown as { several-pieces }.
    }
boards-add-luck = Add luck (one pile only)
boards-luck = Kind of luck
boards-luck-none = None
boards-luck-jokers = Jokers among cards
boards-luck-tiles = Surprise tiles
# How many there are.
boards-jokers = Jokers
boards-tile-colours = Tile colours
# Keep RGBY as it is: those letters are what has to be typed.
boards-tile-colours-example = RGBY… or leave blank
# A button.
boards-preview = Preview
# The game's name.
boards-name = Name
boards-save = Save this game
boards-who-wins = Who wins? (keep this off the projector)
boards-saved = Your games
boards-none-saved =
    A game that you save appears here, and beside the others when you set up a room.
boards-play = Play it
boards-delete = Delete

## The pairs lesson on paper. The key is the teacher's sheet of answers.

paper-title = Pencil play
paper-heading = Pairs, on paper
paper-about =
    A page for each part, and then the key on a page of its own. The key prints, but is not shown
    here.
paper-print = Print
# The $rules are whole sentences.
paper-instructions = Take turns to cross out stones. { $rules } Swap who starts after each game.
# A line to write on follows.
paper-names = Names:
paper-board = Board
paper-who-started = Who started
paper-who-won = Who won
paper-turns = What the winner faced and left, turn by turn
paper-our-rule = Our rule, as steps:
paper-key = The key, for the teacher
# Starts a board's paragraph in the key. $piles is a list of sizes.
paper-key-board = { $piles }.

## Practice

set-up-computer = How well does the computer play?
set-up-computer-beginner = <b>Beginner</b>: it guesses until it can win at once. For young children.
set-up-computer-learner = <b>Learner</b>: it sees two of its moves ahead.
set-up-computer-perfect = <b>Perfect</b>: only the strategy beats it.
