### Robots: students' programs, the page for writing one, and their league.
### A robot is written as steps, or in Python. A heat is one round of every robot against every other.

## Writing a robot

robot-heading = Teach your robot
robot-steps-lead = It follows the first step that fits.
robot-python-label = Your robot, in Python
robot-see-python = See as Python
robot-see-steps = See as steps
robot-play = Play against it
robot-test = Test it
robot-done = Save and go back
robot-not-steps =
    Your Python does more than steps can show, so these are new steps. If you change them, they replace it.
robot-broken-python = Your Python has a mistake, so these are new steps. If you change them, they replace it.
robot-from-teammate = This is a copy of your team’s robot. If you test or save it, it replaces your own.
robot-news = Your class has moved on. Press “Save and go back” to see.
robot-help = What a robot can do
robot-help-coins = <code>coins</code> is how many are left in all.
robot-help-they-took = <code>they_took</code> is how many they have just taken. It is 0 for the first move.
robot-help-piles = <code>piles</code> is a list. <code>piles[0]</code> is pile A, and <code>piles[1]</code> is pile B.
robot-help-return = <code>return 2</code> takes 2.
robot-help-return-pile = <code>return 1, 2</code> takes 2 from pile B.
robot-help-language = It can use whole numbers, lists, variables, and these:

## Steps. Each word is a chip that is tapped, and chips stand in a row as the signs of a sum do.

steps-if = If
steps-take = take
steps-otherwise = Otherwise
steps-from = from
steps-add = + A step
steps-number = Step { $number }
steps-remove = Remove step { $number }
steps-move-up = Move step { $number } up
steps-coins = how many are left
steps-they-took = what they took
steps-biggest-pile = the biggest pile
steps-smallest-pile = the smallest pile
steps-bigger-pile = the bigger pile
steps-smaller-pile = the smaller pile
steps-pile = pile { $letter }
steps-equal = is
steps-unequal = is not
steps-less = is less than
steps-at-most = is at most
steps-more = is more than
steps-at-least = is at least
# As in "7 ÷ (round down) 2", which is 3.
steps-divide = ÷ (round down)
# As in "7 ÷ (keep the remainder) 2", which is 1.
steps-remainder = ÷ (keep the remainder)
steps-number-label = An amount
steps-operator-label = Arithmetic
steps-comparison-label = Comparison
steps-pile-label = Which pile

## Testing it, and playing against it

run-broken = Here is a game that breaks it
run-never-loses = It never loses!
run-beat-everyone =
    { $starts ->
        [one] It beat every possible opponent, from { $starts } start.
       *[other] It beat every possible opponent, from { $starts } different starts.
    }
run-league-is-bigger =
    In the league the piles are bigger and it plays both sides, so it needs an allowed move even where it cannot win.
run-cannot-run = Your robot cannot run yet
# The start has these $piles.
run-smallest-first = Start with { $piles }. Your robot goes first. This is the smallest game that it loses.
# The start has these $piles.
run-smallest-second = Start with { $piles }. Your robot goes second. This is the smallest game that it loses.
run-from-heat = A game that it lost in the heat
# The start has these $piles.
run-heat-first = It went first from { $piles }. Every start is played from both sides, so even a good robot loses some.
# The start has these $piles.
run-heat-second =
    It went second from { $piles }. Every start is played from both sides, so even a good robot loses some.
run-as-it-was = The robot as it was in the heat
run-back = Back
run-next = Next move
# $move is such as "2" or "2 from A".
run-robot-takes = Your robot takes { $move }.
# $move is such as "2" or "2 from A".
run-robot-took = Your robot took { $move }.
# $move is such as "2" or "2 from A".
run-they-take = They take { $move }.
run-lost = The game is over, and your robot has lost.
run-won = Your robot has won!
run-your-turn = Your turn.
run-used-step = It used step { $number }.
run-used-otherwise = No step fitted, so it used “Otherwise”.
run-stopped-at-line = It got to line { $line }:
run-returned = It returned { $value }.
run-start-label = Start with
run-i-start = I go first
run-robot-starts = It goes first
# Secret.
run-where-it-wins = Where it always wins, on the side that can win

## Why a robot made no move. It then loses that game.

# With so many $left in the pile, it asked for this $amount.
blunder-amount = With { $left } left, it took { $amount }. The rules do not allow that, so it loses.
# Takes $letter, $left, $amount.
blunder-amount-from-pile =
    Pile { $letter } had { $left }, and it took { $amount } from it. The rules do not allow that, so it loses.
