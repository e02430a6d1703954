### The results of an experiment, for the teacher.
###
### The class is split into two groups. In one design the first group reads a hint. In the other
### it plays the small "game of six" before the big game, and the second group plays it after.

## The heading

results-title = Results
# A run is one class's go at the experiment.
results-runs-pooled =
    { $runs ->
        [one] { $runs } run pooled
       *[other] { $runs } runs pooled
    }
# The sizes of the $first group and of the $second.
results-group-sizes =
    { $second ->
        [one] { $first } against { $second } student
       *[other] { $first } against { $second } students
    }
results-games-each =
    { $games ->
        [one] { $games } game each
       *[other] { $games } games each
    }
results-hint-question = Did the hint change how they played?
results-order-question = Did the small game help with the big one?
results-other-activity = Activity { $number }
results-this-room = This room alone
# There are always at least two.
results-pool = Pool all { $runs } runs of this design
results-show-hint = Show what the hint said
results-slide-shows-wins = The projector will show how many of each group in this room won.
results-slide-reveals-hint =
    The projector will show the hint, and how many of each group in this room won. The hint cannot
    be taken back.
results-slide-is-up = The results are on the projector.

## Cautions

# The sizes of the $first group and of the $second.
results-small-sample = How little { $first } against { $second } can show.
# So many students of the $second group, and so many of the $first.
results-significant-gap =
    If { $second } of the second group did something, at least { $first } of the first would have to
    do it before luck became an unlikely explanation (p below 0.05).
results-no-significant-gap =
    If half of the second group did something, not even all of the first doing it would rule out
    luck.
results-reading-p =
    A high p does not show that there is no effect, and among several measures one low p can come by
    chance. The thin lines are 95% intervals.
results-pooling-note =
    Pooling treats the runs as one class, whatever the wording of their hints. Only a class list
    lets it recognise a student in another room.
results-repeaters =
    { $students ->
        [one] { $students } student took part more than once. Only their first run counts.
       *[other] { $students } students took part more than once. Only their first run counts.
    } Their later games are left out, because by then they had played or read the hint.
results-experienced =
    { $students } of these students had already been in an experiment in the same room, which blurs
    the difference between the groups.
results-without-games =
    { $students ->
        [one] { $students } student finished no game, and is left out.
       *[other] { $students } students finished no game, and are left out.
    }
results-unreadable-rooms =
    { $rooms ->
        [one] { $rooms } room could not be read, and is left out.
       *[other] { $rooms } rooms could not be read, and are left out.
    }
results-told-beforehand =
    Some of these students had already been told about a strategy in this room, which blurs the
    difference between the groups.

## The groups

results-with-hint = With the hint
results-without-hint = Without it
results-six-first = Six first
results-six-after = Six after

## What students did. The subject is left out.

results-right-order = Chose the right order, in their first game
results-right-opening = Made a winning first move, in their first game
results-perfect-game = Played a perfect game
results-won = Won a game
results-sound-explanation = Gave a sound explanation, of those marked

## The figures

# A confidence interval, from a $low percentage to a $high one.
results-interval = { $low } to { $high }
results-p-value = Fisher's exact test: p = { $p }
results-p-value-below = Fisher's exact test: p &lt; { $p }
results-no-games = Nobody has finished a game yet.
# The winning seat is whichever of first and second can force a win.
results-published =
    From the winning seat, Dufwenberg, Sundaram and Butler (2010) found perfect play in
    <b>{ $percentage }</b> of these games.
# This $percentage was $perfect, of so many $games.
results-here = Here it was <b>{ $percentage }</b> ({ $perfect } of { $games }).
results-own-words = In their own words
results-unmarked-in-pool =
    { $count ->
        [one] { $count } explanation is still to be marked, in its own room.
       *[other] { $count } explanations are still to be marked, each in its own room.
    }
# A button: the teacher marks each as sound or not.
results-mark =
    { $count ->
        [one] Mark { $count } explanation
       *[other] Mark { $count } explanations
    }
