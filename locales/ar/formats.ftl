### Patterns for lists, numbers and dates.

list-comma = { $earlier }، { $next }
list-and = { $earlier } و{ $last }
list-or = { $earlier } أو { $last }
sentence-gap = { $earlier } { $next }

decimal-number = { $whole }.{ $fraction }
percentage = { $number }%

time-of-day = { $hour }:{ $minute }
date-and-time = { weekday-name } { $day } { month-name } { $year }، { $time }
day-and-month = { $day } { month-name }
weekday-and-date = { weekday-name } { $day } { month-name }
day-and-time = { $day }، { $time }
weekday-name =
    { $weekday ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    }
month-name =
    { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
