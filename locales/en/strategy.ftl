### The winning strategies. Every message here gives the secret away, so students must see none of
### them before the reveal. game.ftl explains $piece and $move.

## The ways of picturing a strategy

lens-number-line = Losing numbers
lens-groups = Groups
lens-chain = Rounds
lens-mirror = Mirror
lens-columns = Binary columns
lens-squares = Safe squares
lens-fibonacci = Fibonacci sum
lens-chances = Chances
lens-nearest = Losing positions

## An explanation's headings

explain-smallest-heading = Start with the smallest case
explain-number-line-heading = Work back from the end
explain-groups-heading = Think in groups of { $size }
explain-chain-heading = Make every round add up to { $sum }
explain-mirror-heading = Keep a mirror
explain-columns-heading = Keep every column even
explain-squares-heading = Land on a safe square
explain-fibonacci-heading = Split it into Fibonacci numbers
explain-chances-heading = Weigh the chances
explain-nearest-heading = Know where to leave them
explain-induction-heading = This is called backward induction
explain-symmetry-heading = This trick is called symmetry

## An explanation's captions

# The picture shows what is left after this first $move.
explain-after-move =
    { $move-kind ->
        [count] Start by counting on { $move }, to get here.
        [draw] Start by drawing { $move }, which leaves this.
        [queen] Start by moving { $move }, to get here.
       *[take] Start by taking { $move }, which leaves this.
    }
# As the last, where the second player wins. The $move is such as "1 from A".
explain-after-losing-move = Every first move loses. Here is what is left after one of them: { $move }.
explain-last-take-was-one = The last take was 1.
explain-smallest = It is their turn, and whatever they do, you win.
# The other side's $move, and the $reply that wins.
explain-reply =
    { $move-kind ->
        [count] They count on { $move }: you count on { $reply }.
        [draw] They draw { $move }: you draw { $reply }.
        [queen] They move { $move }: you move { $reply }.
       *[take] They take { $move }: you take { $reply }.
    }
explain-no-reply =
    { $move-kind ->
        [count] They count on { $move }: that is the last move, and it loses.
        [draw] They draw { $move }: that is the last move, and it loses.
        [queen] They move { $move }: that is the last move, and it loses.
       *[take] They take { $move }: that is the last move, and it loses.
    }
explain-all-gold =
    Whoever has to move from a gold number loses: { $numbers }. Always leave them a gold number.
explain-gold-goes-on = The gold numbers go on for ever, { $step } apart.
explain-set-last-aside = Set the last one aside, for them.
# What is left of the $piece makes so many $groups of this $size, with $spare left over.
explain-groups =
    { $spare ->
        [0] { groups-made }, with none over.
       *[other] { groups-made }, with { $spare } over.
    }
groups-made =
    { $piece ->
        [counting] The numbers still to say make { group-count } of { $size }
       *[other] The { several-pieces } make { group-count } of { $size }
    }
group-count =
    { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    }
explain-no-whole-group = What is left makes no group of { $size }, so one move clears it.
# So many $spare are left over, of this $piece.
explain-groups-advice =
    { $spare ->
        [0] Whoever moves has to break a group, and the other side finishes it.
       *[other]
            { $piece ->
                [counting] Count on by { $spare }. Then they have to break a group, and you finish it.
               *[other] Take { $spare }. Then they have to break a group, and you finish it.
            }
    }
# Two moves add up to $sum, with this $piece.
explain-chain =
    { $piece ->
        [counting] From a gold number, however far they count, count on to make it up to { $sum }.
       *[other] From a gold number, whatever they take, take what makes it up to { $sum }.
    } You land on the next gold number.
explain-mirror-whole =
    Every { pile } has a twin of the same size. Whatever is done to one, do to its twin: the copier
    gets the last move.
explain-mirror-broken =
    Not every { pile } has a twin of the same size. Make it so if you can, and then copy each move.
explain-induction =
    You start at the end, where the answer is easy, and work back one move at a time. The same idea
    plans journeys, savings and chess moves.
explain-symmetry =
    Two equal halves stay equal if you copy every move. Find it by working back from the end, which
    is called backward induction.
explain-grundy = Takes are limited, so each { pile } first shrinks to the number after its arrow.
explain-nim-sum = Split each number into 1, 2, 4, 8 and so on, using each once at most.
# The picture has a last row, of ones and zeros.
explain-bottom-row = The bottom row has a 1 under each column with an odd number of ones.
explain-leave-even = Always leave an even number of gold ones in every column.
explain-leave-even-last-loses =
    Leave an even number of gold ones in every column. When only the last column is left, make it odd.
explain-columns-lost = Here, whoever has to move loses.
explain-columns-won = Here, whoever has to move can win.
explain-leave-nim-sum = Always leave a nim-sum of 0.
explain-leave-nim-sum-last-loses =
    Always leave a nim-sum of 0, until no value is above 1; then leave a nim-sum of 1.
