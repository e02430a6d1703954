### Patterns for lists, numbers and dates.

list-comma = { $earlier }, { $next }
list-and = { $earlier } і { $last }
list-or = { $earlier } або { $last }
sentence-gap = { $earlier } { $next }

decimal-number = { $whole },{ $fraction }
percentage = { $number }%

time-of-day = { $hour }:{ $minute }
date-and-time = { weekday-name }, { $day } { month-name } { $year }, { $time }
day-and-month = { $day } { month-name }
weekday-and-date = { weekday-name }, { $day } { month-name }
day-and-time = { $day }, { $time }
weekday-name =
    { $weekday ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[7] нд
    }
month-name =
    { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    }
