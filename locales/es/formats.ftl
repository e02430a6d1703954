### Patterns for lists, numbers and dates.

list-comma = { $earlier }, { $next }
list-and =
    { $before-i ->
        [yes] { $earlier } e { $last }
       *[no] { $earlier } y { $last }
    }
list-or =
    { $before-o ->
        [yes] { $earlier } u { $last }
       *[no] { $earlier } o { $last }
    }
sentence-gap = { $earlier } { $next }

decimal-number = { $whole },{ $fraction }
percentage = { $number } %

time-of-day = { $hour }:{ $minute }
date-and-time = { weekday-name } { $day } { month-name } { $year }, { $time }
day-and-month = { $day } de { month-name }
weekday-and-date = { weekday-name.full } { $day } de { month-name.full }
day-and-time = { $day }, { $time }
weekday-name =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
    .full =
        { $weekday ->
            [1] lunes
            [2] martes
            [3] miércoles
            [4] jueves
            [5] viernes
            [6] sábado
           *[7] domingo
        }
month-name =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
    .full =
        { $month ->
            [1] enero
            [2] febrero
            [3] marzo
            [4] abril
            [5] mayo
            [6] junio
            [7] julio
            [8] agosto
            [9] septiembre
            [10] octubre
            [11] noviembre
           *[12] diciembre
        }
