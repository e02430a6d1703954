### Boards, rules, positions and moves.
###
### $piece is how a board is shown: coins, stones, sticks, counting (numbers said aloud), queen (on
### a chessboard), cards or tiles.
### A $move is written as move-from-piles and its neighbours below write it, or is a bare amount.
### Its $move-kind is take, count, draw or queen; or first or second, for a choice of who starts.

## Nouns for other messages to use. A translation may change these, or add more.

# For a number of pieces, which is $count.
pieces =
    { $count ->
        [one] { one-piece }
       *[other] { several-pieces }
    }
one-piece =
    { $piece ->
       *[coins] coin
        [stones] stone
        [sticks] stick
        [counting] number
        [queen] square
        [cards] card
        [tiles] tile
    }
several-pieces =
    { $piece ->
       *[coins] coins
        [stones] stones
        [sticks] sticks
        [counting] numbers
        [queen] squares
        [cards] cards
        [tiles] tiles
    }
pile =
    { $piece ->
        [sticks] row
       *[other] pile
    }

## The boards that come with the product

board-21-coins = 21 coins
board-warm-up = Warm-up: { $stones } stones
board-count-to = Count to { $target }
board-game-of-six = Game of six
board-two-rows = Two rows
board-seven-rows = Seven rows
board-classic-nim = Classic Nim: { $piles }
board-last-coin-loses = Last coin loses
board-doubling = Doubling
board-queen = Corner the queen
board-jokers = Jokers
board-tiles = Surprise tiles

## Any other board is named by a list of these: "3, 5, 7 coins, take any, last loses".

# $piles is a list of sizes, which hold $count of $piece in all.
board-size = { $piles } { pieces }
# $count of $piece.
board-one-pile = { $count } { pieces }
# $piles piles, three or more, which each hold $count of $piece.
board-equal-piles =
    { $piece ->
        [sticks] { $piles } rows of { $count } { pieces }
       *[other] { $piles } piles of { $count } { pieces }
    }
board-queen-from = Queen from { $square }
# $amounts is written as a teacher types it: 1-3, or 1,3,4.
board-takes = take { $amounts }
board-takes-any = take any
board-takes-double = take double
board-takes-from-several = from several at once
board-last-loses = last loses
board-with-jokers = with jokers

## Rules

# $piles is a list of sizes, which hold $count of $piece in all.
rule-size = { $piles } { pieces }.
# $size is board-equal-piles.
rule-equal-piles = { $size }.
# From $least to $most, as an amount that may be taken.
amounts-range = { $least } to { $most }
# $amounts of $piece may be taken: "1, 2 or 3" or "1 to 5". The greatest is $count.
rule-amounts =
    { $piece ->
        [counting] Count on by { $amounts } { pieces }.
        [queen] Move the queen { $amounts } { pieces } left, down or diagonally, towards the flag.
        [cards] Draw { $amounts } { pieces }.
        [tiles] Take { $amounts } { pieces } from the front.
       *[other] Take { $amounts } { pieces }.
    }
# $amounts, $piece and $count are as in rule-amounts.
rule-amounts-from-one = Take { $amounts } { pieces } from one { pile }.
# $amounts, $piece and $count are as in rule-amounts.
rule-amounts-from-several =
    Take { $amounts } { pieces } from one { pile }, or the same number from several.
rule-any =
    { $piece ->
        [counting] Count on by as many numbers as you like.
        [queen] Move the queen any number of squares left, down or diagonally, towards the flag.
       *[other] Take as many { several-pieces } as you like.
    }
rule-any-from-one = Take as many { several-pieces } as you like from one { pile }.
rule-any-from-several =
    Take as many { several-pieces } as you like from one { pile }, or the same number from several.
rule-double =
    { $piece ->
        [counting] Count on by up to twice as many numbers as the last move.
        [queen]
            Move the queen up to twice as many squares as the last move left, down or diagonally,
            towards the flag.
       *[other] Take up to twice as many { several-pieces } as the last move.
    }
