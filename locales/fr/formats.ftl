### Patterns for lists, numbers and dates.

list-comma = { $earlier }, { $next }
list-and = { $earlier } et { $last }
list-or = { $earlier } ou { $last }
sentence-gap = { $earlier } { $next }

decimal-number = { $whole },{ $fraction }
percentage = { $number } %

time-of-day = { $hour } h { $minute }
date-and-time = { weekday-name } { month-name.with-day } { $year }, { $time }
day-and-month = { month-name.with-day }
weekday-and-date = { weekday-name } { month-name.with-day }
day-and-time = { $day }, { $time }
weekday-name =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
    .with-day =
        { $day ->
            [1] 1er { month-name }
           *[other] { $day } { month-name }
        }
