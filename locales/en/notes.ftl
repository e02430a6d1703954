### The notes of each lesson. A test checks their numbers against the solver, so write in figures just what English has
### in figures, and leave code as it is. A task and an ending are on the projector, and the question is on the
### worksheet: those speak to students. The rest speaks to the teacher.

## 1

notes-coins-name = 21 coins
notes-coins-about = A tournament, and working back from the end
notes-coins-aim = Students find that a game can be solved, by working back from its end.
notes-coins-task-first = Make a plan with your team, and play the tournament. The champions meet the computer.
notes-coins-ask =
    When did you know that you had lost? What about one turn earlier? Would you rather go first or second?
# Secret.
notes-coins-mistakes =
    Many take the most that they can, or copy the other side. Some make each pair of turns add up to 4 without first
    reaching a gold number.
notes-coins-easier = Play with 5 real coins, and then with 9.
notes-coins-harder = Who wins from 100 coins? And from 101?
notes-coins-question = Write a rule that always wins this game, and say why it works.
# Secret.
notes-coins-answer =
    Leave a multiple of 4. From 21, go first and take 1. After that, whatever they take, take enough to make 4.
    From 100 go second, and from 101 take 1.
# Secret.
notes-coins-ending = Work back from the end. That is backward induction.

## 2

notes-rules-name = Change the rules
notes-rules-about = Map four games, and find one rule
notes-rules-aim = Students map four games, and find one rule for any largest take.
notes-rules-task-first = Map two games with other takes. How far apart are the gold numbers?
notes-rules-task-second = Map two stranger games. Does your rule still work?
notes-rules-ask =
    Why is this number gold? What in the rules sets the gap between gold numbers? Which game does not fit your rule?
# Secret.
notes-rules-mistakes =
    They mark multiples of 4 from habit. When the last coin loses, they still mark 0 as gold. They expect equal gaps
    when the takes are 1, 3 and 4.
notes-rules-easier = Map only the first game, with coins on the desk.
notes-rules-harder = You may take 1 to 9. Who wins from 75?
notes-rules-question = You may take from 1 up to some largest number. Write a rule that works for any such number.
# Secret.
notes-rules-answer =
    Add one to the largest take, and leave a multiple of that: of 3 when you may take up to 2, and of 5 when you may
    take up to 4. When the last coin loses, leave one more than such a multiple. With takes of 1, 3 and 4, leave a
    remainder of 0 or 2 after dividing by 7. Taking 1 to 9 from 75, take 5.
# Secret.
notes-rules-ending = If you may take 1 to n, and the last coin wins, leave a multiple of n + 1.

## 3

notes-robot-name = Teach a robot
notes-robot-about = An algorithm, a bug and a league
notes-robot-aim =
    Students write their strategy as steps that a robot can follow, test it, and mend it from the game that breaks it.
notes-robot-task-first = Map the game, to find the rule that your robot will need.
notes-robot-task-second = Write your robot, test it, and mend it between heats.
notes-robot-ask = What did the test find? Which step ran? Does your robot know what to do when it cannot win?
# Secret.
notes-robot-mistakes =
    They write a step for each number, which fails on the league’s bigger piles. They take the remainder even when it
    is 0, which is against the rules.
notes-robot-easier = Write steps that win from 1, 2 or 3 coins. Then add one for each game that breaks it.
notes-robot-harder = Write the robot as one line of Python. Then change it for the game in which the last coin loses.
notes-robot-question =
    A robot always takes the most that it can. Find the smallest game that it should win and loses. Then write better
    steps for it.
# Secret.
notes-robot-answer =
    Divide the coins by 4, and take the remainder. If that is 0 no move wins, so take 1. In Python it is
    <code>return max(1, coins % 4)</code>, and when the last coin loses it is
    <code>return max(1, (coins - 1) % 4)</code>. The robot that takes the most makes its first mistake at 5.
notes-robot-ending = Many wins do not prove a rule. One counterexample breaks it.

## 4

