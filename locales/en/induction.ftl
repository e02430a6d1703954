### The debrief builds a map with the class. Messages that begin with "formal" are its university
### wording, in which a gold position is a P-position (the previous player wins) and any other is an
### N-position (the next player wins). A $place is a position in figures, such as "7" or "(1, 2)".

debrief-university-wording = University wording
debrief-plain-wording = Plain wording
step-show-whole-map = Show the whole map
seat-question-from-games = From your own games
gold-next-number = Which is the next gold number?
gold-next-place = Which is the next gold position?
gold-start = Start at the end. If it is your turn and no move is left, you have lost. We colour that gold.
gold-start-last-loses =
    Start at the end. If it is your turn and no move is left, you have won. Gold is where you must lose.
gold-guess-tap = Tap the first one from which every move loses.
gold-guess-sent = You said { $place }. Look at the big screen.
gold-votes-key = The small numbers are your votes.
formal-next = Which is the next P-position?
formal-start =
    From a P-position (gold) the previous player wins, and from an N-position the next. In normal play, every
    terminal position is P.
formal-start-last-loses =
    From a P-position (gold) the previous player wins, and from an N-position the next. In misère play, every
    terminal position is N.
# A formula, of a list of $residues and the $divisor.
formal-congruence = n ≡ { $residues } (mod { $divisor })
formal-lower-bound = n ≥ { $least }
formal-letter-lost = P
formal-letter-won = N

## These give the secret away

# Secret.
gold-guess-right = Yes! { $place } is gold.
# Secret.
gold-so-far = Whoever has to move from gold loses: { $places }. If you can reach gold, you win.
# A list of $places, and their $count.
gold-answer =
    { $count ->
        [one] { $places } is gold
       *[other] { $places } are gold
    }
# Secret.
gold-why = Why? Here is every move from { $place }. Under each is a reply that puts them back on gold.
# Secret.
gold-why-last-move = Why? Every move from { $place } is the last move, and the last move loses.
# Secret.
gold-why-some-last-moves = A move with no reply is the last move, which loses.
# Secret.
gold-why-more-moves = The moves that do not fit here have a reply too.
# Secret.
gold-whole-heading = The whole map
# Secret.
gold-whole = No move goes from gold to gold. From anywhere else, some move reaches gold. So always move to gold.
# Secret.
gold-repeats = The pattern comes round every { $period }.
# Secret.
reason-every-move-has-a-reply = Whatever you do here, the other side has a reply that wins.
# Secret.
projector-right-moves =
    { $moves ->
        [one] There is { $moves } right move.
       *[other] There are { $moves } right moves.
    }
# Secret.
formal-so-far = The latest that we know to be P: { $places }. A position with a move to a P-position is N.
# A list of $places, and their $count.
# Secret.
formal-answer =
    { $count ->
        [one] { $places } is a P-position
       *[other] { $places } are P-positions
    }
# Secret.
formal-why = Every successor of { $place } is an N-position, as the move drawn below it shows.
# Secret.
formal-whole-heading = The P-positions
# $formula is such as "n ≡ 0 (mod 4)".
# Secret.
formal-rule = With n left, the P-positions are { $formula }.
# Secret.
formal-whole =
    No move joins two of them, and every other position that has a move can reach one. By induction on size,
    moving to a P-position wins.
# Secret.
formal-reason = That leaves a P-position, so every answer to it can be met.
# Secret.
formal-tree-heading = Backward induction on the game tree
# Secret.
formal-tree =
    Label the leaves by the rules. Label any other node N if it has a P child, and P if it has none. So in a finite
    game with perfect information and no chance or draws, one player has a winning strategy (Zermelo).
