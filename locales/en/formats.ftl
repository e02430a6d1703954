### Patterns for lists, numbers and dates.

# $earlier items of a list, and the $next one.
list-comma = { $earlier }, { $next }
# $earlier items of a list, and the $last one. $before-i is "yes" if that begins with the vowel of "ski".
list-and = { $earlier } and { $last }
# $earlier items of a list, and the $last one. $before-o is "yes" if, in Spanish, that begins with an o sound.
list-or = { $earlier } or { $last }
# What stands between $earlier sentences and the $next one.
sentence-gap = { $earlier } { $next }

# The $whole part, and the digits of the $fraction.
decimal-number = { $whole }.{ $fraction }
percentage = { $number }%

# $hour is from 00 to 23, and $minute has two digits.
time-of-day = { $hour }:{ $minute }
# $weekday is 1 for Monday. $day, $month and $year are numbers, and $time is a time-of-day.
date-and-time = { weekday-name } { $day } { month-name } { $year }, { $time }
# $day and $month are numbers.
day-and-month = { $day } { month-name }
# $weekday is 1 for Monday. $day and $month are numbers.
weekday-and-date = { weekday-name } { $day } { month-name }
# A $day such as "Fri 13 Mar", and a $time such as "23:59".
day-and-time = { $day }, { $time }
weekday-name =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month-name =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
