### What the review says about one student. Only the teacher reads it.

## Periods of a lesson, as headings. The others are rounds and the names of boards.

period-debrief = Debrief
# A $period in a room that has had several activities, and the number of its $activity.
period-in-activity = { $period } (activity { $activity })

## Whether the student has the winning strategy. The subject is left out.
##
## $period-kind says since when. For a round, $period is its number. For a named period it is a
## board's name, such as "21 coins".

finding-has-it = Has the strategy.
finding-has-it-since =
    { $period-kind ->
        [round] Has the strategy, since round { $period }.
        [quarter-finals] Has the strategy, since the quarter-finals.
        [semi-finals] Has the strategy, since the semi-finals.
        [team-final] Has the strategy, since the team final.
        [final] Has the strategy, since the champions' last game.
        [challenge] Has the strategy, since the open challenge.
        [debrief] Has the strategy, since the debrief.
       *[named] Has the strategy, since { $period }.
    }
# Since a $period of the room's $activity with this number.
finding-has-it-since-activity =
    { $period-kind ->
        [round] Has the strategy, since round { $period } (activity { $activity }).
        [quarter-finals] Has the strategy, since the quarter-finals (activity { $activity }).
        [semi-finals] Has the strategy, since the semi-finals (activity { $activity }).
        [team-final] Has the strategy, since the team final (activity { $activity }).
        [final] Has the strategy, since the champions' last game (activity { $activity }).
        [challenge] Has the strategy, since the open challenge (activity { $activity }).
        [debrief] Has the strategy, since the debrief (activity { $activity }).
       *[named] Has the strategy, since { $period } (activity { $activity }).
    }
finding-probably = Probably has it.
finding-probably-since =
    { $period-kind ->
        [round] Probably has it, since round { $period }.
        [quarter-finals] Probably has it, since the quarter-finals.
        [semi-finals] Probably has it, since the semi-finals.
        [team-final] Probably has it, since the team final.
        [final] Probably has it, since the champions' last game.
        [challenge] Probably has it, since the open challenge.
        [debrief] Probably has it, since the debrief.
       *[named] Probably has it, since { $period }.
    }
# Since a $period of the room's $activity with this number.
finding-probably-since-activity =
    { $period-kind ->
        [round] Probably has it, since round { $period } (activity { $activity }).
        [quarter-finals] Probably has it, since the quarter-finals (activity { $activity }).
        [semi-finals] Probably has it, since the semi-finals (activity { $activity }).
        [team-final] Probably has it, since the team final (activity { $activity }).
        [final] Probably has it, since the champions' last game (activity { $activity }).
        [challenge] Probably has it, since the open challenge (activity { $activity }).
        [debrief] Probably has it, since the debrief (activity { $activity }).
       *[named] Probably has it, since { $period } (activity { $activity }).
    }
finding-not-yet = Not yet.
finding-too-little-evidence = Too little evidence.

## Sentences that may follow

finding-mistakes-near-end = Makes mistakes near the end.
finding-sees-ahead =
    { $moves ->
        [one] Sees { $moves } move ahead.
       *[other] Sees { $moves } moves ahead.
    }
# They answer rightly when no more than $count coins, cards or tiles are left.
finding-sure-up-to = Sure with up to { $count } left.
# So many $times they suggested a right move, and their team played a wrong one.
finding-outvoted =
    { $times ->
        [1] Suggested a right move once, but the team played a wrong one.
        [2] Suggested a right move twice, but the team played a wrong one.
       *[other] Suggested a right move { $times } times, but the team played a wrong one.
    }