rule-double-from-one =
    Take up to twice as many { several-pieces } as the last move from one { pile }.
rule-double-from-several =
    Take up to twice as many { several-pieces } as the last move from one { pile }, or the same
    number from several.
rule-opening-leaves-one = The first move can be any size that leaves at least one.
rule-opening-leaves-two = The first move can be any size that leaves at least two.
rule-jokers =
    { $jokers ->
        [one] One card is a joker: draw it and you must go again.
       *[other] There are { $jokers } jokers: draw one and you must go again.
    }
# $symbols is a list of the next three messages.
rule-hidden-symbols = Hidden under them: { $symbols }.
rule-symbol-again = Again (you must go again)
rule-symbol-plus-two = Plus Two (you take two more)
rule-symbol-sweep = Sweep (all of its colour go)
rule-last-move-wins = Whoever makes the last possible move wins.
rule-last-move-loses = Whoever makes the last possible move loses.
# A counting game may end short of its $target, where the smallest step would go past it.
rule-last-count-wins = Nobody may go past { $target }. Whoever makes the last possible move wins.
rule-last-count-loses = Nobody may go past { $target }. Whoever makes the last possible move loses.
# $piece is the look, and a counting game ends at $target.
rule-last-piece-wins =
    { $piece ->
        [counting] Whoever says { $target } wins.
        [queen] Whoever reaches the flag wins.
       *[other] The last { one-piece } wins.
    }
# $piece is the look, and a counting game ends at $target.
rule-last-piece-loses =
    { $piece ->
        [counting] Whoever says { $target } loses.
        [queen] Whoever reaches the flag loses.
       *[other] The last { one-piece } loses.
    }

## Positions

position-count = The count is at { $count }.
# So many squares $across and $up.
position-queen = The queen is { $across } across and { $up } up from the flag.
# $count of $piece.
position-one-pile = { $count } { pieces } left.
# $piles is a list of position-pile.
position-piles = { $piles }.
# The pile with this $letter holds $count.
position-pile = { $letter } has { $count }
position-tiles = From the front: { $colours }.
colour-red = red
colour-green = green
colour-blue = blue
colour-yellow = yellow
# A short form: $place is the number counted to, or the queen's square.
standing-at = At { $place }
# A short form: $piles is a list of sizes.
standing-left = { $piles } left

## Moves

# An $amount from the piles with these $letters.
move-from-piles = { $amount } from { $letters }
move-queen-left = { $amount } left
move-queen-down = { $amount } down
move-queen-diagonally = { $amount } diagonally
move-first = first
move-second = second
# A move as a heading or a label.
move-label =
    { $move-kind ->
        [first] Go first
        [second] Go second
        [count] Count on { $move }
        [draw] Draw { $move }
        [queen] Move { $move }
       *[take] Take { $move }
    }
debrief-order-question = Would you go first or second?
move-question =
    { $piece ->
        [queen] Where would you move?
        [counting] How far would you count?
       *[other] What would you take?
    }
# $player made $move. In a counting game, that reached $count.
last-move =
    { $move-kind ->
        [count] { $player } counted to { $count }.
        [draw] { $player } drew { $move }.
        [queen] { $player } moved { $move }.
       *[take] { $player } took { $move }.
    }

## What a move turned over

surprise-joker = A joker!
surprise-again = Again!
surprise-plus-two = Plus Two took the next two as well.
surprise-sweep =
    { $colour ->
       *[red] Sweep cleared every red tile.
        [green] Sweep cleared every green tile.
        [blue] Sweep cleared every blue tile.
        [yellow] Sweep cleared every yellow tile.
    }
surprise-again-swept = Again was swept away, and did nothing.
surprise-plus-two-swept = Plus Two was swept away, and did nothing.
surprise-sweep-swept = Sweep was swept away, and did nothing.
surprise-same-side = The same side goes again.
