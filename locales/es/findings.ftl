### What the review says about one student.

period-debrief = Puesta en común
period-in-activity = { $period } (actividad { $activity })

finding-has-it = Tiene la estrategia.
finding-has-it-since =
    { $period-kind ->
        [round] Tiene la estrategia desde la ronda { $period }.
        [quarter-finals] Tiene la estrategia desde los cuartos de final.
        [semi-finals] Tiene la estrategia desde las semifinales.
        [team-final] Tiene la estrategia desde la final de equipos.
        [final] Tiene la estrategia desde la última partida del equipo campeón.
        [challenge] Tiene la estrategia desde el desafío abierto.
        [debrief] Tiene la estrategia desde la puesta en común.
       *[named] Tiene la estrategia desde «{ $period }».
    }
finding-has-it-since-activity =
    { $period-kind ->
        [round] Tiene la estrategia desde la ronda { $period } (actividad { $activity }).
        [quarter-finals] Tiene la estrategia desde los cuartos de final (actividad { $activity }).
        [semi-finals] Tiene la estrategia desde las semifinales (actividad { $activity }).
        [team-final] Tiene la estrategia desde la final de equipos (actividad { $activity }).
        [final] Tiene la estrategia desde la última partida del equipo campeón (actividad { $activity }).
        [challenge] Tiene la estrategia desde el desafío abierto (actividad { $activity }).
        [debrief] Tiene la estrategia desde la puesta en común (actividad { $activity }).
       *[named] Tiene la estrategia desde «{ $period }» (actividad { $activity }).
    }
finding-probably = Probablemente la tiene.
finding-probably-since =
    { $period-kind ->
        [round] Probablemente la tiene desde la ronda { $period }.
        [quarter-finals] Probablemente la tiene desde los cuartos de final.
        [semi-finals] Probablemente la tiene desde las semifinales.
        [team-final] Probablemente la tiene desde la final de equipos.
        [final] Probablemente la tiene desde la última partida del equipo campeón.
        [challenge] Probablemente la tiene desde el desafío abierto.
        [debrief] Probablemente la tiene desde la puesta en común.
       *[named] Probablemente la tiene desde «{ $period }».
    }
finding-probably-since-activity =
    { $period-kind ->
        [round] Probablemente la tiene desde la ronda { $period } (actividad { $activity }).
        [quarter-finals] Probablemente la tiene desde los cuartos de final (actividad { $activity }).
        [semi-finals] Probablemente la tiene desde las semifinales (actividad { $activity }).
        [team-final] Probablemente la tiene desde la final de equipos (actividad { $activity }).
        [final] Probablemente la tiene desde la última partida del equipo campeón (actividad { $activity }).
        [challenge] Probablemente la tiene desde el desafío abierto (actividad { $activity }).
        [debrief] Probablemente la tiene desde la puesta en común (actividad { $activity }).
       *[named] Probablemente la tiene desde «{ $period }» (actividad { $activity }).
    }
finding-not-yet = Todavía no.
finding-too-little-evidence = Faltan datos.

finding-mistakes-near-end = Comete errores cerca del final.
finding-sees-ahead =
    { $moves ->
        [one] Anticipa { $moves } jugada.
       *[other] Anticipa { $moves } jugadas.
    }
finding-sure-up-to = Acierta cuando hay { $count } o menos.
finding-outvoted =
    { $times ->
        [1] Una vez propuso una jugada correcta, pero el equipo hizo una incorrecta.
        [2] Dos veces propuso una jugada correcta, pero el equipo hizo una incorrecta.
       *[other] { $times } veces propuso una jugada correcta, pero el equipo hizo una incorrecta.
    }