notes-mirror-name = The mirror
notes-mirror-about = Two rows, and then seven
notes-mirror-aim = Students find that copying can be a strategy, and see where it fails.
notes-mirror-task-first = Play two rows with a partner. Watch what the winner does.
notes-mirror-task-second = Play a tournament on seven rows. Does your idea still work?
notes-mirror-ask =
    What did the winner do after each of your moves? Why can they never run out of moves? What can you do when one row
    has no partner?
notes-mirror-mistakes =
    They copy although the rows did not match. They try to copy on seven rows, where one is left over. They count all
    the sticks as one pile.
notes-mirror-easier = Play on two rows of 2, with a pencil between them as the mirror.
notes-mirror-harder = Two rows have 1 and 5 sticks, so no move makes them match. Who wins?
notes-mirror-question = Explain how to win on two equal rows. Where does that idea fail?
# Secret.
notes-mirror-answer =
    If the rows are in matching pairs, go second and copy each move on the partner row. Copying fails if a row has no
    partner, so on seven rows of 3 go first and take a whole row. It is not the whole story: 1 and 5 do not match, yet
    the side to move loses, since they leave the same remainder after dividing by 4.
# Secret.
notes-mirror-ending = Make the rows match, then copy. A row with no partner breaks the symmetry.

## 5

notes-piles-name = Many piles
notes-piles-about = The queen, and the binary secret
notes-piles-aim = Students map a game on a grid, and then meet the rule that wins Nim on any piles.
notes-piles-task-first = Map the queen’s board, starting at the flag.
notes-piles-task-second = Play the computer on three piles. Note the positions from which you lose.
notes-piles-ask =
    From which squares can the queen reach the flag at once? From which small piles did you lose? Can you split each
    pile into 1s, 2s and 4s?
notes-piles-mistakes =
    They forget the queen’s diagonal move. With piles, they think that leaving an even number of stones is enough.
notes-piles-easier = Play two piles first, and find that equal piles are gold. Then try 1, 2, 3.
notes-piles-harder = Find a winning move from piles of 5, 9 and 14.
notes-piles-question =
    Split piles of 3, 5 and 7 into 1s, 2s and 4s, with no size twice in a pile. Do the same for 1, 2 and 3. What do you
    notice?
# Secret.
notes-piles-answer =
    The queen’s gold squares begin (1, 2), (3, 5) and (4, 7), either way round. Split each pile into 1s, 2s, 4s and 8s,
    with no size twice, and leave each size an even number of times. That makes the nim-sum 0, as it is for 1, 2, 3.
    From 3, 5, 7 take 1 from any pile. From 5, 9, 14 take 2 from the biggest.
# Secret.
notes-piles-ending = Write the piles in binary, and leave every column even: a nim-sum of 0.

## 6

notes-invent-name = Invent and prove
notes-invent-about = Your own game, and why you win it
notes-invent-aim = Students invent a game, prove who wins it, and try their classmates’ games.
notes-invent-task-first = Play one game. Then invent your own, say who wins, and prove it.
notes-invent-task-second = Challenge a partner to the games that our class invented.
notes-invent-ask = Is that a guess or a proof? Can a move lead from gold to gold? Can every other position reach gold?
notes-invent-mistakes =
    They take one win as a proof. They show that gold can be reached, and forget to show that no move leads from
    gold to gold. They invent a game that is too big to map.
notes-invent-easier = Keep one pile, and change only the largest take.
notes-invent-harder = Prove who wins from any number of coins, when you may take 1 or 4.
notes-invent-question = Invent your own game. Write its rules, map it on the back of this sheet, and prove who wins.
# Secret.
notes-invent-answer =
    A proof has two steps: no move leads from gold to gold, and every other position has a move to gold. Taking 1 or
    4, the gold numbers leave a remainder of 0 or 2 after dividing by 5. In a room, the page of what they wrote has the
    answer for each invented game.
# Secret.
notes-invent-ending = A proof has two steps: you can always reach gold, and they never can.
