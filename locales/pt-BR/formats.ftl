### Patterns for lists, numbers and dates.

list-comma = { $earlier }, { $next }
list-and = { $earlier } e { $last }
list-or = { $earlier } ou { $last }
sentence-gap = { $earlier } { $next }

decimal-number = { $whole },{ $fraction }
percentage = { $number }%

time-of-day = { $hour }:{ $minute }
date-and-time = { weekday-name }, { $day } de { month-name } de { $year }, { $time }
day-and-month = { $day } de { month-name }
weekday-and-date = { weekday-name }, { $day } de { month-name }
day-and-time = { $day }, { $time }
weekday-name =
    { $weekday ->
        [1] segunda
        [2] terça
        [3] quarta
        [4] quinta
        [5] sexta
        [6] sábado
       *[7] domingo
    }
month-name =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