blunder-amount-advice = Make it choose an allowed move here too.
blunder-no-such-pile = It asked for pile { $pile }, and there is none. Piles are numbered from 0.
blunder-not-a-move = It has to return a number, such as <code>return 2</code>.
blunder-not-a-pair = It has to return a pile and an amount, such as <code>return 0, 2</code>.
blunder-too-slow = It has used up all its thinking time. Try a rule that needs less work for each move.
fault-out-of-steps = It thought for too long about one move. Try shorter loops and shorter lists.
fault-too-big = A number grew too big to keep. Look for a multiplication inside a loop.
fault-list-in-list = It tried to put a list inside a list. A robot’s lists can hold only numbers.
fault-divided-by-zero = It tried to divide by 0. Check for 0 before you divide.
fault-no-value = { $name } has no value yet. Give it one on an earlier line.
# It asked for the item with this $index, in a list of this $length.
fault-no-such-item = It asked for item { $index } of a list whose length is { $length }. Items are numbered from 0.
fault-needs-number = It used a list where it needs a number. Pick one item, such as <code>piles[0]</code>.
fault-needs-list = It used a number where it needs a list, such as <code>piles</code> or <code>[1, 2]</code>.
fault-empty-list = An empty list has no biggest or smallest item. Check its length first.
fault-range-stands-still = The third number of <code>range</code> cannot be 0. Try 1 or -1.
# So many $names stand before "=", and the list after it has this $length.
fault-unpacking = The names on the left ({ $names }) do not match the values on the right ({ $length }).
fault-returned-nothing = It did not say what to take. End with a line such as <code>return 1</code>.

## Why a program cannot run. Each argument is a piece of Python.

# On this $line is a mistake, which the sentences of $reason explain.
program-line = Line { $line }: { $reason }
program-length = A robot needs from 1 to { $most } characters.
program-too-deep = Too many things are inside each other here. Work one part out on a line of its own.
program-no-function = A robot begins with a line such as <code>def take(coins):</code>
program-outside-function = A robot is one function. Move this line to the right, or take it out.
program-unknown-parameter =
    A robot is not told { $name }. It can ask for <code>coins</code>, <code>piles</code> and <code>they_took</code>.
program-parameter-left-out = To use { $name }, add it inside the brackets after <code>def take</code>.
program-unknown-name = Your robot does not know { $name }. Check the spelling, or give it a value first.
program-unknown-function = Robots do not have { $name }. They have <code>min max sum len abs</code>.
program-arguments = { $name } has the wrong number of values in its brackets.
program-function-as-variable = { $name } is a function here, so it cannot be a variable too. Choose another name.
# The student $typed one thing, and seems to have $meant another.
program-misspelt = Write { $meant } instead of { $typed }.
program-not-a-whole-number = { $typed } is not a plain whole number. Write one such as <code>12</code>.
program-quotes = Robots work with numbers, so take the quotation marks out. A note can go after <code>#</code>.
program-while = Robots do not have <code>while</code>. Try <code>for n in range(10):</code>
program-jump = Robots do not have { $word }. Use <code>if</code>, or leave with <code>return</code>.
program-print = Robots do not have <code>print</code>. Use <code>return</code>, and a test will show you the values.
program-power = Robots do not have this sign. Multiply with <code>*</code>, or divide with <code>//</code>.
program-dot = Robots do not use a dot. To look through a list, try <code>for i in range(len(piles)):</code>
program-slice = Robots take one item of a list at a time, such as <code>piles[0]</code>.
program-loop-in-brackets = A <code>for</code> cannot go inside brackets. Give it a line of its own.
program-tuple = Put square brackets round these values, such as <code>[1, 2]</code>.
program-range = <code>range</code> can only be used like this: <code>for n in range(10):</code>
program-unsupported = Robots do not have { $word }. Try it with <code>if</code>, <code>for</code> and arithmetic.
program-needs-indent = After a line that ends with <code>:</code>, start the next with 4 more spaces.
program-stray-indent = This line does not line up with the ones above it. Check the spaces at its start.
program-stray-else = This line has to stand straight under its <code>if</code>, with as many spaces at its start.
program-missing = “{ $sign }” is missing here.
program-condition-after-else = <code>else</code> has no condition. To test one, write <code>elif</code>.
program-needless = Take out { $word }. A robot does not need it.
program-second-function = A robot is one function, called <code>take</code>. Do the work of { $name } inside it.
program-random = Robots have no luck. Choose a move from the numbers that they are told.
program-several-values = To test for several values, write <code>if coins in [1, 2, 3]:</code>
program-one-loop-variable = A loop has one name, as in <code>for i in range(len(piles)):</code>
program-bare-parameters = Put only names in these brackets, as in <code>def take(coins, they_took):</code>
program-missing-value = This line stops too soon. It needs a number or a name.
program-unexpected = { $word } does not belong here. Look for a missing sign, or one too many.
program-no-effect =
    This line does nothing with its answer. Start it with <code>return</code>, or with a name and <code>=</code>.

