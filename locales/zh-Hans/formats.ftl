### Patterns for lists, numbers and dates.

list-comma = { $earlier }、{ $next }
list-and = { $earlier }和{ $last }
list-or = { $earlier } 或 { $last }
sentence-gap = { $earlier }{ $next }

decimal-number = { $whole }.{ $fraction }
percentage = { $number }%

time-of-day = { $hour }:{ $minute }
date-and-time = { $year }年{ month-name }{ $day }日 { weekday-name } { $time }
day-and-month = { month-name }{ $day }日
weekday-and-date = { month-name }{ $day }日{ weekday-name }
day-and-time = { $day } { $time }
weekday-name =
    { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
month-name = { $month }月
