### Mapping a game. A position is gold if whoever has to move from it loses. A $place is a position
### in figures, such as "7" or "(1, 2)".

lesson-map = Map a game
about-map =
    Students work a game out from its end. They mark the positions that lose, are challenged on their marks,
    find the pattern and prove it.
set-up-map-by-team = One map for each team, and not for each student
map-another-game = Map another game
map-start-new = Start a new map
boards-blank-map = <a>A blank map of this game</a> gives nothing away, so you can send it to students.

## Marking. The browser fills in each $place here, so none chooses a plural.

map-prompt = Your turn, with { $place } left. Can you win?
map-prompt-queen = Your turn, with the queen at { $place }. Can you win?
map-prompt-full = Your map is full. Now challenge it!
map-gold-means = Gold means that whoever moves next loses.
map-hint-no-move = No move is left. The other side made the last one.
# $places is a list, such as "6, 4 or 3".
map-hint-moves = You can leave { $places }.
map-hint-many-moves = The dotted rings show where you can go.
map-hint-gold = You have marked { $place } gold.
map-hint-no-gold = You have marked nothing there gold.
map-hint-unmarked = You have not marked everything there yet.
map-mark-won = Yes, I can win
map-mark-gold = No: gold
map-mark-clear = Rub out this mark
map-mark-the-rest = The rest are not gold
map-challenge = Challenge my map

## For screen readers

map-label = The map.
map-cell-gold = { $place }, gold
map-cell-won = { $place }, not gold
map-cell-clear = { $place }, no mark
map-picture-gold = The map. These are gold: { $places }.
map-picture-no-gold = The map. Nothing is gold yet.
# About this $place, so many say $gold, of the so many who have $marked it.
map-picture-share = { $place }: { $gold } of { $marked } say gold.

## A challenge. "I" is the challenger.

map-you-marked-gold = You marked { $place } gold. Watch.
map-you-marked-won = You said that you can win from { $place }. Watch.
map-show-me = You said that you can win from { $place }. Show me your move.
map-fits-so-far = Every mark fits so far.
map-go-on-from = The map is not full yet. Go on from { $place }.
map-ending-is-lost = It is your turn, and no move is left. I made the last move, so I have won. Gold is where you lose.
map-ending-is-won = It is your turn, and no move is left. I made the last move, so I have lost. Gold is where you lose.
# The challenger makes this $move, which leaves a $place.
map-my-move =
    { $move-kind ->
        [queen] I move { $move }, to { $place }.
       *[other] I take { $move }, and leave you { $place }.
    }
map-both-gold = You marked that gold too, so you lose from there and I win. They cannot both be gold.
map-unsupported = That has no mark yet. Can you win from there? Work that out first.
map-you-left-me = You left me { $place }. Your own map says that whoever moves from there wins, and that is me.
map-now-you-are-on-gold = You marked that gold, and now it is your turn.
map-try-another-move = Try another move
map-mend = Mend my map
map-carry-on = Carry on with my map

## The pattern

map-is-sound = Your map stands up to every challenge!
map-first-wins = It shows that the first player wins this game.
map-second-wins = It shows that the second player wins this game.
map-start-is-beyond = This game starts beyond the edge of the map.
map-prediction-right = That is what you predicted.
map-prediction-wrong = That is not what you predicted. Now you know why.
map-has-no-pattern-step = Your marks are true as far as your map goes. What do the gold positions have in common?
map-pattern-heading = What is the pattern?
map-divisor-label = Divide the number by
map-remainders-label = It is gold if the remainder is
map-from-label = If the pattern starts late, it starts at
map-choose-equal-piles = Gold when the two piles are equal
map-choose-equal-remainders = Gold when the two piles leave the same remainder
map-divisor-of-piles-label = For remainders, divide by
map-choose-other = Something else
map-test-pattern = Test my pattern
# $remainders is a list such as "0 or 2", of the remainders on dividing by the $divisor.
map-pattern-remainders = A number is gold if it leaves a remainder of { $remainders } when divided by { $divisor }.
# From the number $from on, the gold ones have these $remainders on dividing by the $divisor.
map-pattern-remainders-from =
    From { $from } on, a number is gold if it leaves a remainder of { $remainders } when divided by { $divisor }.
map-pattern-equal-piles = A position is gold if its two piles are equal.
map-pattern-equal-remainders =
    A position is gold if its two piles leave the same remainder when divided by { $divisor }.
map-pattern-other = The gold positions have a pattern of another kind.
map-pattern-misses = Your map says that { $place } is gold, and your pattern says that it is not.
map-pattern-includes = Your pattern says that { $place } is gold, and your map says that it is not.
map-true-as-far-as-it-goes = Your pattern is true as far as your map goes, but not beyond.
# One move leads from this $place to an $other.
map-pattern-both-gold = It calls both { $place } and { $other } gold, and one move leads from the first to the second.
map-pattern-no-way = It says that you can win from { $place }, but no move from there reaches gold.
map-pattern-wrong-ending = No move is left at { $place }, and it names the wrong winner there.
map-other-is-not-proved =
    Your marks are true as far as your map goes. We cannot test another kind of pattern beyond it. Can you
    explain yours to a friend?