explain-squares =
    Whoever has to move from a round gold square loses. No move leads from one to another, and from
    any other square some move reaches one.
# A and B are the letters of the two piles.
explain-squares-axes = Across is A and up is B.
explain-squares-cropped = This is the corner nearest the end.
explain-fibonacci =
    Write what is left as a sum of 1, 2, 3, 5, 8, 13…, largest first: { $sum }. Take the smallest
    part.
explain-fibonacci-last-loses =
    Write what is left, less one, as a sum of 1, 2, 3, 5, 8, 13…, largest first: { $sum }. Take the
    smallest part.
explain-fibonacci-allowed = Here that is { $smallest }.
explain-fibonacci-not-allowed = Here that is not allowed, so the side to move loses.
explain-decided = The game is decided.
# $count of $piece.
explain-chances =
    With { $count } { pieces } left, each move has this chance of winning, if both sides play their
    best from then on.
explain-nothing-lost = No position near the end is lost for the side to move.
explain-nearest = Whoever has to move from one of these loses: { $positions }. Steer for them.
explain-nearest-doubling =
    Whoever has to move from one of these loses, after a take of 1: { $positions }. Steer for them.

## Who wins a position, for the teacher

outlook-over-won = No move is left. The side to move has won.
outlook-over-lost = No move is left. The side to move has lost.
outlook-chance = With best play, the side to move wins { $share } of games.
# It wins this $share with any of these $moves.
outlook-chance-with-moves =
    With best play, the side to move wins { $share } of games, by taking { $moves }.
outlook-chance-can-lose = Chance plays a part, so perfect play can still lose.
outlook-lost = The side to move loses, whatever it does, if the other side plays perfectly.
# With this $piece, any of these $moves wins.
outlook-won =
    { $piece ->
        [queen] The side to move wins, by moving { $moves }.
        [counting] The side to move wins, by counting on { $moves }.
       *[other] The side to move wins, by taking { $moves }.
    }
# With this $piece, any of these $moves wins, and so do some $others that are not listed.
outlook-won-many-ways =
    { $piece ->
        [queen] The side to move wins, by moving { $moves } (or { other-move-count }).
        [counting] The side to move wins, by counting on { $moves } (or { other-move-count }).
       *[other] The side to move wins, by taking { $moves } (or { other-move-count }).
    }
other-move-count =
    { $others ->
        [one] { $others } other move
       *[other] { $others } other moves
    }

## How to win a board, for the teacher

strategy-nim-sum = The nim-sum (XOR) of the piles is { $sum }.
# A list of $values, and their $sum.
strategy-grundy = The piles have Grundy values { $values }, whose nim-sum (XOR) is { $sum }.
strategy-losing-numbers = Always leave the other side a losing number: { $numbers }.
strategy-first-losing-numbers = Always leave the other side a losing number: { $numbers } and so on.
strategy-counting = These count what is still to be said.
strategy-fibonacci = Write the pile as a sum of Fibonacci numbers, largest first: { $sum }.
strategy-fibonacci-last-loses =
    Write the pile, less one, as a sum of Fibonacci numbers, largest first: { $sum }.
strategy-fibonacci-no-sum = Write the pile as a sum of Fibonacci numbers, largest first.
strategy-fibonacci-last-loses-no-sum =
    Write the pile, less one, as a sum of Fibonacci numbers, largest first.
strategy-fibonacci-advice = Take the smallest of them. If that is not allowed, the position is lost.
strategy-nearest =
    Steer for a position that is lost for the other side. Those nearest the end are { $positions }.
strategy-nearest-doubling =
    Steer for a position that is lost for the other side. Those nearest the end, after a take of 1,
    are { $positions }.
strategy-chances =
    The best move is found by weighing every way that the hidden { several-pieces } could lie.

## Why a move is right, for a student

reason-ends-the-game = That ends the game, and you win.
# With this $piece, the move leaves or reaches this $number.
reason-gold-number =
    { $piece ->
        [counting] That reaches { $number }, a gold number. Whatever they say next, you can still win.
       *[other] That leaves { $number }, a gold number. Whatever they take next, you can still win.
    }
reason-twins = Then every { pile } has a twin, so you can copy whatever they do.
reason-even-columns = Then every column is even. Whatever they do spoils that, and you can mend it.
reason-safe-square = That lands on a gold square, and they cannot reach another from there.
reason-no-way-out = From there, whatever they do, you have a reply that wins.
reason-best-chance = Luck plays a part, but that gives the best chance.
reason-starter-wins = Whoever starts this game has a winning move, and can keep the lead to the end.
reason-starter-loses = Whatever the starter does in this game, the other side has a reply that wins.
