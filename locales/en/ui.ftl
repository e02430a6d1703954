### The parts that several pages share.
###
### $piece, $move and $move-kind are explained in game.ftl, and players in lesson.ftl.

## Every page

layout-offline = No connection. Trying again…
# A form could not be sent.
layout-unsent = That did not get through. Please tap again.
# What a browser's tab says, for the page with this $name.
page-title = { $name } · Last Coin

## Choosing a language

# This language's own name for itself, as a list of languages has it.
language-name = English
language-label = Language
language-forget = Use the room's language, or my browser's
language-model-translated =
    Every language but English is model-translated, and no native speaker has checked it. To send a correction,
    see <code translate="no" dir="ltr">docs/translating.md</code> in the manual that comes with Last Coin.
language-back = Go back

## The links at the top of a teacher's pages

# What a screen reader calls the links as a whole.
frame-label = Teacher
frame-rooms = Rooms
frame-classes = Classes
# It leads to recorded games, comparisons of rooms, and saved boards.
frame-games = Library
frame-settings = Settings

## A list that has several pages

pager-newer = Newer
pager-older = Older

## Small marks

qr-label = QR code
# What a screen reader says for the tick, the cross and the dot beside a move.
verdict-right = right
verdict-mistake = mistake
# Secret.
verdict-no-choice = no better choice
# It takes the place of a clock that has run out.
countdown-up = Time to choose!

## Above a board

# The last number said, in a counting game.
status-counted = <b class="count">{ $count }</b> so far
# $count of $piece.
status-left = <b class="count">{ $count }</b> { pieces } left
# It follows one of the two above, after a dot.
status-previous-take = the last take was { $amount }
# The reader made $move. In a counting game, that reached $count.
status-your-move =
    { $move-kind ->
        [count] You counted to { $count }.
        [draw] You drew { $move }.
        [queen] You moved { $move }.
       *[take] You took { $move }.
    }

## Under a board

chain-heading = The game so far
# $position is a number of pieces, or the sizes of the piles. A bar for each answer follows.
watchers-heading = At { $position }, those watching said
# One bar for all the answers that have none of their own.
watchers-other = other

## On a board

# One letter on the face of a joker.
piece-joker-letter = J

## The form under a board

# What a screen reader calls each group of choices.
turn-where-to = Where to
turn-which-pile = Which { pile }
turn-count-to-where = Count to
turn-who-starts = Who starts
turn-how-many = How many
# The pile with this $letter holds $count.
turn-pile = { $letter }, which has { $count }
turn-first = First
turn-first-means = make the first move
turn-second = Second
turn-second-means = let them start
# Under an amount: the number that counting on by it would reach.
turn-reaches = up to { $count }
# Under an amount: how many pieces taking it would leave.
turn-leaves = leaves { $count }
# How many of a team have suggested a move.
turn-suggestions = suggested by { $count }
# How many of those who were watching would have made a move.
turn-answers =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
# The buttons on each side of a number field.
turn-fewer = Fewer
turn-more = More
# A number field takes from $least to $most.
turn-amount-range = { $least } to { $most }
turn-choose-pile = Tap the first { one-piece } that you would take.
turn-choose-bar = Tap a pile, and then choose how many.
turn-choose-amount = Choose how many.
# A tap on a $piece asked for an $amount that the rules forbid. $allowed is "1, 2 or 3", or "1 to 9".
# The browser fills in the amount, so it chooses no plural.
turn-why-not =
    { $piece ->
        [counting] That is { $amount } more. You can count on by { $allowed }.
        [cards] That would be { $amount }. You can draw { $allowed }, from the front.
        [tiles] That would be { $amount }. You can take { $allowed }, from the front.
       *[other] That would be { $amount }. You can take { $allowed }, from the end.
    }
turn-queen-cannot = The queen cannot go there. Tap a square with a dot.
# $piles is a list of sizes, or of turn-pile-left. The browser fills it in, so it chooses no plural.
turn-that-leaves = That leaves { $piles }.
# The pile with this $letter would hold $count. The browser fills both in.
turn-pile-left = { $letter }: { $count }

## The button of that form, before and after a choice. The browser fills in the choice.

turn-play = Play
# $order is move-first or move-second. Other moves are played with move-label.
turn-play-order = Go { $order }
turn-suggest = Suggest to my team
turn-suggest-move = Suggest { $move } to my team
turn-answer = Answer
turn-answer-move = My answer is { $move }
turn-vote = Vote
turn-vote-move = My vote is { $move }
turn-change = Change my suggestion
turn-change-move = Change to { $move }
# In a counting game, the choice is the $number to stop at.
turn-play-count = Count to { $number }
turn-suggest-count = Suggest counting to { $number }
turn-answer-count = I would count to { $number }
turn-change-count = Change, and count to { $number }

## The rules of an invented board

# Where the pieces may be taken from.
rule-fields-reach = From
rule-fields-reach-one = One pile
rule-fields-reach-equal = One, or equally from several
# The last piece, which wins or loses the game for whoever takes it.
rule-fields-last = The last one
rule-fields-last-wins = Wins
rule-fields-last-loses = Loses

## A bracket

# Beside a team that goes through without playing.
bracket-bye = bye
# A screen reader says it after a team whose name is struck through.
bracket-out = (out)
bracket-nobody = Nobody
# A place that an unfinished game will fill.
bracket-awaits-winner = Who?
bracket-awaits-champion = Champion
bracket-games-won = Games won
bracket-withdrew = withdrew
# Beside a team whose opponent withdrew, so that their game was not played.
bracket-walkover = walkover
bracket-walkovers =
    { $walkovers ->
        [one] { $walkovers } walkover
       *[other] { $walkovers } walkovers
    }
# $teams is one team, or a list.
bracket-struck-out = { $teams } withdrew, so their games and walkovers count for nobody.
# A team has $wins from so many $games.
bracket-record = <b>{ $wins }</b> <span class="soft">of { $games }</span>
# $round is a heading such as "Round 2". There are so many $rounds before the final.
bracket-round-of = { $round } of { $rounds }
# With $teacher, the teacher plays in the computer's place.
bracket-tie-rule =
    { $teacher ->
        [yes] The team with most wins meets the teacher. A tie goes to the games between the tied teams, and
            then to lots drawn at the start.
       *[no] The team with most wins meets the computer. A tie goes to the games between the tied teams, and
            then to lots drawn at the start.
    }

## One game in a list

# The players on the $left and on the $right.
versus = { $left } v { $right }
game-line-replayed = Set aside to be replayed
game-line-superseded = Set aside by a correction
game-line-stopped = Stopped early
game-line-awarded = { $winner } won, awarded by the teacher
# The $winner won a game of so many $moves.
game-line-won =
    { $moves ->
        [one] { $winner } won in { $moves } move
       *[other] { $winner } won in { $moves } moves
    }
game-line-in-play =
    { $moves ->
        [one] In play, { $moves } move so far
       *[other] In play, { $moves } moves so far
    }

## Charts

# A $percentage of the choices were right: $right of $asked.
score-share = { $percentage } ({ $right } of { $asked })
score-no-evidence = no evidence
# One bar for all the $answers that have no bar of their own.
chart-other-moves =
    { $answers ->
        [one] Other move
       *[other] Other moves
    }
