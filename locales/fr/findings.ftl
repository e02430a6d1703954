### What the review says about one student.

period-debrief = Mise en commun
period-in-activity = { $period } (activité { $activity })

finding-has-it = Stratégie acquise.
finding-has-it-since =
    { $period-kind ->
        [round] Stratégie acquise, depuis la manche { $period }.
        [quarter-finals] Stratégie acquise, depuis les quarts de finale.
        [semi-finals] Stratégie acquise, depuis les demi-finales.
        [team-final] Stratégie acquise, depuis la finale des équipes.
        [final] Stratégie acquise, depuis la dernière partie de l’équipe championne.
        [challenge] Stratégie acquise, depuis le grand défi.
        [debrief] Stratégie acquise, depuis la mise en commun.
       *[named] Stratégie acquise, depuis « { $period } ».
    }
finding-has-it-since-activity =
    { $period-kind ->
        [round] Stratégie acquise, depuis la manche { $period } (activité { $activity }).
        [quarter-finals] Stratégie acquise, depuis les quarts de finale (activité { $activity }).
        [semi-finals] Stratégie acquise, depuis les demi-finales (activité { $activity }).
        [team-final] Stratégie acquise, depuis la finale des équipes (activité { $activity }).
        [final] Stratégie acquise, depuis la dernière partie de l’équipe championne (activité { $activity }).
        [challenge] Stratégie acquise, depuis le grand défi (activité { $activity }).
        [debrief] Stratégie acquise, depuis la mise en commun (activité { $activity }).
       *[named] Stratégie acquise, depuis « { $period } » (activité { $activity }).
    }
finding-probably = Stratégie probablement acquise.
finding-probably-since =
    { $period-kind ->
        [round] Stratégie probablement acquise, depuis la manche { $period }.
        [quarter-finals] Stratégie probablement acquise, depuis les quarts de finale.
        [semi-finals] Stratégie probablement acquise, depuis les demi-finales.
        [team-final] Stratégie probablement acquise, depuis la finale des équipes.
        [final] Stratégie probablement acquise, depuis la dernière partie de l’équipe championne.
        [challenge] Stratégie probablement acquise, depuis le grand défi.
        [debrief] Stratégie probablement acquise, depuis la mise en commun.
       *[named] Stratégie probablement acquise, depuis « { $period } ».
    }
finding-probably-since-activity =
    { $period-kind ->
        [round] Stratégie probablement acquise, depuis la manche { $period } (activité { $activity }).
        [quarter-finals] Stratégie probablement acquise, depuis les quarts de finale (activité { $activity }).
        [semi-finals] Stratégie probablement acquise, depuis les demi-finales (activité { $activity }).
        [team-final] Stratégie probablement acquise, depuis la finale des équipes (activité { $activity }).
        [final]
            Stratégie probablement acquise, depuis la dernière partie de l’équipe championne (activité
            { $activity }).
        [challenge] Stratégie probablement acquise, depuis le grand défi (activité { $activity }).
        [debrief] Stratégie probablement acquise, depuis la mise en commun (activité { $activity }).
       *[named] Stratégie probablement acquise, depuis « { $period } » (activité { $activity }).
    }
finding-not-yet = Pas encore.
finding-too-little-evidence = Trop peu de données.

finding-mistakes-near-end = Se trompe près de la fin.
finding-sees-ahead =
    { $moves ->
        [one] Voit { $moves } coup à l’avance.
       *[other] Voit { $moves } coups à l’avance.
    }
finding-sure-up-to = Joue juste quand il en reste { $count } au plus.
finding-outvoted =
    { $times ->
        [1] A proposé une fois un bon coup, mais l’équipe en a joué un mauvais.
        [2] A proposé deux fois un bon coup, mais l’équipe en a joué un mauvais.
       *[other] A proposé { $times } fois un bon coup, mais l’équipe en a joué un mauvais.
    }
