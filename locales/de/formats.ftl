### Patterns for lists, numbers and dates.

list-comma = { $earlier }, { $next }
list-and = { $earlier } und { $last }
list-or = { $earlier } oder { $last }
sentence-gap = { $earlier } { $next }

decimal-number = { $whole },{ $fraction }
percentage = { $number } %

time-of-day = { $hour }:{ $minute }
date-and-time = { weekday-name }, { $day }. { month-name } { $year }, { $time }
day-and-month = { $day }. { month-name }
weekday-and-date = { weekday-name }, { $day }. { month-name }
day-and-time = { $day }, { $time }
weekday-name =
    { $weekday ->
        [1] Mo.
        [2] Di.
        [3] Mi.
        [4] Do.
        [5] Fr.
        [6] Sa.
       *[7] So.
    }
month-name =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