## The proof

map-proof-heading = Prove it for every size
map-step-one = ✓ Step 1. No move goes from gold to gold.
# From a number with this $remainder, the moves lead to a list of $others.
map-from-gold-remainder = From remainder { $remainder }, a move leaves remainder { $others }.
map-one-pile-changes = A move changes one pile, and the two then no longer match.
map-step-two = Step 2. From anywhere else, how do you reach gold?
# A $remainder, and an $example of a number that has it.
map-case-remainder = From remainder { $remainder }, such as { $example }
# Both piles had this $size. The other side took an $amount, and so many are $left in pile A.
map-case-after-move = Both piles have { $size }. They take { $amount } from A, which leaves { $left }.
map-check-proof = Check my proof
# The student's move from a $place leaves an $other.
map-misses-gold = From { $place }, that move leaves { $other }. Your pattern says that this is not gold.
map-proved = ✓ Proved.
map-far-question = Now the game starts from { $place }, and you may go first or second. How do you win?
map-far-is-gold = { $place } is gold, so you let them start.
map-far-is-not-gold = Your pattern says that { $place } is not gold, so whoever starts can win.
map-far-leaves-gold = That leaves { $place }, which is gold.
map-all-done = Right! You can now win this game at any size.

## A map in a room

map-wait = You will map a game. Wait for your teacher to start.
map-over = The mapping is over. Look at the big screen.
map-next = Next: { $board }
map-no-more = You have finished every map. Can you help somebody, without telling them the answer?
map-all-maps = All the maps
map-back-to-games = Back to my games
map-to-find-out = Map my game, to find out who wins
map-to-prove-it = Map my game, and show why
map-own-game = Map my game: { $board }
map-prediction-to-settle = Was your prediction right? Your map will tell you.
map-bears-prediction-out = Your map shows that your prediction was right.
map-refutes-prediction = Your map shows that your prediction was wrong, and why.
homework-set-prove = Map the invented game, and prove its rule where it has one
homework-goal-prove = Map your game, and prove its rule if it has one
homework-prove-needs = First invent a game with at least { $least } in a pile, and without doubling.
homework-open-map = Map it
homework-prove-heading = Map and proof

## Refusals

map-fault-no-map = A game with luck or doubling has no map. Choose another game.
map-fault-not-on-map = { $place } is not on this map.
map-fault-too-soon = Finish the step before this one first.
map-fault-divisor = Divide by a whole number from 2 to { $most }.
map-fault-no-remainders = Say which remainders are gold, such as “1” or “1, 5”.
# A $remainder was given that the $divisor cannot leave.
map-fault-remainder =
    Dividing by { $divisor } cannot leave { $remainder }. A remainder is always less than { $divisor }.
map-fault-start = Your map does not go that far. Start the pattern at { $latest } or before.
map-fault-missing-reply = Choose a move on every line.
map-fault-another-team = You are in another team now, which has a map of its own.
cap-map-entries = This map has been changed { $most } times, which is the limit.

## On the projector

projector-map-instructions = Work the game out from its end. Mark each position from which the next player must lose.
projector-maps-heading = What our maps say: { $board }
projector-maps-key =
    { $maps ->
        [0] No map has been begun yet.
        [one] The fuller the coin, the more maps call it gold. There is { $maps } map so far.
       *[other] The fuller the coin, the more maps call it gold. There are { $maps } maps so far.
    }
projector-maps-wait = A coin fills once most of you have marked it.
projector-maps-disagree = We disagree about { $places }. Who can convince us?
projector-maps-start-small = Start at the end. Can whoever moves from here win?

## For the teacher

map-level-begun = Map begun
map-level-sound = Sound map
map-level-pattern = Pattern found
map-level-proof = Proof made
map-reached-place = Their map goes wrong or stops at { $place }.
map-reached-sound = Their map is sound.
map-reached-pattern = Their map is sound, and they found its pattern.
map-reached-proof = Their map is sound, and they proved its pattern.
map-was-corrected =
    { $times ->
        [one] A challenge corrected it { $times } time.
       *[other] Challenges corrected it { $times } times.
    }
map-was-the-teams = The map was their team's.
room-map-help = Each cell says where a map first goes wrong or stops, or what it has reached.
room-map-at = At { $place }
room-map-stuck-at = Stuck at { $place }
room-map-stuck = Stuck on the next step
room-map-corrections =
    { $count ->
        [one] { $count } correction
       *[other] { $count } corrections
    }
# So many have $finished, of so many $students.
room-finished-every-map = { $finished } of { $students } have finished every map.
summary-found-by-map = In a map that needed no correction.
summary-helped-heading = Got it with help · { $count }
summary-helped-note = In a map that challenges corrected, or after you explained.
summary-only-team-maps = A team's map does not show who understood. The check does.
summary-maps-heading = Their maps
# The map of the student with this $name goes wrong or stops at a $place.
summary-map-stopped = { $name } (at { $place })
