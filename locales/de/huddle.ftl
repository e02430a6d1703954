### The teams' time to talk before a round, and the plans that they write in it.

huddle-heading = Macht zusammen einen Plan
huddle-try-things = Probier hier etwas aus. Das sieht sonst niemand.
huddle-ready = Wir sind bereit
huddle-you-are-ready = Dein Team ist bereit. Du kannst weiter ausprobieren.
huddle-all-ready = Alle Teams sind bereit.
huddle-time-left = Zeit zum Beraten: { $clock }
huddle-teams-ready = Teams bereit: { $ready } von { $teams }

plan-title = Unser Plan
plan-label = Unser Plan in einem Satz
plan-write = Aufschreiben, wenn ihr wollt
plan-change = Ändern
plan-from-before = Dein Team hat seinen Plan gemacht, bevor du kamst. Frag die anderen danach.
plan-question = Wie will dein Team gewinnen?
plan-readers = Während der Partien sieht ihn kein anderes Team. Deine Lehrkraft kann ihn danach zeigen.
plan-save = Plan speichern

plans-heading = Wie sich die Pläne der Teams verändert haben
plans-before-draw = Vor der Auslosung
plans-before-round = Für: { $round }
plans-show-or-erase = Pläne zeigen oder löschen
plans-erase = Pläne des Teams löschen
confirm-erase-plans-heading = Pläne von Team { $team } löschen?
confirm-erase-plans = Alle Pläne, die dieses Team in diesem Raum geschrieben hat, werden endgültig gelöscht.

plans-put-up = Pläne zeigen
plans-take-down = Pläne ausblenden
plans-wall-heading = Das haben die Teams geplant
plans-at-first = Am Anfang: { $plan }
plans-more-teams =
    { $teams ->
        [one] { $teams } weiteres Team hat einen Plan geschrieben.
       *[other] { $teams } weitere Teams haben Pläne geschrieben.
    }
