### What the review says about one student. Only the teacher reads it.

period-debrief = Besprechung
period-in-activity = { $period } (Aktivität { $activity })

finding-has-it = Kann die Strategie.
finding-has-it-since =
    { $period-kind ->
        [round] Kann die Strategie seit Runde { $period }.
        [quarter-finals] Kann die Strategie seit dem Viertelfinale.
        [semi-finals] Kann die Strategie seit dem Halbfinale.
        [team-final] Kann die Strategie seit dem Teamfinale.
        [final] Kann die Strategie seit der letzten Partie des Siegerteams.
        [challenge] Kann die Strategie seit der offenen Challenge.
        [debrief] Kann die Strategie seit der Besprechung.
       *[named] Kann die Strategie seit „{ $period }“.
    }
finding-has-it-since-activity =
    { $period-kind ->
        [round] Kann die Strategie seit Runde { $period } (Aktivität { $activity }).
        [quarter-finals] Kann die Strategie seit dem Viertelfinale (Aktivität { $activity }).
        [semi-finals] Kann die Strategie seit dem Halbfinale (Aktivität { $activity }).
        [team-final] Kann die Strategie seit dem Teamfinale (Aktivität { $activity }).
        [final] Kann die Strategie seit der letzten Partie des Siegerteams (Aktivität { $activity }).
        [challenge] Kann die Strategie seit der offenen Challenge (Aktivität { $activity }).
        [debrief] Kann die Strategie seit der Besprechung (Aktivität { $activity }).
       *[named] Kann die Strategie seit „{ $period }“ (Aktivität { $activity }).
    }
finding-probably = Kann es wahrscheinlich.
finding-probably-since =
    { $period-kind ->
        [round] Kann es wahrscheinlich, seit Runde { $period }.
        [quarter-finals] Kann es wahrscheinlich, seit dem Viertelfinale.
        [semi-finals] Kann es wahrscheinlich, seit dem Halbfinale.
        [team-final] Kann es wahrscheinlich, seit dem Teamfinale.
        [final] Kann es wahrscheinlich, seit der letzten Partie des Siegerteams.
        [challenge] Kann es wahrscheinlich, seit der offenen Challenge.
        [debrief] Kann es wahrscheinlich, seit der Besprechung.
       *[named] Kann es wahrscheinlich, seit „{ $period }“.
    }
finding-probably-since-activity =
    { $period-kind ->
        [round] Kann es wahrscheinlich, seit Runde { $period } (Aktivität { $activity }).
        [quarter-finals] Kann es wahrscheinlich, seit dem Viertelfinale (Aktivität { $activity }).
        [semi-finals] Kann es wahrscheinlich, seit dem Halbfinale (Aktivität { $activity }).
        [team-final] Kann es wahrscheinlich, seit dem Teamfinale (Aktivität { $activity }).
        [final] Kann es wahrscheinlich, seit der letzten Partie des Siegerteams (Aktivität { $activity }).
        [challenge] Kann es wahrscheinlich, seit der offenen Challenge (Aktivität { $activity }).
        [debrief] Kann es wahrscheinlich, seit der Besprechung (Aktivität { $activity }).
       *[named] Kann es wahrscheinlich, seit „{ $period }“ (Aktivität { $activity }).
    }
finding-not-yet = Noch nicht.
finding-too-little-evidence = Zu wenige Daten.

finding-mistakes-near-end = Macht kurz vor dem Ende Fehler.
finding-sees-ahead =
    { $moves ->
        [one] Denkt { $moves } Zug voraus.
       *[other] Denkt { $moves } Züge voraus.
    }
finding-sure-up-to = Sicher bei einem Rest bis { $count }.
finding-outvoted =
    { $times ->
        [1] Schlug einmal einen richtigen Zug vor, aber das Team spielte einen falschen.
        [2] Schlug zweimal einen richtigen Zug vor, aber das Team spielte einen falschen.
       *[other] Schlug { $times }-mal einen richtigen Zug vor, aber das Team spielte einen falschen.
    }