## Refusals

robots-unfit-rules = Robots cannot play a game that has luck, or moves that take from several piles.
robots-unfit-size = This game is too big for robots. They can play one with up to { $most } positions.
robots-none = There is no robot that can run yet.
robots-count = Choose from 1 to { $most } robots to show.
robots-changed = That robot has changed since you read it. Read it again, and then show it.
robots-another-team = You are in another team now.
cap-heats = A league can have up to { $most } heats.

## The league, on a phone

lesson-robots = Robot league
about-robots =
    Students write their strategy as steps or in Python, test it, and mend it. Their robots play heats, and the
    winner meets the computer.
set-up-robots-by-team = Each team enters one robot, and not each student
league-wait = You will teach a robot to play. Wait for your teacher to begin.
league-over = The league is over.
league-mend = Mend your robot for the next heat
league-open-robot = Open my robot
league-grade-cannot-run = Your robot cannot run yet, so it would lose every game.
league-grade-can-lose = Your robot runs, and it can still be beaten.
league-grade-never-loses = Your robot passes the test.
league-called = On the big screen, yours is { $robot }.
# A student's robot, which has a $number and no name.
league-robot-numbered = Robot { $number }
league-heat = Heat { $number }
# Its $rank among so many $robots.
league-place = Place { $rank } of { $robots }
# It had so many $wins in so many $games.
league-wins = Games won: { $wins } of { $games }.
league-improved = That is better than last time!
league-could-not-run = It had no program that could run.
league-see-lost-game = See a game that it lost
league-beat-computer = Your robot beat the computer!
league-lost-to-computer = Your robot won the league, but the computer beat it.
league-teammates-entry = Your team has entered the robot by { $name }.
league-own-entry = Your team has entered your robot.
league-enter-mine = Enter mine instead
league-copy-entry = Start from this robot

## The league, on the projector

projector-robots-instructions = You will teach a robot to play. Then the robots play each other.
projector-robots-advice = Write your robot, test it, and mend it.
# So many robots have been $written, of those of all the $entrants.
projector-robots-written = Robots written: { $written } of { $entrants }
projector-robots-heat = Robot league · heat { $number }
projector-robots-final = The winner meets the computer
projector-robots-table = Games won
projector-robots-improved = Better than last time
projector-robots-others = Robots not shown: { $count }
projector-robots-mend = Now mend your robots!
projector-robots-starts = First to move: { $robot }
projector-robots-wins = This game goes to { $robot }.
projector-robots-illegal = A move against the rules: { $robot }.
projector-robots-broke = A breakdown: { $robot }.
projector-robots-beat-computer = A win over the computer: { $robots }!
projector-robots-many-winners = Robots that beat the computer: { $count }!
projector-robots-computer-wins = The computer wins.
projector-robots-compare = How do they decide?
robots-shortest = The shortest that never loses
grade-cannot-run = Cannot run
grade-can-lose = Can be beaten
grade-never-loses = Never loses

## For the teacher

step-run-heat = Run heat { $number }
step-robot-final = The winner meets the computer
step-show-shortest-robots = Show the shortest robots
step-take-robots-down = Take the robots down
# So many robots have been $written, of those of all the $entrants.
room-robots-written = Robots written: { $written } of { $entrants }.
room-robots-heats = Heats so far: { $count }.
room-robots-showing = Students’ programs are on the projector.
room-robots-help = Each student’s own robot, as it stands now.
robots-title = Robots
robots-link = Robots <small class="soft wide-only">(shows answers)</small>
# So many $perfect robots never lose, of all that have been $written.
robots-summary = Robots that never lose: { $perfect } of { $written }.
robots-missing = No robot yet: { $names }.
robots-empty = Nobody has written a robot yet.
robots-entered = Entered
robots-rank = Place in the last heat: { $rank }
# From a start with these $piles, the game went through these $positions.
robots-failure-first = Its smallest failure is going first from { $piles }. The game goes { $positions }.
# From a start with these $piles, the game went through these $positions.
robots-failure-second = Its smallest failure is going second from { $piles }. The game goes { $positions }.
robots-show = Show the ticked robots on the projector
robots-show-help = Tick one, or two to set them side by side. The projector shows no student’s name.
robots-download = Download them as .py files

## Homework and pairs

homework-set-robot = Write a robot that never loses
homework-goal-robot = Write a robot that never loses: { $board }
homework-robot-heading = Robot
seat-pairs-teach-robot = Test my rule on a robot
sheet-teach-robot = Test my rule for part { $part } on a robot
